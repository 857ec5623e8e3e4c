// Which table a tournament's page is at: its own, one that it watches, or none.

import { WALK_MS } from "../../generated/tournament.js";
import { savedRoom, saveRoom } from "../../net/storage.js";

/** @import { Board, TournamentFrame } from "../../generated/protocol.js" */
/** @import { Session } from "../room/session.js" */

/** @typedef {{session: Session, close: () => void}} Opened */
/** @typedef {Opened & {code: string, number: number, own: boolean, began: number, resultAt?: number}} Visit */

const RESULT_MS = 7000;
/** A table that turned the page away may come back, as a restore can bring it after its tournament. */
const TRY_AGAIN_MS = 10_000;
/** A TV stays with a table at least this long. */
const SHORTEST_STAY_MS = 20_000;

export class Visits {
  /** @type {Visit | null} */
  present = null;
  /** Until when to keep away from tables that have yet to be counted. @type {Map<string, number>} */
  #avoided = new Map();
  #open;

  /** @param {(code: string) => Opened} open */
  constructor(open) {
    this.#open = open;
  }

  /** Whether this page's player has yet to reach their table. */
  get walking() {
    const visit = this.present;
    if (!visit?.own || savedRoom(visit.code)?.arrived) return false;
    const { game, phase } = visit.session.state ?? {};
    const begun = game && (game.round > 1 || phase !== "bidding");
    return !begun && performance.now() - visit.began < WALK_MS;
  }

  arrive() {
    if (this.present) saveRoom(this.present.code, { arrived: true });
  }

  /** @param {{code: string, number: number}} table @param {string} [token] of its own seat */
  visit({ code, number }, token) {
    this.leave();
    saveRoom(code, { inTournament: true, ...(token && { token }) });
    const opened = this.#open(code);
    this.present = { ...opened, code, number, own: Boolean(token), began: performance.now() };
  }

  leave() {
    const visit = this.present;
    this.present = null;
    if (!visit) return;
    const { state, trouble } = visit.session;
    if (state?.phase === "over") this.#avoided.set(visit.code, Infinity);
    else if (trouble?.final) this.#avoided.set(visit.code, performance.now() + TRY_AGAIN_MS);
    visit.close();
  }

  /** A phone goes to its own table by itself. Says whether it has just gone to one.
   * @param {TournamentFrame} frame */
  followOwn({ you }) {
    const { table, standing } = you;
    if (this.present?.own && (!standing || standing.status === "withdrawn")) this.leave();
    this.#leaveIfFinished();
    if (!table) this.#avoided.clear();
    if (!table || !this.#isOpen(table)) return false;
    if (this.present?.own && this.present.code === table.code) return false;
    this.visit(table, table.token);
    return true;
  }

  /** A TV goes to the closest table, but never in the middle of a round.
   * @param {TournamentFrame} frame @param {Board | null} board */
  followClosest({ closest }, board) {
    this.#leaveIfFinished();
    const playing = board?.tables.filter((table) => this.#isOpen(table)) ?? [];
    const table = playing.find(({ number }) => number === closest) ?? playing[0];
    const visit = this.present;
    if (!table || table.code === visit?.code) return;
    const { game, phase } = visit?.session.state ?? {};
    const stayed = visit && performance.now() - visit.began >= SHORTEST_STAY_MS;
    const earlierHeat = visit && !board?.tables.some(({ code }) => code === visit.code);
    if (!visit || earlierHeat || (stayed && phase === "bidding" && !game?.bids.length)) {
      this.visit(table);
    }
  }

  /** One that has been counted is forgotten, as a restore can put it back in play.
   * @param {{code: string, over: boolean}} table */
  #isOpen({ code, over }) {
    if (over) this.#avoided.delete(code);
    return !over && performance.now() >= (this.#avoided.get(code) ?? 0);
  }

  #leaveIfFinished() {
    const visit = this.present;
    if (!visit) return;
    const { state, pace, trouble } = visit.session;
    if (state?.phase === "over" && pace.resultShown) visit.resultAt ??= performance.now();
    const seen = performance.now() - (visit.resultAt ?? Infinity) >= RESULT_MS;
    if (seen || trouble?.final) this.leave();
  }
}
