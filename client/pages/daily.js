// The daily five: five bids to judge, and then the score.

import { PUZZLES, today } from "../model/daily/days.js";
import { loadDaily, Sitting } from "../model/daily/sitting.js";
import { explain } from "../model/refusals.js";
import { t } from "../model/words.js";
import { cuePuzzle, cueShowdown, puzzleView } from "../ui/daily/puzzle.js";
import { scoreView, squares } from "../ui/daily/score.js";
import { icon } from "../ui/parts/art.js";
import { pageBar } from "../ui/parts/page-bar.js";
import { problemPage } from "../ui/parts/problem.js";
import { redraw, setTitle, show } from "../ui/screen.js";
import { pressKey } from "../ui/table/keys.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @returns {() => void} closes the page */
export function open() {
  const closed = new AbortController();
  setTitle(() => t("page-title", { page: t("home-daily") }));
  show(() => problemPage(t("daily-loading"), false, true));
  loadDaily(today()).then(
    (daily) => closed.signal.aborted || sit(daily, closed.signal),
    (error) => closed.signal.aborted || show(() => problemPage(explain(error), true)),
  );
  return () => {
    closed.abort();
    show(() => nothing);
  };
}

/** @param {import("../generated/protocol.js").Daily} daily @param {AbortSignal} signal */
function sit(daily, signal) {
  /** @type {Sitting} */
  const sitting = new Sitting(daily, (step) => {
    redraw();
    cueShowdown(sitting, step);
  });
  // A phone keeps a tab for days. Only a five that is under way outlasts its date.
  const renew = () => {
    const underWay = sitting.results.length % PUZZLES;
    if (!document.hidden && !underWay && today() !== sitting.date) location.reload();
  };
  addEventListener("visibilitychange", renew, { signal });
  addEventListener("keydown", pressKey, { signal });
  signal.addEventListener("abort", () => sitting.pace.stop());
  show(() => page(sitting));
  if (!sitting.finished) cuePuzzle(sitting);
}

/** @param {Sitting} sitting */
function page(sitting) {
  if (sitting.finished)
    return html`${pageBar(t("home-daily"), t("back"), "./")}${scoreView(sitting)}`;
  return html`<div class="room playing daily">
    <header class="bar">
      <a class="icon-button" href="./" aria-label=${t("menu-home")} title=${t("menu-home")}>${icon("back")}</a>
      <h1>${t("home-daily")}</h1>
      ${squares(sitting)}
    </header>
    ${puzzleView(sitting)}
  </div>`;
}
