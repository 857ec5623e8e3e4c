// This page's place in a room: the server's latest view, and what the player is doing with it.

import { explain, Refusal } from "../api.js";
import { forgetRoom, noteVisit, recall, remember, visitTo } from "../memory.js";
import { closeSheet, redraw, toast } from "../screen.js";
import { cue, floatReaction, retitle } from "./cues.js";
import { Referee } from "./fairness.js";
import { Link } from "./link.js";
import { Showdown } from "./showdown.js";

/** @import { Command, Game, Seat, State } from "../types.js" */
/** @typedef {Session & {state: State}} Joined */
/** @typedef {Session & {state: State & {game: Game}}} Playing */

/** @typedef {"cover" | "finger" | "key"} Peeking Only lifting the cover opens the bid panel. */

// Longer than a double tap, whose second half must not land on whatever appears next.
const SETTLE_MS = 550;

export class Session {
  /** @type {State | null} */
  state = null;
  /** Why the link is down. @type {{code: string, final: boolean} | null} */
  trouble = null;
  /** The cup that is open on a shared device. @type {{seat: number, by: Peeking} | null} */
  peek = null;
  /** What has been chosen in the bid panel. @type {{face?: number, count?: number}} */
  draft = {};
  /** The seat that the host has named to open. @type {number | null} */
  opener = null;
  busy = false;
  referee = new Referee();
  showdown = new Showdown(() => this.#steady());
  /** @type {State[] | null} */
  #held = null;
  #due = 0;
  #countdown = 0;
  #closed = new AbortController();

  /** @param {string} code @param {boolean} tv */
  constructor(code, tv) {
    this.code = code;
    this.tv = tv;
    this.link = new Link(code, tv, {
      onState: (state) => (this.#held ? this.#held.push(state) : this.#update(state)),
      onTrouble: (why, final) => this.#troubled(why, final),
      onBuild: reloadFor,
      onReaction: (emoji, seat) => floatReaction(this, emoji, seat),
    });
    const { signal } = this.#closed;
    for (const event of ["blur", "pagehide", "visibilitychange"]) {
      addEventListener(event, () => this.cover(), { signal });
    }
  }

  close() {
    this.#closed.abort();
    this.link.close();
    this.showdown.stop();
    clearInterval(this.#countdown);
  }

  /** The seats played from this page. @returns {Seat[]} */
  get mine() {
    const { state } = this;
    return state && !this.tv ? state.seats.filter(({ id }) => state.you.seats.includes(id)) : [];
  }

  get shared() {
    return this.mine.length > 1;
  }

  /** The seat on turn, if a person at this page is to play it. */
  get mover() {
    return this.mine.find((seat) => seat.id === this.state?.game?.to_move && !seat.stand_in);
  }

  /** The only dice that may be drawn before the reveal. */
  get hand() {
    const hand = this.state?.you.hand ?? null;
    if (this.shared) return hand?.seat === this.peek?.seat ? hand : null;
    return recall("hideDice") ? null : hand;
  }

  get live() {
    return !this.trouble && Boolean(this.state?.available);
  }

  get secondsLeft() {
    if (!this.live || this.state?.game?.due_in_ms == null) return null;
    return Math.max(0, Math.ceil((this.#due - performance.now()) / 1000));
  }

  /** Sends a command, and shows any refusal. Resolves to whether it stood.
   * @param {Command} command */
  async tell(command) {
    try {
      await this.link.send(command);
      return true;
    } catch (error) {
      const silent = error instanceof Refusal && error.code === "stale";
      if (!silent && !this.#closed.signal.aborted) toast(explain(error));
      return false;
    }
  }

  /** Like `tell`, for commands that replace the controls under the finger.
   * @param {Command[]} commands */
  async act(...commands) {
    if (this.busy) return;
    this.busy = true;
    redraw();
    // The states between several commands would only flash past.
    this.#held = commands.length > 1 ? [] : null;
    for (const command of commands) if (!(await this.tell(command))) break;
    const latest = this.#held?.at(-1);
    this.#held = null;
    if (latest && !this.trouble) this.#update(latest);
    setTimeout(() => {
      this.busy = false;
      redraw();
    }, SETTLE_MS);
  }

  /** Holds the controls when they change by themselves, as a finger may be on its way. */
  #steady() {
    this.act();
  }

  /** @param {number} seat @param {Peeking} by */
  uncover(seat, by) {
    const command = { type: "peek", turn: this.state?.game?.turn, seat };
    this.peek = { seat, by };
    this.draft = {};
    return by === "cover" ? this.act(command) : this.tell(command);
  }

  /** Takes the dice off the page at once, without waiting for the server. */
  cover() {
    if (!this.peek) return;
    this.#forgetPeek();
    if (!this.trouble) this.tell({ type: "cover" });
    redraw();
  }

  #forgetPeek() {
    this.peek = null;
    if (this.state && this.shared) this.state.you.hand = this.state.you.odds = null;
  }

  /** @param {State} state */
  #update(state) {
    const before = this.state;
    this.state = state;
    this.trouble = null;
    if (state.game?.turn !== before?.game?.turn) {
      const { peek } = this;
      this.draft = {};
      this.peek = null;
      // Every move ends a peek, but a finger still on the cup means to go on looking.
      const sameRound = state.phase === "bidding" && state.game?.round === before?.game?.round;
      if (peek?.by === "finger" && sameRound) this.uncover(peek.seat, "finger");
    }
    if (!this.peek) this.#forgetPeek();
    if (!this.tv) this.#hideIfLeftAlone(state);
    if (before && (before.phase === "lobby") !== (state.phase === "lobby")) closeSheet();
    if (state.phase === "over") noteVisit(this.code, { played: state.game?.number });
    this.#due = performance.now() + (state.game?.due_in_ms ?? 0);
    clearInterval(this.#countdown);
    if (this.secondsLeft !== null) this.#countdown = setInterval(redraw, 500);
    this.referee.watch(state);
    this.showdown.follow(before, state);
    if (before?.phase !== "bidding" && this.mover) this.#steady();
    redraw();
    cue(/** @type {Joined} */ (this), before);
  }

  /** A shared device that falls to one seat mid-game may be lying in full view.
   * @param {State} state */
  #hideIfLeftAlone({ game }) {
    if (this.shared === Boolean(visitTo(this.code)?.shared)) return;
    noteVisit(this.code, { shared: this.shared });
    if (game && this.mine.length === 1) remember("hideDice", true);
  }

  /** @param {string} code @param {boolean} final */
  #troubled(code, final) {
    this.trouble = { code, final };
    this.#forgetPeek();
    if (final) closeSheet();
    if (code === "room_not_found") forgetRoom(this.code);
    if (code === "removed") noteVisit(this.code, { removed: true });
    redraw();
    retitle(this);
  }
}

/** Reloads at most once for a build, as old and new servers may be mixed for a while.
 * @param {string} build */
function reloadFor(build) {
  const own = document.querySelector("meta[name=build]")?.getAttribute("content");
  const tried = history.state?.builds ?? [];
  if (build === own || tried.includes(build)) return;
  // The history entry outlives the reload, belongs to this tab alone and needs no storage.
  history.replaceState({ builds: [...tried, build] }, "");
  location.reload();
}
