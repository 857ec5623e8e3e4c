// Moves between the pages of the standings sheet, and remembers the way back.

import { Archive } from "../../model/standings/archive.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cup } from "../parts/art.js";
import { redraw } from "../screen.js";

/** @import { Joined } from "../../model/room/session.js" */
/** @import { Reading } from "../../model/standings/archive.js" */

/** @typedef {() => unknown} Subpage */

const sheetBody = () => document.querySelector(".sheet-body");

export class StandingsNavigator {
  /** Each page above the first, with where the reader was when they opened it.
   * @type {{page: Subpage, scroll: number, control: number}[]} */
  #trail = [];

  /** @param {Joined} session */
  constructor(session) {
    this.session = session;
    this.archive = new Archive(session.code, redraw);
  }

  get page() {
    return this.#trail.at(-1)?.page;
  }

  /** @param {Subpage} page */
  open(page) {
    const control = controls().findIndex((button) => button.matches(":focus"));
    this.#trail.push({ page, scroll: sheetBody()?.scrollTop ?? 0, control });
    redraw();
    settle(0, 0);
  }

  back() {
    const left = this.#trail.pop();
    redraw();
    settle(left?.scroll ?? 0, left?.control ?? 0);
  }

  /** What stands in for a reading that has not come, or warns that it is out of date.
   * @param {Reading<unknown>} reading */
  status({ value, problem }) {
    if (problem) {
      return html`<div class="setback">
        <p role="alert">${problem}</p>
        <button class="button" @click=${() => this.archive.refresh()}>${t("retry")}</button>
      </div>`;
    }
    return value
      ? nothing
      : html`<div class="vacant loading" role="status">${cup(2)}<p class="hint">${t("standings-loading")}</p></div>`;
  }
}

const controls = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".standings-page button")]);

/** @param {number} scroll @param {number} control */
function settle(scroll, control) {
  controls()[control]?.focus({ preventScroll: true });
  sheetBody()?.scrollTo(0, scroll);
}
