// This page's place in a tournament: the server's latest frame, the board, and commands sent back.

import { request } from "../../net/http.js";
import { Refusal } from "../../net/refusal.js";
import { RoomSocket } from "../../net/socket.js";
import { forgetRoom, saveRoom } from "../../net/storage.js";

/** @import { Board, TournamentFrame } from "../../generated/protocol.js" */
/** @import { Command, Listener } from "../../net/socket.js" */

/** @typedef {Attendance & {frame: TournamentFrame}} Attending */

/**
 * @typedef {{
 *   onChange: () => void,
 *   onFrame: (before: TournamentFrame | null) => void,
 *   onSend: (answer: Promise<unknown>) => void,
 *   onRefusal: (refusal: Refusal) => void,
 *   onKeyAnswer: (refusal?: Refusal) => void,
 *   onBuild: (build: string) => void}} Observer
 */

const ASK_AGAIN_MS = 2000;

export class Attendance {
  /** @type {TournamentFrame | null} */
  frame = null;
  /** Why the socket is down. @type {{why: Refusal, final: boolean} | null} */
  trouble = null;
  /** When this page first saw the present heat, break or ending. */
  stageSeenAt = 0;
  /** @type {Board | null} */
  #board = null;
  #boardAskedAt = -1;
  #asking = false;
  #receivedAt = 0;
  #observer;
  #socket;

  /** @param {string} code @param {boolean} tv @param {Observer} observer @param {string} [key] */
  constructor(code, tv, observer, key) {
    this.code = code;
    this.tv = tv;
    this.#observer = observer;
    /** @type {Listener} */
    const listener = {
      onState() {},
      onTournament: (frame) => this.#take(frame),
      onTrouble: (why, final) => {
        this.trouble = { why, final };
        if (why.code === "room_not_found") forgetRoom(code);
        if (why.code === "removed") saveRoom(code, { removed: true });
        observer.onChange();
      },
      onKeyAnswer: observer.onKeyAnswer,
      onBuild: observer.onBuild,
    };
    this.#socket = new RoomSocket(code, tv, listener, undefined, key, `ws/tournaments/${code}`);
  }

  close() {
    this.#socket.close();
  }

  get live() {
    return !this.trouble && Boolean(this.frame?.available);
  }

  /** Of the heat's clock, or of the break. */
  get secondsLeft() {
    const { due_in_ms, paused } = this.frame ?? {};
    if (due_in_ms == null || !this.live) return null;
    const passed = paused ? 0 : performance.now() - this.#receivedAt;
    return Math.max(0, Math.ceil((due_in_ms - passed) / 1000));
  }

  /** Every entrant and table. It is fetched only while a view asks for it, as a frame stays small. */
  get board() {
    const { frame } = this;
    if (frame && !this.#asking && this.#boardAskedAt !== frame.version) this.#fetchBoard(frame);
    const board = this.#board;
    return board?.heat === frame?.heat && board?.phase === frame?.phase ? board : null;
  }

  /** Sends a command, and throws any refusal for a form to show. @param {Command} command */
  submit(command) {
    return this.#socket.send(command);
  }

  /** Sends a command, and reports any refusal. Resolves to whether it was accepted.
   * @param {Command} command */
  async send(command) {
    try {
      const answer = this.submit(command);
      this.#observer.onSend(answer);
      await answer;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#observer.onRefusal(error);
      return false;
    }
  }

  /** @param {TournamentFrame} frame */
  #take(frame) {
    const before = this.frame;
    this.frame = frame;
    this.trouble = null;
    this.#receivedAt = performance.now();
    if (before?.phase !== frame.phase || before.heat !== frame.heat) {
      this.stageSeenAt = this.#receivedAt;
    }
    this.#observer.onFrame(before);
  }

  /** @param {TournamentFrame} frame */
  async #fetchBoard({ version }) {
    this.#asking = true;
    try {
      this.#board = await request(`api/tournaments/${this.code}`);
      this.#boardAskedAt = version;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
    this.#asking = false;
    this.#observer.onChange();
  }
}
