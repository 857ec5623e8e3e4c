// Moves a showdown on: the call, the cups one by one, the verdict, and then any winner.

import { CALL_MS, SHOWDOWN_BY_SPEED } from "../../generated/game.js";
import { waitsOf } from "./showdown.js";

/** @import { Game, Table } from "../../generated/protocol.js" */

/** @typedef {"count" | "lift" | "verdict" | "win"} Step */

const FINAL_VERDICT_MS = 4000;

export class RevealPace {
  /** Whether the call lies across the table. */
  calling = false;
  /** How many cups have been lifted. */
  lifted = Infinity;
  /** Whether the verdict may be shown. */
  settled = true;
  /** Whether this page saw the call. After a reload there is no suspense to keep. */
  witnessed = false;
  /** Whether a finished game has moved on from its last reveal to the winner. */
  resultShown = true;
  #last = false;
  #timer = 0;
  #onStep;

  /** @param {(step: Step) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
  }

  /** @param {Game | null | undefined} before @param {Game | null} game @param {Table["speed"]} speed */
  follow(before, game, speed = "normal") {
    const wasLast = this.#last;
    this.#last = Boolean(game?.winners.length);
    if (game?.turn === before?.turn) {
      // A heat's clock can end the game at a reveal, which moves no turn.
      if (this.#last && !wasLast && this.settled && !this.resultShown) this.#awaitResult();
      return;
    }
    this.stop();
    const reveal = game?.reveal;
    const called = reveal || game?.caller != null;
    this.witnessed = Boolean(called) && before?.commitment === game?.commitment;
    // In a race the call has landed before the guesses.
    this.calling = this.witnessed && before?.caller == null;
    this.settled = this.resultShown = !(reveal && this.witnessed);
    this.lifted = this.settled ? Infinity : 0;
    if (!game || !this.witnessed) return;
    const waits = [CALL_MS, ...(reveal ? waitsOf({ ...game, reveal }) : [])];
    const wait = (/** @type {number} */ done) =>
      this.#after(waits[done] * SHOWDOWN_BY_SPEED[speed], () => {
        if (reveal && done === waits.length - 1) return this.settle();
        this.calling = false;
        if (reveal) this.lifted = done;
        if (reveal) wait(done + 1);
        this.#onStep(done ? "lift" : "count");
      });
    wait(0);
  }

  /** Goes to the verdict, from wherever the count has got to. */
  settle() {
    if (this.settled) return;
    this.stop();
    this.calling = false;
    this.lifted = Infinity;
    this.settled = true;
    if (this.#last) this.#awaitResult();
    this.#onStep("verdict");
  }

  showResult() {
    this.stop();
    this.resultShown = true;
    this.#onStep("win");
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #awaitResult() {
    this.#after(FINAL_VERDICT_MS, () => this.showResult());
  }

  /** @param {number} delay @param {() => void} step */
  #after(delay, step) {
    this.#timer = setTimeout(step, delay);
  }
}
