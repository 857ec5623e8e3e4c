// This page's place in a room: the server's latest state, and the commands sent back.

import { Refusal } from "../../net/refusal.js";
import { RoomSocket } from "../../net/socket.js";
import { markMissing, saveRoom } from "../../net/storage.js";
import { savedSetup } from "../home/setup.js";
import { speakerFor } from "../table/narration.js";
import { RevealPace } from "../table/reveal-pace.js";
import { withoutVerdict } from "../table/showdown.js";
import { DiceCheck, noteWitnessed } from "./dice-check.js";
import { keepReveal, knocksOut } from "./knock-out.js";
import { OwnHand } from "./own-hand.js";

/** @import { Game, Reaction, Seat, State } from "../../generated/protocol.js" */
/** @import { Command, Listener } from "../../net/socket.js" */
/** @import { Position } from "../table/position.js" */
/** @import { Step } from "../table/reveal-pace.js" */

/** @typedef {Session & {state: State}} Joined */
/** @typedef {Session & {state: State & {game: Game}}} Playing */

/**
 * How a session tells the page what has happened.
 * @typedef {{
 *   onChange: () => void,
 *   onShowdown: (step: Step | "cut") => void,
 *   onState: (before: State | null, reconnected: boolean) => void,
 *   onTrouble: (final: boolean) => void,
 *   onSend?: (answer: Promise<unknown>) => void,
 *   onRefusal: (refusal: Refusal) => void,
 *   onReaction: (reaction: Reaction) => void,
 *   onBuild: (build: string) => void}} Observer
 */

/** What a session needs of a room's socket.
 * @typedef {Pick<RoomSocket, "send" | "close"> & {claim?: string}} Link */

const MOVES = ["bid", "liar", "exact", "guess"];
/** These name their turn, so the server cannot take one twice. */
const REPEATABLE = [...MOVES, "next"];

