// The pace of a reveal: cups are counted one by one, then comes the verdict, then any winner.

/** @import { Game } from "../../generated/protocol.js" */

/**
 * @typedef {object} PaceObserver
 * @property {() => void} onChange
 * @property {(step: "count" | "verdict" | "win") => void} onRevealStep
 * @property {() => boolean} reducedMotion
 */

const LIFT_MS = 900;
const COUNT_MS = 2200;
const LONGEST_STEP_MS = 600;
const FINAL_VERDICT_MS = 5000;

export class RevealPace {
  /** How many cups have been counted. */
  counted = Infinity;
  /** Whether the verdict may be shown. */
  settled = true;
  /** Whether a finished game has moved on from its last reveal to the winner. */
  resultShown = true;
  #timer = 0;
  #observer;

  /** @param {PaceObserver} observer */
  constructor(observer) {
    this.#observer = observer;
  }

  /** @param {Game | null | undefined} before @param {Game | null} game */
  follow(before, game) {
    if (game?.turn === before?.turn) return;
    this.stop();
    // After a reload or a skip there is no suspense to keep.
    const witnessed = Boolean(game?.reveal) && before?.commitment === game?.commitment;
    this.counted = Infinity;
    this.settled = true;
    this.resultShown = !witnessed;
    if (!witnessed) return;
    const cups = game?.reveal?.cups.length ?? 0;
    const settle = () => {
      this.counted = Infinity;
      this.settled = true;
      if (game?.winners.length) this.#after(FINAL_VERDICT_MS, () => this.showResult());
    };
    const count = () => {
      this.#observer.onRevealStep(this.counted < cups ? "count" : "verdict");
      if (this.counted++ < cups) this.#after(Math.min(COUNT_MS / cups, LONGEST_STEP_MS), count);
      else settle();
    };
    if (this.#observer.reducedMotion()) return settle();
    this.counted = 0;
    this.settled = false;
    this.#after(LIFT_MS, count);
  }

  showResult() {
    this.stop();
    this.resultShown = true;
    this.#observer.onRevealStep("win");
    this.#observer.onChange();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} delay @param {() => void} step */
  #after(delay, step) {
    this.#timer = setTimeout(() => {
      step();
      this.#observer.onChange();
    }, delay);
  }
}
