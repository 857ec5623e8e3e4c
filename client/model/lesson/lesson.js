// Learn to play: steps through positions that the engine made.

import { POSITIONS, RULES } from "../../generated/lesson.js";
import { recall, remember } from "../preferences.js";
import { chosenBid } from "../table/bidding.js";
import { isolate } from "../table/narration.js";
import { RevealPace } from "../table/reveal-pace.js";
import { withoutVerdict } from "../table/showdown.js";
import { t } from "../words.js";

/** @import { Raise } from "../../generated/protocol.js" */
/** @import { Position } from "../table/position.js" */
/** @import { Step } from "../table/reveal-pace.js" */

/** What the coach says, and the key of the control that it points to.
 * @typedef {{line: string, key?: string}} Prompt */

const THINKING_MS = 1200;

const rival = () => ({ name: isolate(POSITIONS[0].seats[1].name) });

/** A topic's sentences. All but the last are read before the controls appear.
 * @param {{name: string}} rival @returns {Record<string, string[]>} */
const sentences = (rival) => ({
  bid: [t("learn-cups", rival), t("learn-bids"), t("learn-bid")],
  rival: [t("learn-thinking", rival)],
  doubted: [t("learn-doubted", rival)],
  raise: [t("learn-raises", rival), t("learn-raise")],
  read: [t("learn-reads", rival), t("learn-read", rival)],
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
  /** @type {Partial<Raise>} */
  #selection = {};
  #timer = 0;
  #observer;

  /** @param {{onChange: () => void, onPosition: () => void, onShowdown: (step: Step) => void}} observer
   * @param {number} [at] the position to start from */
  constructor(observer, at = 0) {
    this.#observer = observer;
    this.#at = at in POSITIONS ? at : 0;
    this.pace = new RevealPace(observer.onShowdown);
    this.#letRivalMove();
  }

  get at() {
    return this.#at;
  }

  /** @returns {Position} */
  get position() {
    const now = POSITIONS[this.#at];
    const { seats, game, hand } = this.pace.settled
      ? now
      : withoutVerdict(POSITIONS[this.#at - 1].seats, now);
    const learner = { ...seats[0], name: t("learn-you") };
    const diceHidden = Boolean(recall("hideDice"));
    return {
      rules: RULES,
      game,
      seats: [learner, seats[1]],
      mine: [learner],
      legal: game.to_move === learner.id ? game.legal : null,
      selection: this.#selection,
      hand: diceHidden ? null : hand,
      diceHidden,
      pace: this.pace,
    };
  }

  close() {
    clearTimeout(this.#timer);
    this.pace.stop();
  }

  get topic() {
    return POSITIONS[this.#at].topic;
  }

  /** The share of the lesson that is done. */
  get progress() {
    return this.#at / (POSITIONS.length - 1);
  }

  get #sentences() {
    return sentences(rival())[this.topic];
  }

  /** Whether there is a sentence to read before the move. */
  get reading() {
    return this.#read < this.#sentences.length - 1;
  }

  readOn() {
    if (this.reading) this.#read += 1;
    this.#observer.onChange();
  }

  flipDice() {
    remember("hideDice", !recall("hideDice"));
    this.#observer.onChange();
  }

  /** @param {Partial<Raise>} changes */
  select(changes) {
    Object.assign(this.#selection, changes);
    this.#observer.onChange();
  }

  /** Takes the scripted move, and counts any other as a mistake. @param {Record<string, unknown>} tried */
  move(tried) {
    const { move } = POSITIONS[this.#at];
    if (Object.entries(move).every(([field, value]) => tried[field] === value)) {
      return this.#advance();
    }
    this.mistakes += 1;
    this.#chosenAtMistake = chosenBid(this.position);
    this.#observer.onChange();
  }

  #letRivalMove() {
    if (this.topic === "rival") this.#timer = setTimeout(() => this.#advance(), THINKING_MS);
  }

  #advance() {
    this.#at += 1;
    this.#read = this.mistakes = 0;
    this.#selection = {};
    this.#chosenAtMistake = undefined;
    this.#letRivalMove();
    this.pace.follow(POSITIONS[this.#at - 1].game, POSITIONS[this.#at].game);
    this.#observer.onPosition();
  }

  /** @returns {Prompt} */
  prompt() {
    if (!this.pace.settled) return { line: t("learn-counting") };
    const { move } = POSITIONS[this.#at];
    const line = this.#sentences[this.#read];
    const chosen = chosenBid(this.position);
    if (this.reading || !chosen) return { line };
    if (move.type === "bid") return this.#towards(move, chosen, line);
    const standing = { ...this.position.game.bids.at(-1), ...rival() };
    if (this.mistakes) return { line: t("learn-call-instead", standing), key: "l" };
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
    const untouched = press === "face" || !Object.keys(this.#selection).length;
    return { line: untouched ? line : t("learn-press", { ...wanted, press }), key };
  }
}