export class Session {
  /** @type {State | null} */
  state = null;
  /** Why the socket is down. @type {{why: Refusal, final: boolean} | null} */
  trouble = null;
  /** The command that `act` is waiting on. @type {Command | null} */
  sending = null;
  /** Whether the banner about the host's absence has been put away. */
  takeoverDismissed = false;
  diceCheck = new DiceCheck();
  /** The server's newest state, which `state` may lag behind. @type {State | null} */
  #latest = null;
  /** `state` with the verdict that it leaves out during the count. @type {State | null} */
  #whole = null;
  #receivedAt = 0;
  #batching = false;
  /** The commitment of the round whose knock-out the player has finished reading. */
  #watchingOn = "";
  #countdown = 0;
  #closed = false;
  /** Wakes the move that is waiting for the link to come back. */
  #onReturn = () => {};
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
    this.pace = new RevealPace((step) => {
      if (step === "verdict") this.state = this.#whole;
      if (step === "verdict") this.#notePlayed();
      observer.onShowdown(step);
    });
    this.own = new OwnHand(this, observer.onChange);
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
        this.#onReturn();
      },
      onTrouble: (why, final) => this.#troubled(why, final),
      onHint: (hint) => this.own.takeHint(hint),
      onRead: (read) => this.own.takeRead(read),
      onBuild: this.#observer.onBuild,
      onReaction: this.#observer.onReaction,
    };
    return this.#open(listener, claim);
  }

  /** Asks a locked room's host for the seat with this name. With none, stops asking.
   * @param {string} [name] */
  askForSeat(name) {
    this.#socket.close();
    this.state = this.#whole = this.trouble = null;
    this.pace.stop();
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

  /** The next seat that a person at this page is to guess for. */
  get guesser() {
    const game = this.state?.game;
    if (game?.caller == null) return undefined;
    const done = [game.caller, game.bids.at(-1)?.seat, ...game.guessed];
    return this.mine.find(({ id }) => !done.includes(id));
  }

  /** Whether there is anybody at another screen to see an emoji. */
  get hasAudience() {
    const { seats = [], table, you } = this.state ?? {};
    const others = [...seats, ...(table?.watchers ?? []), ...(table?.waiting ?? [])];
    return (
      others.some(({ device }) => device && device !== you?.device) ||
      Boolean(table?.watchers.some(({ tv }) => tv))
    );
  }

  get speaker() {
    return speakerFor({ seats: this.state?.seats ?? [], mine: this.mine });
  }

  /** Whether this page plays the only person at a room's table. */
  get solo() {
    const people = this.state?.seats.filter(({ device }) => device);
    return this.mine.length === 1 && people?.length === 1 && !this.state?.table.tournament;
  }

  /** Whether a game is on, and no other device has any part in the room. */
  get alone() {
    if (!this.state?.game || !this.state.you.host) return false;
    const { seats, table } = this.state;
    const others = [table.watchers, table.waiting, table.claims, table.knocks, table.loans];
    const allHere = seats.every((seat) => seat.bot || this.mine.includes(seat));
    return allHere && !table.club && others.every((list) => !list?.length);
  }

  /** Whether a person can sit down, or during a game queue for the next, when bots give way. */
  get hasSpace() {
    if (!this.state) return false;
    const { game, seats, table } = this.state;
    const staying = seats.filter(({ device }) => device || !game);
    return staying.length + table.waiting.length < table.max_seats;
  }

  get offersHints() {
    return Boolean(this.state?.table.hints) || (this.solo && savedSetup().hints);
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

  /** The state and this page's seats with the verdict in them, even during the count. */
  get outcome() {
    const state = this.#whole;
    const mine = state?.seats.filter((seat) => this.mine.some(({ id }) => id === seat.id)) ?? [];
    return { state, mine };
  }

  /** Whether the reveal on show put the last seat here out. It stays until `watchOn`. */
  get knockedOut() {
    const { state, mine } = this.outcome;
    return state && state.game?.commitment !== this.#watchingOn && knocksOut(state, mine);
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
      const answer = this.#deliver(command);
      this.#observer.onSend?.(answer);
      await answer;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "stale" && !this.#closed) this.#observer.onRefusal(whyNot(command, error));
      return false;
    }
  }

  /** A move that the link may have lost is sent again when it is back, if the turn still stands.
   * A restore can bring the same turn round with other dice, so the deal must be the same too.
   * @param {Command} command */
  async #deliver(command) {
    const deal = this.#latest?.game?.commitment;
    do {
      try {
        return await this.#socket.send(command);
      } catch (error) {
        const dropped = error instanceof Refusal && error.code === "offline";
        if (!dropped || command !== this.sending || !REPEATABLE.includes(command.type)) throw error;
      }
      await new Promise((resolve) => {
        this.#onReturn = () => resolve(null);
      });
    } while (this.#latest?.game?.turn === command.turn && this.#latest?.game?.commitment === deal);
    // The table waits for an absent player's bid, but not for their guess.
    const game = this.#latest?.game;
    const counted = game?.commitment === deal ? game?.reveal?.guesses : undefined;
    if (command.type === "guess" && counted?.every(({ seat }) => seat !== command.seat)) {
      throw new Refusal("guess_lost");
    }
  }

  /** Like `send`, for commands that must not be sent again while they are on their way.
   * @param {Command[]} commands */
  async act(...commands) {
    if (this.sending) return;
    // The states between several commands are not drawn, as they would only flash past.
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

  /** Whether this turn's move has been sent and not yet answered. */
  get moved() {
    const { sending, state } = this;
    return Boolean(sending && MOVES.includes(sending.type) && sending.turn === state?.game?.turn);
  }

  /** The link to the review would show that a call ends the game, so it waits for the verdict. */
  #notePlayed() {
    if (this.#whole?.phase === "over") saveRoom(this.code, { played: this.#whole.game?.number });
  }

  #catchUp() {
    const [shown, latest] = [this.#whole, this.#latest];
    if (latest) this.#update(shown && this.knockedOut ? keepReveal(shown, latest) : latest);
  }

  /** @param {State} state */
  #update(state) {
    const before = this.state;
    const reconnected = Boolean(this.trouble);
    const { pace } = this;
    // A table that moves on during the count still owes its verdict to a screen reader.
    if (before && !pace.settled && before.game?.turn !== state.game?.turn) {
      this.#notePlayed();
      this.#observer.onShowdown("cut");
    }
    pace.follow(before?.game, state.game, state.table.speed);
    this.#whole = state;
    this.state = pace.settled || !before ? state : withoutVerdict(before.seats, state);
    this.trouble = null;
    this.own.follow(before, state);
    if (pace.settled) this.#notePlayed();
    if (!state.table.takeover) this.takeoverDismissed = false;
    clearInterval(this.#countdown);
    if (this.secondsLeft !== null || state.table.takeover)
      this.#countdown = setInterval(this.#observer.onChange, 500);
    this.diceCheck.watch(state);
    if (state.game?.reveal && this.diceCheck.finding === "checked")
      noteWitnessed(state.game.commitment);
    this.#observer.onState(before, reconnected);
  }

  /** @param {Refusal} why @param {boolean} final */
  #troubled(why, final) {
    const { code } = why;
    this.trouble = { why, final };
    this.own.disconnected();
    if (code === "room_not_found") markMissing(this.code);
    if (code === "removed") saveRoom(this.code, { removed: true });
    this.#observer.onTrouble(final);
  }
}

/** @param {Command} command @param {Refusal} refusal */
function whyNot({ type }, refusal) {
  if (refusal.code === "unavailable" && MOVES.includes(type)) return new Refusal("move_lost");
  return type === "sit" && refusal.reason === "bad_message" ? new Refusal("bad_name") : refusal;
}

/** What the table draws for a room. @param {Playing} session @returns {Position} */
export function positionOf(session) {
  const { rules, seats, game, table, you } = session.state;
  const { legal, selection, hand, advice, diceHidden, peek, guesser, read } = session.own;
  const { mine, pace, secondsLeft, tv } = session;
  return {
    ...{ rules, seats, game, mine, pace, secondsLeft, tv },
    ...{ legal, selection, hand, advice, diceHidden, guesser, read },
    ownOdds: you,
    peeking: peek?.seat,
    moveSent: session.moved,
    paused: table.paused,
    offline: !session.live,
  };
}
