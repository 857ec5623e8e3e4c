// A room's or a tournament's socket: says hello, matches answers to commands, notices silence and reconnects.

import { request } from "./http.js";
import { Refusal } from "./refusal.js";
import { savedRoom, saveRoom } from "./storage.js";

/** @import { HintFrame, Reaction, ReadFrame, State, TournamentFrame } from "../generated/protocol.js" */

/**
 * @typedef {{type: string, [field: string]: unknown}} Command
 *
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(why: Refusal, final: boolean) => void} onTrouble
 * @property {(frame: TournamentFrame) => void} [onTournament]
 * @property {(hint: HintFrame) => void} [onHint]
 * @property {(read: ReadFrame) => void} [onRead]
 * @property {(build: string) => void} [onBuild]
 * @property {(refusal?: Refusal) => void} [onKeyAnswer]
 * @property {(reaction: Reaction) => void} [onReaction]
 */

// Silence is counted in ticks, so a wrong clock or a frozen tab cannot fake it.
const TICK_MS = 1000;
const PING_AFTER = 3;
const DEAD_AFTER = 8;
const LONGEST_WAIT_MS = 3000;
const POLL_TIMEOUT_MS = 6000;
const REFUSED = 1008;
const TRY_LATER = 1013;

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (value: void) => void, reject: (why: Refusal) => void}>} */
  #pending = new Map();
  #closed = new AbortController();
  #welcomed = false;
  /** The parts of the last state that the next leaves out if they are the same. It holds no dice. */
  #unchanged = {};
  #lastId = 0;
  /** @type {Refusal | null} */
  #lastError = null;
  #silence = 0;
  #failures = 0;
  /** How many sockets in a row were turned away while the server answered over HTTP. */
  #turnedAway = 0;
  #reachable = false;
  #retry = 0;
  #ticker;
  #organiserKey;
  #path;

  /** @param {string} code @param {boolean} tv @param {Listener} listener
   * @param {string} [claim] the name to give the host, if the room is locked
   * @param {string} [organiserKey] offered in each hello until the server has answered it */
  constructor(code, tv, listener, claim, organiserKey, path = `ws/${code}`) {
    this.#path = path;
    this.#organiserKey = organiserKey;
    this.claim = claim;
    this.code = code;
    this.tv = tv;
    this.listener = listener;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    for (const event of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.#wake(), { signal: this.#closed.signal });
    }
    this.#connect();
  }

  /** Resolves once the change is stored. @param {Command} command @returns {Promise<void>} */
  send(command) {
    return new Promise((resolve, reject) => {
      if (!this.#welcomed) return reject(new Refusal("offline"));
      this.#pending.set(++this.#lastId, { resolve, reject });
      this.#write({ ...command, id: this.#lastId });
    });
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#ticker);
    this.#drop();
  }

  /** @param {Command} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#drop();
    const address = new URL(this.#path, document.baseURI).href.replace(/^http/, "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#silence = 0;
    this.#lastError = null;
    socket.onopen = () =>
      this.#write({
        type: "hello",
        protocol: 1,
        token: savedRoom(this.code)?.token,
        tv: this.tv,
        changes_only: true,
        short_timeout: true,
        claim: this.claim,
        invite: savedRoom(this.code)?.invite,
        organiser_key: this.#organiserKey,
      });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
  }

  /** @param {Record<string, any>} message */
  #receive(message) {
    this.#silence = 0;
    const waiting = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#failures = this.#turnedAway = 0;
      this.#reachable = false;
      saveRoom(this.code, { token: message.token, tv: this.tv, removed: false });
      if (this.#organiserKey) this.#keyAnswered();
      this.listener.onBuild?.(message.build);
      if (this.claim) this.#waitOutside(true);
    } else if (message.type === "at_the_door") {
      this.#waitOutside(message.answerable);
    } else if (message.type === "organiser_key") {
      saveRoom(this.code, { key: message.key });
    } else if (message.type === "state") {
      const state = /** @type {State} */ ({ ...this.#unchanged, ...message });
      this.#unchanged = { rules: state.rules, table: state.table, seats: state.seats };
      this.listener.onState(state);
    } else if (message.type === "tournament") {
      this.listener.onTournament?.(/** @type {TournamentFrame} */ (message));
    } else if (message.type === "reaction") {
      this.listener.onReaction?.(/** @type {Reaction} */ (message));
    } else if (message.type === "hint") {
      this.listener.onHint?.(/** @type {HintFrame} */ (message));
    } else if (message.type === "read") {
      this.listener.onRead?.(/** @type {ReadFrame} */ (message));
    } else if (message.type === "ok") {
      waiting?.resolve();
    } else if (message.type === "error") {
      this.#lastError = new Refusal(message.code, message.reason, message.params);
      waiting?.reject(this.#lastError);
    }
  }

  /** @param {boolean} answerable whether anybody in the locked room can let this device in */
  #waitOutside(answerable) {
    const why = answerable ? new Refusal("host_asked") : new Refusal("nobody_to_ask");
    this.listener.onTrouble(why, false);
  }

  /** @param {Refusal} [refusal] */
  #keyAnswered(refusal) {
    if (!refusal) saveRoom(this.code, { key: this.#organiserKey });
    this.#organiserKey = undefined;
    this.listener.onKeyAnswer?.(refusal);
  }

  #tick() {
    if (!this.#socket) return;
    this.#silence += 1;
    if (this.#silence >= DEAD_AFTER) this.#lost(0);
    else if (this.#silence >= PING_AFTER && this.#welcomed) this.#write({ type: "ping" });
  }

  /** A phone that wakes may hold a dead socket, so it gets little time to prove itself. */
  #wake() {
    if (document.hidden) return;
    if (!this.#socket) {
      this.#connect();
    } else if (this.#welcomed) {
      this.#silence = Math.max(this.#silence, DEAD_AFTER - PING_AFTER);
      this.#write({ type: "ping" });
    }
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#welcomed = false;
    for (const { reject } of this.#pending.values()) reject(new Refusal("offline"));
    this.#pending.clear();
  }

  /** @param {number} closeCode */
  #lost(closeCode) {
    if (this.#organiserKey && this.#lastError?.reason === "bad_organiser_key") {
      this.#keyAnswered(this.#lastError);
      this.#connect();
      return;
    }
    // A TV that was left on a club's code comes in by itself when the first member does.
    const tooEarly = this.tv && this.#lastError?.reason === "invite_needed";
    // A hello that a bad link delayed is refused too, and deserves another try.
    const late = this.#lastError?.reason === "no_hello";
    if (closeCode === REFUSED && this.#lastError && !late && !tooEarly) {
      this.close();
      this.listener.onTrouble(this.#lastError, true);
      return;
    }
    // A timeout does not count as being turned away, as the browser or a slow link may cause it.
    const turnedAway = this.#reachable && closeCode !== 0 && !this.#lastError;
    this.#turnedAway = turnedAway ? this.#turnedAway + 1 : 0;
    this.#reachable = false;
    this.#drop();
    if (closeCode === TRY_LATER || tooEarly) {
      this.#later(() => this.#connect(), LONGEST_WAIT_MS);
      this.listener.onTrouble(this.#lastError ?? new Refusal("offline"), false);
    } else if (this.#failures) {
      this.#later(() => this.#poll());
    } else {
      this.#later(() => this.#connect());
      this.listener.onTrouble(new Refusal("offline"), false);
    }
  }

  /** @param {() => unknown} attempt */
  #later(attempt, wait = Math.min(400 * 2 ** this.#failures, LONGEST_WAIT_MS)) {
    this.#failures += 1;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(attempt, wait * (0.6 + 0.4 * Math.random()));
  }

  /** Asks the socket's address over HTTP until it answers. Firefox holds a socket back for longer
   * after each one that fails, and no browser says why one did. */
  async #poll() {
    const answer = await request(this.#path, {}, POLL_TIMEOUT_MS).catch((error) => error);
    const why = answer instanceof Refusal ? answer : new Refusal("server_down");
    const { code } = why;
    if (this.#socket || this.#closed.signal.aborted) return;
    // The server answers 426 when all is well too, so the proxy is blamed only after repeated failures.
    this.#reachable = code === "upgrade_required";
    if (this.#reachable) {
      this.#connect();
      this.listener.onTrouble(new Refusal(this.#turnedAway >= 2 ? code : "offline"), false);
    } else {
      this.#turnedAway = 0;
      this.#later(() => this.#poll());
      this.listener.onTrouble(why, false);
    }
  }
}
