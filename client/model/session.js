// This page's place in a room: the server's latest view, and what the player is doing with it.

import { Refusal } from "../net/refusal.js";
import { RoomSocket } from "../net/socket.js";
import { markMissing, noteVisit, visitTo } from "../net/storage.js";
import { DiceCheck } from "./dice-check.js";
import { keepReveal, knocksOut } from "./knock-out.js";
import { recall, remember } from "./preferences.js";
import { RevealPace } from "./reveal-pace.js";
import { savedSetup } from "./setup.js";

/** @import { Game, HintFrame, Move, Raise, Reaction, Seat, State } from "../generated/protocol.js" */
/** @import { Command, Listener } from "../net/socket.js" */
/** @import { PaceObserver } from "./reveal-pace.js" */

/** @typedef {Session & {state: State}} Joined */
/** @typedef {Session & {state: State & {game: Game}}} Playing */

/** @typedef {"cover" | "finger" | "key"} Peeking Only lifting the cover opens the bid panel. */

/**
 * How a session tells the page what has happened.
 * @typedef {PaceObserver & {
 *   onState: (before: State | null, reconnected: boolean) => void,
 *   onTrouble: (final: boolean) => void,
 *   onRefusal: (refusal: Refusal) => void,
 *   onReaction: (reaction: Reaction) => void,
 *   onBuild: (build: string) => void}} Observer
 */

/** What a session needs of a room's socket. The lesson supplies its own.
 * @typedef {Pick<RoomSocket, "send" | "close"> & {claim?: string}} Link */

const MOVES = ["bid", "liar", "exact"];

export class Session {
  /** @type {State | null} */
  state = null;
  /** Why the socket is down. @type {{why: Refusal, final: boolean} | null} */
  trouble = null;
  /** The cup that is open on a shared device. @type {{seat: number, by: Peeking} | null} */
  peek = null;
  /** What has been chosen in the bid panel. @type {Partial<Raise>} */
  selection = {};
  /** The command that `act` is waiting on. @type {Command | null} */
  sending = null;
  /** Whether the banner about the host's absence has been put away. */
  takeoverDismissed = false;
  diceCheck = new DiceCheck();
  /** The server's newest state, which `state` may lag behind. @type {State | null} */
  #latest = null;
  /** @type {HintFrame | "proved" | null} */
  #advice = null;
  #receivedAt = 0;
  #batching = false;
  /** The commitment of the round whose knock-out the player has finished reading. */
  #watchingOn = "";
  #countdown = 0;
  #closed = false;
  #observer;
  #socket;
  #open;

  /** @param {string} code @param {boolean} tv @param {Observer} observer
   * @param {(listener: Listener, claim?: string) => Link} [open] */
  constructor(code, tv, observer, open = (...rest) => new RoomSocket(code, tv, ...rest)) {
    this.#open = open;
    this.code = code;
    this.tv = tv;
    this.#observer = observer;
    this.pace = new RevealPace(observer);
    this.#socket = this.#connect();
  }

  /** The name of the seat that this page is asking a locked room's host for. */
  get claim() {
    return this.#socket.claim;
  }

  /** @param {string} [claim] @returns {Link} */
  #connect(claim) {
    /** @type {Listener} */
    const listener = {
      onState: (state) => {
        this.#latest = state;
        this.#receivedAt = performance.now();
        this.#socket.claim = undefined;
        if (!this.#batching) this.#catchUp();
      },
      onTrouble: (why, final) => this.#troubled(why, final),
      onHint: (hint) => this.#takeHint(hint),
      onBuild: this.#observer.onBuild,
      onReaction: this.#observer.onReaction,
    };
    return this.#open(listener, claim);
  }

  /** Asks a locked room's host for the seat with this name. With none, stops asking.
   * @param {string} [name] */
  askForSeat(name) {
    this.#socket.close();
    this.state = this.trouble = null;
    this.#socket = this.#connect(name);
    this.#observer.onChange();
  }

  close() {
    this.#closed = true;
    this.#socket.close();
    this.pace.stop();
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

  /** The moves on offer, while it is for this page to choose one. */
  get legal() {
    const { state, peek } = this;
    const choosing = this.mover && !state?.table.paused && (!peek || peek.by === "cover");
    return (choosing && state?.game?.legal) || null;
  }

  /** The only dice that may be drawn before the reveal. */
  get hand() {
    const hand = this.state?.you.hand ?? null;
    if (this.shared) return hand?.seat === this.peek?.seat ? hand : null;
    return this.diceHidden ? null : hand;
  }

  /** Whether the only seat here has its dice hidden: by choice, or as a device that was shared
   * earlier in this game may be lying in full view. */
  get diceHidden() {
    return !this.shared && Boolean(recall("hideDice") || visitTo(this.code)?.shared);
  }

  flipDice() {
    if (this.shared) return this.cover();
    remember("hideDice", !this.diceHidden);
    if (visitTo(this.code)?.shared) noteVisit(this.code, { shared: false });
    this.dropAdvice();
    this.#observer.onChange();
  }

  /** Whether this page plays the only person at a room's table. */
  get solo() {
    const people = this.state?.seats.filter(({ device }) => device);
    return Boolean(this.code) && this.mine.length === 1 && people?.length === 1;
  }

  get offersHints() {
    return Boolean(this.state?.table.hints) || (this.solo && savedSetup().hints);
  }

  /** This turn's hint, or the warning that the hand proves the bid. Both tell of the hand, so they
   * show only while it does. */
  get advice() {
    return this.hand && this.legal ? this.#advice : null;
  }

  askForHint() {
    this.send({ type: "hint", turn: this.state?.game?.turn });
  }

  /** @param {HintFrame} hint */
  #takeHint(hint) {
    const { move, turn } = hint;
    if (!this.hand || !this.legal || turn !== this.state?.game?.turn) return;
    this.#advice = hint;
    if (move.type === "bid") {
      this.selection = { count: move.count, face: move.face, zhai: Boolean(move.zhai) };
    }
    this.#observer.onChange();
  }

