// One decision of a finished round, set before the player again.

import { request } from "../../net/http.js";
import { explain } from "../refusals.js";
import { decisionAt } from "./decisions.js";

/** @import { Decision, Legal, Moment, Move, Raise } from "../../generated/protocol.js" */
/** @import { Analysed } from "../rooms.js" */
/** @import { Turn } from "../table/position.js" */

/** Holds only what the seat knew: its own cup, the size of the others, and the bids so far. */
export class Attempt {
  /** @type {Legal | null} */
  legal = null;
  /** @type {Partial<Raise>} */
  selection = {};
  /** The new answer, graded. @type {Decision | null} */
  answer = null;
  problem = "";
  busy = false;
  #rules;
  #path;
  #onChange;

  /** @param {string} code @param {Analysed} game @param {Moment} moment
   * @param {() => void} onChange */
  constructor(code, { record, review }, moment, onChange) {
    const { bids, wild, palifico, reveal } = record.rounds[moment.round];
    this.seat = decisionAt(review, moment).seat;
    this.hand = reveal.cups.find(({ seat }) => seat === this.seat)?.faces ?? [];
    this.dice = reveal.cups.reduce((sum, { faces }) => sum + faces.length, 0);
    this.round = { bids: bids.slice(0, moment.decision), wild, palifico, turn: moment.decision };
    this.#rules = record.rules;
    this.#path = `api/rooms/${code}/games/${record.number}/review/${moment.round}/${moment.decision}`;
    this.#onChange = onChange;
  }

  /** @returns {Turn} */
  get turn() {
    return { rules: this.#rules, game: this.round, legal: this.legal, selection: this.selection };
  }

  async load() {
    this.legal = (await this.#ask())?.legal ?? null;
    this.#onChange();
  }

  /** @param {Partial<Raise>} changes */
  select(changes) {
    Object.assign(this.selection, changes);
    this.#onChange();
  }

  /** @param {Move} move */
  async make(move) {
    if (this.busy) return;
    this.answer = await this.#ask({ move });
    this.#onChange();
  }

  reset() {
    this.answer = null;
    this.#onChange();
  }

  /** @param {object} [body] */
  async #ask(body) {
    this.busy = true;
    this.problem = "";
    try {
      return await request(this.#path, body);
    } catch (error) {
      this.problem = explain(error);
      return null;
    } finally {
      this.busy = false;
    }
  }
}
