// The pace of a reveal: cups are counted one by one, then comes the verdict, then any winner.

import { redraw } from "../screen.js";
import { play } from "./sound.js";

/** @import { State } from "../types.js" */

const LIFT_MS = 900;
const COUNT_MS = 2200;
const LONGEST_STEP_MS = 600;
const FINAL_VERDICT_MS = 5000;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Showdown {
  /** How many cups have been counted. */
  counted = Infinity;
  /** Whether the verdict may be shown. */
  settled = true;
  /** Whether a finished game has moved on from its last reveal to the winner. */
  crowned = true;
  #timer = 0;

  /** @param {State | null} before @param {State} state */
  follow(before, { game, phase }) {
    if (game?.turn === before?.game?.turn) return;
    this.stop();
    // After a reload or a skip there is no suspense to keep.
    const witnessed = Boolean(game?.reveal) && before?.game?.commitment === game?.commitment;
    this.counted = Infinity;
    this.settled = true;
    this.crowned = !witnessed;
    if (!witnessed) return;
    const cups = game?.reveal?.cups.length ?? 0;
    const settle = () => {
      this.counted = Infinity;
      this.settled = true;
      if (phase === "over") this.#after(FINAL_VERDICT_MS, () => this.crown());
    };
    const count = () => {
      play(this.counted < cups ? "count" : "verdict");
      if (this.counted++ < cups) this.#after(Math.min(COUNT_MS / cups, LONGEST_STEP_MS), count);
      else settle();
    };
    if (calm.matches) return settle();
    this.counted = 0;
    this.settled = false;
    this.#after(LIFT_MS, count);
  }

  crown() {
    this.stop();
    this.crowned = true;
    play("win");
    redraw();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} delay @param {() => void} step */
  #after(delay, step) {
    this.#timer = setTimeout(() => {
      step();
      redraw();
    }, delay);
  }
}
