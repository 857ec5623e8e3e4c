// This page's place in a room: the server's latest view, and what the player is doing with it.

import { explain, Refusal } from "../api.js";
import { forgetRoom, noteVisit, recall, remember, visitTo } from "../memory.js";
import { closeSheet, redraw, toast } from "../screen.js";
import { words } from "../words.js";
import { cue, floatReaction, retitle, tellOfLapsedClaim } from "./cues.js";
import { Referee } from "./fairness.js";
import { keepReveal, knocksOut } from "./knock-out.js";
import { Link } from "./link.js";
import { Showdown } from "./showdown.js";

/** @import { Command, Game, Move, Seat, State } from "../types.js" */
/** @import { Listener } from "./link.js" */
/** @typedef {Session & {state: State}} Joined */
/** @typedef {Session & {state: State & {game: Game}}} Playing */

/** @typedef {"cover" | "finger" | "key"} Peeking Only lifting the cover opens the bid panel. */

const MOVES = ["bid", "liar", "exact"];

export class Session {
  /** @type {State | null} */
  state = null;
  /** Why the link is down. @type {{code: string, reason: string, final: boolean} | null} */
  trouble = null;
  /** The cup that is open on a shared device. @type {{seat: number, by: Peeking} | null} */
  peek = null;
  /** What has been chosen in the bid panel. @type {{face?: number, count?: number}} */
  draft = {};
  /** The command that `act` is waiting on. @type {Command | null} */
  sending = null;
  /** Whether the banner about the host's absence has been put away. */
  takeoverDismissed = false;
  referee = new Referee();
  showdown = new Showdown();
  /** The server's newest state, which `state` may lag behind. @type {State | null} */
  #latest = null;
  #receivedAt = 0;
  #batching = false;
  /** The commitment of the round whose knock-out the player has finished reading. */
  #watchingOn = "";
  #countdown = 0;
  #closed = new AbortController();

  /** @param {string} code @param {boolean} tv */
  constructor(code, tv) {
    this.code = code;
    this.tv = tv;
    this.link = this.#connect();
    const { signal } = this.#closed;
    for (const event of ["blur", "pagehide", "visibilitychange"]) {
      addEventListener(event, () => this.cover(), { signal });
    }
  }

  /** @param {string} [claim] @returns {Link} */
  #connect(claim) {
    /** @type {Listener} */
    const listener = {
      onState: (state) => {
        this.#latest = state;
        this.#receivedAt = performance.now();
        this.link.claim = undefined;
        if (!this.#batching) this.#catchUp();
      },
      onTrouble: (why, final) => this.#troubled(why, final),
      onBuild: reloadFor,
      onReaction: (emoji, seat) => floatReaction(this, emoji, seat),
    };
    return new Link(this.code, this.tv, listener, claim);
  }

  /** Asks a locked room's host for the seat with this name. With none, stops asking.
   * @param {string} [name] */
  askForSeat(name) {
    this.link.close();
    this.state = this.trouble = null;
    this.link = this.#connect(name);
    redraw();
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
    return this.secondsUntil(this.state?.game?.due_in_ms);
  }

  /** @param {number | null | undefined} dueInMs a wait, as the latest state gave it */
  secondsUntil(dueInMs) {
    if (!this.live || dueInMs == null) return null;
    return Math.max(0, Math.ceil((this.#receivedAt + dueInMs - performance.now()) / 1000));
  }

  /** Whether the reveal on show put the last seat here out. It stays until `watchOn`. */
  get knockedOut() {
    const { state } = this;
    return state && state.game?.commitment !== this.#watchingOn && knocksOut(state, this.mine);
  }

  watchOn() {
    this.#watchingOn = this.state?.game?.commitment ?? "";
    this.#catchUp();
  }

  /** Sends a command, and shows any refusal. Resolves to whether it stood.
   * @param {Command} command */
  async tell(command) {
    try {
      await this.link.send(command);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "stale" && !this.#closed.signal.aborted) toast(whyNot(command, error));
      return false;
    }
  }

  /** Like `tell`, for commands that must not be sent again while they are on their way.
   * @param {Command[]} commands */
  async act(...commands) {
    if (this.sending) return;
    // The states between several commands would only flash past.
    this.#batching = commands.length > 1;
    for (const command of commands) {
      this.sending = command;
      if (!(await this.tell(command))) break;
    }
    if (this.#batching && !this.trouble) this.#catchUp();
    this.#batching = false;
    this.sending = null;
    redraw();
  }

  /** A shared device may change hands before the server answers, so it is covered at once.
   * @param {Move} move */
  move(move) {
    this.act({ ...move, turn: this.state?.game?.turn });
    this.cover();
  }

  /** Whether this turn's move has been sent and not yet answered. */
  get moved() {
    const { sending, state } = this;
    return Boolean(sending && MOVES.includes(sending.type) && sending.turn === state?.game?.turn);
  }

  /** @param {number} seat @param {Peeking} by */
  uncover(seat, by) {
    const command = { type: "peek", turn: this.state?.game?.turn, seat };
    if (by === "cover" && this.sending) return;
    this.peek = { seat, by };
    this.draft = {};
    return by === "cover" ? this.act(command) : this.tell(command);
  }

  /** Takes the dice off the page at once, without waiting for the server. */
  cover() {
    if (!this.peek) return;
    this.#forgetPeek();
    // A peek ends with its socket, so a failure here needs no remedy.
    this.link.send({ type: "cover" }).catch(() => {});
    redraw();
  }

  #forgetPeek() {
    this.peek = null;
    if (!this.state || !this.shared) return;
    Object.assign(this.state.you, { hand: null, odds: null, exact_odds: null });
  }

  #catchUp() {
    const { state } = this;
    const latest = this.#latest;
    if (latest) this.#update(state && this.knockedOut ? keepReveal(state, latest) : latest);
  }

  /** @param {State} state */
  #update(state) {
    const before = this.state;
    if (before && this.trouble) tellOfLapsedClaim(before, state);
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
    if (!state.table.takeover) this.takeoverDismissed = false;
    clearInterval(this.#countdown);
    if (this.secondsLeft !== null || state.table.takeover)
      this.#countdown = setInterval(redraw, 500);
    this.referee.watch(state);
    this.showdown.follow(before, state);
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
    this.trouble = { code, reason: (final && this.link.lastReason) || code, final };
    this.#forgetPeek();
    if (final) closeSheet();
    if (code === "room_not_found") forgetRoom(this.code);
    if (code === "removed") noteVisit(this.code, { removed: true });
    redraw();
    retitle(this);
  }
}

/** @param {Command} command @param {Refusal} refusal */
function whyNot({ type }, refusal) {
  const outage = ["offline", "unavailable"].includes(refusal.code);
  if (outage && MOVES.includes(type)) return words.errors.move_lost;
  return type === "sit" && refusal.code === "malformed" ? words.errors.bad_name : explain(refusal);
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