  warnOfProof() {
    this.#advice = "proved";
    this.#observer.onChange();
  }

  /** The bid that a hint chose goes with it. */
  dropAdvice() {
    if (this.#advice) this.selection = {};
    this.#advice = null;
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

  /** Sends a command, and throws any refusal for a form to show. @param {Command} command */
  submit(command) {
    return this.#socket.send(command);
  }

  /** Sends a command, and reports any refusal. Resolves to whether it was accepted.
   * @param {Command} command */
  async send(command) {
    try {
      await this.#socket.send(command);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "stale" && !this.#closed) this.#observer.onRefusal(whyNot(command, error));
      return false;
    }
  }

  /** Like `send`, for commands that must not be sent again while they are on their way.
   * @param {Command[]} commands */
  async act(...commands) {
    if (this.sending) return;
    // The states between several commands would only flash past.
    this.#batching = commands.length > 1;
    for (const command of commands) {
      this.sending = command;
      if (!(await this.send(command))) break;
    }
    if (this.#batching && !this.trouble) this.#catchUp();
    this.#batching = false;
    this.sending = null;
    this.#observer.onChange();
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
    this.selection = {};
    this.#advice = null;
    return by === "cover" ? this.act(command) : this.send(command);
  }

  /** Takes the dice off the page at once, without waiting for the server. */
  cover() {
    if (!this.peek) return;
    this.#forgetPeek();
    // A peek ends with its socket, so a failure here needs no remedy.
    this.#socket.send({ type: "cover" }).catch(() => {});
    this.#observer.onChange();
  }

  #forgetPeek() {
    this.peek = null;
    if (!this.state || !this.shared) return;
    this.dropAdvice();
    Object.assign(this.state.you, { hand: null, odds: null, zhai_odds: null, exact_odds: null });
  }

  #catchUp() {
    const { state } = this;
    const latest = this.#latest;
    if (latest) this.#update(state && this.knockedOut ? keepReveal(state, latest) : latest);
  }

  /** @param {State} state */
  #update(state) {
    const before = this.state;
    const reconnected = Boolean(this.trouble);
    const situation = this.#situation;
    this.state = state;
    this.trouble = null;
    if (state.game?.turn !== before?.game?.turn) {
      const { peek } = this;
      this.selection = {};
      this.peek = this.#advice = null;
      // Every move ends a peek, but a finger still on the cup means to go on looking.
      const sameRound = state.phase === "bidding" && state.game?.round === before?.game?.round;
      if (peek?.by === "finger" && sameRound) this.uncover(peek.seat, "finger");
    }
    if (this.peek?.by !== "finger" && this.#situation !== situation) this.cover();
    if (!this.peek) this.#forgetPeek();
    if (!this.tv) this.#noteSharing(state);
    if (this.code && state.phase === "over") noteVisit(this.code, { played: state.game?.number });
    if (!state.table.takeover) this.takeoverDismissed = false;
    clearInterval(this.#countdown);
    if (this.secondsLeft !== null || state.table.takeover)
      this.#countdown = setInterval(this.#observer.onChange, 500);
    this.diceCheck.watch(state);
    this.pace.follow(before, state);
    this.#observer.onState(before, reconnected);
  }

  /** A change in any of these may make somebody put a shared device down, so it covers a hand. */
  get #situation() {
    const { state, mover, live } = this;
    return [mover?.id, live, state?.table.paused, state?.you.seats].join();
  }

  /** A device counts as having been shared until its game is over. @param {State} state */
  #noteSharing({ game, phase }) {
    const was = Boolean(visitTo(this.code)?.shared);
    const shared = this.shared || (was && Boolean(game) && phase !== "over");
    if (shared !== was) noteVisit(this.code, { shared });
  }

  /** @param {Refusal} why @param {boolean} final */
  #troubled(why, final) {
    const { code } = why;
    this.trouble = { why, final };
    this.#forgetPeek();
    if (code === "room_not_found") markMissing(this.code);
    if (code === "removed") noteVisit(this.code, { removed: true });
    this.#observer.onTrouble(final);
  }
}

/** @param {Command} command @param {Refusal} refusal */
function whyNot({ type }, refusal) {
  const outage = ["offline", "unavailable"].includes(refusal.code);
  if (outage && MOVES.includes(type)) return new Refusal("move_lost");
  return type === "sit" && refusal.reason === "bad_message" ? new Refusal("bad_name") : refusal;
}
