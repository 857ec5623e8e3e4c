// The dice that this page may show, and the move that is being chosen with them.

import { savedRoom, saveRoom } from "../../net/storage.js";
import { recall, remember } from "../preferences.js";
import { handProvesBid } from "../table/bidding.js";

/** @import { HintFrame, Move, Raise, ReadFrame, State } from "../../generated/protocol.js" */
/** @import { Command } from "../../net/socket.js" */
/** @import { Peeking } from "../table/position.js" */
/** @import { Session } from "./session.js" */

export class OwnHand {
  /** The cup that is open on a shared device. @type {{seat: number, by: Peeking} | null} */
  peek = null;
  /** What has been chosen in the bid panel. @type {Partial<Raise>} */
  selection = {};
  /** @type {HintFrame | "proved" | null} */
  #advice = null;
  /** @type {ReadFrame | null} */
  #read = null;
  /** The turn and seat whose read has been asked for, if one is wanted. */
  #readWanted = "";
  #situation = "";
  #session;
  #onChange;

  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  get #turn() {
    return this.#session.state?.game?.turn;
  }

  /** Nobody chooses while the table is paused, or while a cup is being held open. */
  get #choosing() {
    return !this.#session.state?.table.paused && (!this.peek || this.peek.by === "cover");
  }

  /** The moves on offer, while it is for this page to choose one. */
  get legal() {
    const { state, mover } = this.#session;
    return (mover && this.#choosing && state?.game?.legal) || null;
  }

  get guesser() {
    return this.#choosing ? this.#session.guesser : undefined;
  }

  /** The only dice that may be drawn before the reveal. */
  get hand() {
    const { state, shared } = this.#session;
    const hand = state?.you.hand ?? null;
    if (shared) return hand?.seat === this.peek?.seat ? hand : null;
    return this.diceHidden ? null : hand;
  }

  /** Whether the only seat here has its dice hidden. Its player may have chosen that, or the device
   * was shared earlier in this game and may be lying in full view. */
  get diceHidden() {
    const { shared, code } = this.#session;
    return !shared && Boolean(recall("hideDice") || savedRoom(code)?.shared);
  }

  flipDice() {
    const { shared, code } = this.#session;
    if (shared) return this.cover();
    remember("hideDice", !this.diceHidden);
    if (savedRoom(code)?.shared) saveRoom(code, { shared: false });
    this.#dropAdvice();
    this.#onChange();
  }

  /** This turn's hint, or the warning that the hand proves the bid. Both give the hand away, so they
   * show only while it does. */
  get advice() {
    return this.hand && this.legal ? this.#advice : null;
  }

  /** @param {HintFrame} hint */
  takeHint(hint) {
    const { move, turn } = hint;
    if (!this.hand || !this.legal || turn !== this.#turn) return;
    this.#advice = hint;
    if (move.type === "bid") {
      this.selection = { count: move.count, face: move.face, zhai: Boolean(move.zhai) };
    }
    this.#onChange();
  }

  /** Like a hint, it shows only beside the hand, and while there is something to choose. */
  get read() {
    const choosing = this.legal || this.guesser;
    return choosing && this.hand?.seat === this.#read?.seat ? this.#read : null;
  }

  /** @param {ReadFrame} read */
  takeRead(read) {
    if (this.#readWanted !== [read.turn, read.seat].join()) return;
    this.#read = read;
    this.#onChange();
  }

  #askForRead() {
    const { state, mover, guesser, live } = this.#session;
    const [turn, seat] = [this.#turn, (mover ?? guesser)?.id];
    const wants = live && state?.table.show_odds && seat !== undefined;
    const wanted = wants && seat === state.you.hand?.seat ? [turn, seat].join() : "";
    if (wanted === this.#readWanted) return;
    this.#readWanted = wanted;
    this.#read = null;
    // A move can be made without its odds, so a failure goes unreported.
    if (wanted) this.#session.submit({ type: "read", turn, seat }).catch(() => {});
  }

  /** The bid that a hint chose goes with it. */
  #dropAdvice() {
    if (this.#advice) this.selection = {};
    this.#advice = null;
  }

  /** @param {Partial<Raise>} changes */
  select(changes) {
    if (this.#session.moved) return;
    Object.assign(this.selection, changes);
    this.#onChange();
  }

  /** Against the computer, a call that cannot win is questioned once. @param {Move} move */
  move(move) {
    const { solo, state } = this.#session;
    const hopeless =
      move.type === "liar" && state?.game && handProvesBid({ hand: this.hand, game: state.game });
    if (solo && hopeless && this.advice !== "proved") {
      this.#advice = "proved";
      return this.#onChange();
    }
    this.#play({ ...move, turn: this.#turn });
  }

  /** @param {number} seat @param {boolean} lie */
  guess(seat, lie) {
    this.#play({ type: "guess", turn: this.#turn, seat, lie });
  }

  /** @param {Command} command */
  #play(command) {
    if (this.#session.sending) return;
    this.#session.act(command);
    // A shared device may change hands before the server answers.
    this.cover();
    this.#onChange();
  }

  /** @param {number} seat @param {Peeking} by */
  uncover(seat, by) {
    if (by === "cover" && this.#session.sending) return;
    this.peek = { seat, by };
    this.selection = {};
    this.#advice = null;
    // Not by `act`, which would drop a move made before the peek is answered.
    return this.#session.send({ type: "peek", turn: this.#turn, seat });
  }

  /** Takes the dice off the page at once, without waiting for the server.
   * @param {Peeking} [by] if given, a cup that was opened in another way stays open */
  cover(by) {
    if (!this.peek || (by && by !== this.peek.by)) return;
    this.#forgetPeek();
    // A peek ends with its socket, so a failure here needs no remedy.
    this.#session.submit({ type: "cover" }).catch(() => {});
    this.#onChange();
  }

  disconnected() {
    this.#situation = this.#readWanted = "";
    this.#read = null;
    this.#forgetPeek();
  }

  /** @param {State | null} before @param {State} state */
  follow(before, { game, phase, table, you }) {
    const { mover, guesser, live, tv, code } = this.#session;
    if (game?.turn !== before?.game?.turn) {
      const { peek } = this;
      this.selection = {};
      this.peek = this.#advice = null;
      // Every move ends a peek, but a finger still on the cup means to go on looking.
      const sameRound = !game?.reveal && game?.round === before?.game?.round;
      if (peek?.by === "finger" && sameRound) this.uncover(peek.seat, "finger");
    }
    // A change in any of these may make somebody put a shared device down.
    const situation = [mover?.id, guesser?.id, live, table.paused, you.seats].join();
    if (this.peek?.by !== "finger" && situation !== this.#situation) this.cover();
    this.#situation = situation;
    if (!this.peek) this.#forgetPeek();
    if (tv) return;
    this.#askForRead();
    // A device counts as shared until its game is over.
    const was = Boolean(savedRoom(code)?.shared);
    const shared = this.#session.shared || (was && Boolean(game) && phase !== "over");
    if (shared !== was) saveRoom(code, { shared });
  }

  #forgetPeek() {
    const { state, shared } = this.#session;
    this.peek = null;
    if (!state || !shared) return;
    this.#dropAdvice();
    this.#read = null;
    this.#readWanted = "";
    Object.assign(state.you, { hand: null, odds: null, zhai_odds: null, exact_odds: null });
  }
}
