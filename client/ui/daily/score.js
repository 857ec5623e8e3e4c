// The day's score, the streak, and the line to share.

import { PUZZLES, streak, today } from "../../model/daily/days.js";
import { scoreOf, shareLine } from "../../model/daily/telling.js";
import { canSave } from "../../model/preferences.js";
import { aboutServer } from "../../model/rooms.js";
import { locale, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { redraw } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { Sitting } from "../../model/daily/sitting.js" */

/** @param {boolean} right */
const mark = (right) => icon(right ? "tick" : "close");

/** The small squares in the bar. @param {Sitting} sitting */
export function squares({ results, at }) {
  const square = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<i class="square ${index === at ? "current" : ""}" data-right=${results[index] ?? nothing}>
      ${index in results ? mark(results[index]) : nothing}
    </i>`;
  return html`<p class="squares" role="img" aria-label=${t("daily-place", { number: at + 1, of: PUZZLES })}>
    ${Array.from({ length: PUZZLES }, square)}
  </p>`;
}

/** The server tells `lan_url` only to a page on localhost, whose own address is no use to others. */
function link() {
  const server = aboutServer(redraw);
  const base = server?.public_url ?? server?.lan_url;
  return new URL("daily", base ? `${base}/` : document.baseURI).href;
}

/** Plain HTTP has no clipboard API, but copying a selection works everywhere. */
function share() {
  getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector(".share-line")));
  toast(document.execCommand("copy") ? t("daily-copied") : t("daily-copy-by-hand"));
}

/** @param {Sitting} sitting */
export function scoreView(sitting) {
  const { date, results } = sitting;
  const days = streak();
  const turnTo = (/** @type {number} */ index) => () => {
    sitting.turnTo(index);
    redraw();
  };
  return html`<main class="daily-score stack">
    <section class="card felt stack">
      <p>${new Date(date).toLocaleDateString(locale(), { dateStyle: "full", timeZone: "UTC" })}</p>
      <h2>${t("daily-score", scoreOf(results))}</h2>
      <div class="squares">
        ${results.map(
          (right, index) => html`<button class="square" data-right=${right} @click=${turnTo(index)}
            aria-label=${t("daily-look-again", { number: index + 1, right })}>${mark(right)}</button>`,
        )}
      </div>
      ${days > 1 ? html`<p class="streak">${t("daily-streak", { days })}</p>` : nothing}
      ${today() > date ? html`<a class="button" href="daily">${t("daily-today")}</a>` : html`<p>${t("daily-tomorrow")}</p>`}
    </section>
    <p class="share-line">${shareLine(date, results)} <span class="address" dir="ltr">${link()}</span></p>
    <button class="button primary big" @click=${share}>${t("daily-share")}</button>
    <a class="button" href="./">${t("menu-home")}</a>
    ${canSave() ? nothing : html`<p class="hint">${t("daily-not-kept")}</p>`}
  </main>`;
}
