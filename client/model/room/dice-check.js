// Checks that the dice shown at a reveal are the dice that were rolled.

import { sha256 } from "../../vendor/sha256.js";
import { recall, remember } from "../preferences.js";

/** @import { Cup, Reveal, State } from "../../generated/protocol.js" */

/** @typedef {"checked" | "unwitnessed" | "failed"} Finding */

/** If the commitment arrived only with the dice, a match proves nothing, but a mismatch still fails.
 * @param {Reveal} reveal @param {string} commitment @returns {Finding} */
export function checkReveal({ salt, cups }, commitment, witnessed = false) {
  const digest = sha256(`${salt}:${cups.map((cup) => cup.faces.join("")).join("|")}`);
  if (digest !== commitment) return "failed";
  return witnessed ? "checked" : "unwitnessed";
}

const CHECKS_KEPT = 100;

/** The review calls a round checked only if this browser saw its commitment before its dice.
 * @param {string} commitment */
export const wasWitnessed = (commitment) => Boolean(recall("witnessed")?.includes(commitment));

/** @param {string} commitment */
export function noteWitnessed(commitment) {
  if (wasWitnessed(commitment)) return;
  remember("witnessed", [...(recall("witnessed") ?? []), commitment].slice(-CHECKS_KEPT));
}

/** The notices with which the server tells the table that it has dealt a round afresh. */
export const NEW_DICE = ["restored", "failed_over", "seat_recovered"];

export class DiceCheck {
  /** The outcome for the reveal on the table. @type {Finding} */
  finding = "unwitnessed";
  /** A failed check, which stays until it is dismissed.
   * @type {{round: number, fault: "commitment" | "cup"} | null} */
  warning = null;
  #round = "";
  /** The id of the latest of those notices. Dice that change without one fail the check. */
  #dealtAfresh = 0;
  #commitment = "";
  #witnessed = false;
  #judged = false;
  /** Each hand is kept as a digest, so that a covered device holds no faces. @type {Map<number, string>} */
  #dealt = new Map();

  /** @param {State} state */
  watch({ game, table, you }) {
    if (!game) return;
    const notice = table.notices.filter(({ kind }) => NEW_DICE.includes(kind)).at(-1);
    this.#dealtAfresh = notice?.id ?? this.#dealtAfresh;
    const round = `${game.number}/${game.round}/${this.#dealtAfresh}`;
    if (round !== this.#round) {
      this.#round = round;
      this.#commitment = game.commitment;
      this.#witnessed = !game.reveal;
      this.#judged = false;
      this.#dealt.clear();
    }
    const digest = (/** @type {Cup} */ cup) => sha256(this.#commitment + cup.faces.join(""));
    if (you.hand && !this.#dealt.has(you.hand.seat)) {
      this.#dealt.set(you.hand.seat, digest(you.hand));
    }
    const { reveal } = game;
    if (!reveal) return;
    const sameCups = [...this.#dealt].every(([seat, dealt]) =>
      reveal.cups.some((cup) => cup.seat === seat && digest(cup) === dealt),
    );
    this.finding = sameCups ? checkReveal(reveal, this.#commitment, this.#witnessed) : "failed";
    if (this.finding !== "failed" || this.#judged) return;
    this.#judged = true;
    this.warning = { round: game.round, fault: sameCups ? "commitment" : "cup" };
  }
}
