// Learn to play: stands in for a room's socket, and steps through positions that the engine made.

import { POSITIONS } from "../../generated/lesson.js";
import { isolate } from "../narration.js";
import { t } from "../words.js";

/** @import { Raise, State } from "../../generated/protocol.js" */
/** @import { Command, Listener } from "../../net/socket.js" */

/** What the coach says, and the key of the control that it points to.
 * @typedef {{line: string, key?: string}} Prompt */

const THINKING_MS = 1200;

/** A topic's sentences. All but the last are read before the controls appear.
 * @param {{name: string}} rival @returns {Record<string, string[]>} */
const sentences = (rival) => ({
  bid: [t("learn-cups", rival), t("learn-bids"), t("learn-bid")],
  rival: [t("learn-thinking", rival)],
  doubted: [t("learn-doubted", rival)],
  raise: [t("learn-raises", rival), t("learn-raise")],
  wild: [t("learn-wilds"), t("learn-wild", rival)],
  call: [t("learn-calls", rival), t("learn-call", rival)],
  caught: [t("learn-caught", rival)],
  bluff: [t("learn-bluffs"), t("learn-bluff")],
  alone: [t("learn-alone", rival)],
  won: [t("learn-won", rival)],
});

/** @param {Partial<Raise>} [one] @param {Partial<Raise>} [other] */
const sameBid = (one, other) => one?.count === other?.count && one?.face === other?.face;

export class Lesson {
  /** How many wrong moves have been tried in this position. */
  mistakes = 0;
  #at = 0;
  #read = 0;
  /** The bid that was on the button at the last wrong move. @type {Raise | undefined} */
  #chosenAtMistake;
  /** @type {Raise | undefined} */
  #chosen;
  #timer = 0;
  /** @type {Listener | undefined} */
  #listener;

  /** @param {Listener} listener */
  connect(listener) {
    this.#listener = listener;
    return this;
  }

  /** Shows the current position. The rival's turn passes by itself. */
  show() {
    /** @type {State} */
    const state = structuredClone(POSITIONS[this.#at].state);
    // The language may change while this position is on show.
    Object.defineProperty(state.seats[0], "name", { get: () => t("learn-you") });
    if (this.topic === "rival") this.#timer = setTimeout(() => this.#advance(), THINKING_MS);
    this.#listener?.onState(state);
  }

  close() {
    clearTimeout(this.#timer);
  }

  get topic() {
    return POSITIONS[this.#at].topic;
  }

  /** The share of the lesson that is done. */
  get progress() {
    return this.#at / (POSITIONS.length - 1);
  }

  get #sentences() {
    return sentences({ name: isolate(POSITIONS[0].state.seats[1].name) })[this.topic];
  }

  /** Whether there is a sentence to read before the move. */
  get reading() {
    return this.#read < this.#sentences.length - 1;
  }

  readOn() {
    if (this.reading) this.#read += 1;
  }

  /** Takes the scripted move, and counts any other as a mistake. @param {Command} command */
  async send(command) {
    const { move, state } = POSITIONS[this.#at];
    if (command.turn !== state.game?.turn) return;
    if (Object.entries(move).every(([field, value]) => command[field] === value)) {
      this.#advance();
    } else {
      this.mistakes += 1;
      this.#chosenAtMistake = this.#chosen;
    }
  }

  #advance() {
    this.#at += 1;
    this.#read = this.mistakes = 0;
    this.#chosenAtMistake = undefined;
    this.show();
  }

  /** @param {Raise | undefined} chosen the bid on the button @returns {Prompt} */
  prompt(chosen) {
    const { move } = POSITIONS[this.#at];
    const line = this.#sentences[this.#read];
    this.#chosen = chosen;
    if (this.reading || !chosen) return { line };
    if (move.type === "bid") return this.#towards(move, chosen, line);
    if (this.mistakes) return { line: t("learn-call-instead"), key: "l" };
    // The last call is left for the learner to find.
    return this.topic === "alone" ? { line } : { line, key: "l" };
  }

  /** The next press on the way to a bid. @param {Raise} wanted @param {Raise} chosen
   * @param {string} line why this bid is made @returns {Prompt} */
  #towards(wanted, chosen, line) {
    let key = "enter";
    if (chosen.count !== wanted.count) key = chosen.count < wanted.count ? "+" : "-";
    if (chosen.face !== wanted.face) key = String(wanted.face);
    const press = { enter: "bid", "+": "more", "-": "fewer" }[key] ?? "face";
    if (!sameBid(chosen, this.#chosenAtMistake)) this.#chosenAtMistake = undefined;
    if (this.#chosenAtMistake) return { line: t("learn-bid-instead", { ...wanted, press }), key };
    return { line: press === "face" ? line : t("learn-press", { ...wanted, press }), key };
  }
}
