// A room's past games as the server tells of them, fetched when first read and kept up to date.

import { LEVELS } from "../../generated/game.js";
import { request } from "../../net/http.js";
import { explain } from "../refusals.js";
import { attributesOf, direction, t } from "../words.js";

/** @import { Nights, Results, Standings, State } from "../../generated/protocol.js" */

/** @typedef {Standings["period"]} Period */
/** With neither of these, it is still loading. With both, the value may be out of date.
 * @template T @typedef {{value?: T, problem?: string}} Reading */
/** @template T @typedef {Reading<T[]> & {more: boolean}} Paged */

const ASK_AGAIN_MS = 5000;
/** An old club's workbook takes a slow server a while. */
const WORKBOOK_MS = 90_000;

export class Archive {
  /** @type {Map<string, Reading<any> & {stale: boolean, asking: boolean}>} */
  #entries = new Map();
  #mark = "";
  #room;
  #onChange;
  #ask;

  /** @param {string} code @param {() => void} onChange @param {typeof request} ask */
  constructor(code, onChange, ask = request) {
    this.#room = `api/rooms/${code}`;
    this.#onChange = onChange;
    this.#ask = ask;
  }

  /** Between games, any change to the room may be a new result or the organiser's work. During
   * one, nearly every change is a move, so none is worth a request.
   * @param {Pick<State, "phase" | "version">} state */
  follow({ phase, version }) {
    const mark = ["lobby", "over"].includes(phase) ? String(version) : "playing";
    if (mark !== this.#mark) this.#expire();
    this.#mark = mark;
  }

  refresh() {
    this.#expire();
    this.#onChange();
  }

  /** @param {Period} period @param {number} [number] of the night or season, if not the current one
   * @returns {Reading<Standings>} */
  standings(period, number) {
    return this.#read(`standings?period=${period}${number ? `&number=${number}` : ""}`);
  }

  /** @param {number} pages @returns {Paged<Nights["nights"][number]>} */
  nights(pages) {
    return this.#readPages("nights", "nights", pages);
  }

  /** @param {number} night @param {number} pages @returns {Paged<Results["results"][number]>} */
  results(night, pages) {
    return this.#readPages(`nights/${night}`, "results", pages);
  }

  /** The results as a workbook, in the reader's words and time zone. @returns {Promise<Blob>} */
  spreadsheet() {
    const reader = new URLSearchParams({
      zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      dir: direction(),
      ...attributesOf("standings-download"),
      ...Object.fromEntries(LEVELS.map((level) => [level, t(`level-${level}`)])),
    });
    const path = `${this.#room}/results.xlsx?${reader}`;
    return this.#ask(path, undefined, WORKBOOK_MS, (file) => file.blob());
  }

  #expire() {
    for (const entry of this.#entries.values()) entry.stale = true;
  }

  /** Each page is found from the one before, so a new game leaves no gap between two.
   * @param {string} path @param {string} field @param {number} pages @returns {Paged<any>} */
  #readPages(path, field, pages) {
    /** @type {Paged<any>} */
    const list = { more: true };
    for (let page = 0, query = ""; page < pages && list.more; page++) {
      const { value, problem } = this.#read(path + query);
      list.problem ??= problem;
      if (!value) break;
      list.value = [...(list.value ?? []), ...value[field]];
      list.more = value.before !== null;
      query = `?before=${value.before}`;
    }
    return list;
  }

  /** @param {string} path @returns {Reading<any>} */
  #read(path) {
    const entry = this.#entries.get(path) ?? { stale: true, asking: false };
    this.#entries.set(path, entry);
    if (entry.stale && !entry.asking) this.#fetch(path, entry);
    return { value: entry.value, problem: entry.problem };
  }

  /** @param {string} path @param {Reading<any> & {stale: boolean, asking: boolean}} entry */
  async #fetch(path, entry) {
    entry.stale = false;
    entry.asking = true;
    try {
      entry.value = await this.#ask(`${this.#room}/${path}`);
      entry.problem = undefined;
    } catch (error) {
      entry.problem = explain(error);
      setTimeout(() => {
        entry.stale = true;
        this.#onChange();
      }, ASK_AGAIN_MS);
    }
    entry.asking = false;
    this.#onChange();
  }
}
