// The review: how well one player played, and then the game round by round.

import { noteAccuracy, ownSeats } from "../model/progress/history.js";
import { explain } from "../model/refusals.js";
import { decisionAt, linkedMoment } from "../model/review/decisions.js";
import { recordLines } from "../model/review/headline.js";
import { loadGame } from "../model/review/load.js";
import { rulesName } from "../model/rules.js";
import { losersOf } from "../model/table/winners.js";
import { direction, t } from "../model/words.js";
import { cupRow, icon } from "../ui/parts/art.js";
import { pageBar } from "../ui/parts/page-bar.js";
import { messagePage, problemPage, waysOut } from "../ui/parts/problem.js";
import { chart } from "../ui/review/chart.js";
import { replay } from "../ui/review/replay.js";
import { report } from "../ui/review/report.js";
import { moments, stats } from "../ui/review/summary.js";
import { openTryAgain } from "../ui/review/try-again.js";
import { redraw, setTitle, show } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Moment } from "../generated/protocol.js" */
/** @import { Analysed } from "../model/rooms.js" */
/** @import { Reader } from "../ui/review/report.js" */

/** The round on show, and the decision that is chosen in it; -1 is none. */
let at = { round: 0, decision: -1 };

/** @param {{code: string, number: number}} address */
export async function open({ code, number }) {
  setTitle(() => t("page-title", { page: t("review-title", { number }) }));
  let share = 0;
  show(() => loadingPage(share));
  let game;
  try {
    game = await loadGame(code, number, (done) => {
      share = done;
      redraw();
    });
  } catch (error) {
    return show(() => problemPage(explain(error), true));
  }
  const rounds = game.review.rounds.length;
  if (!rounds) return show(() => problemPage(t("review-too-early"), true));
  noteAccuracy(code, number, game.review);
  at = linkedMoment(game.review, location.search);
  addEventListener("keydown", ({ key, altKey, metaKey, target }) => {
    if (altKey || metaKey || (target instanceof Element && target.closest("select"))) return;
    if (document.querySelector("dialog[open]")) return;
    const right = direction() === "rtl" ? -1 : 1;
    const round = at.round + ({ ArrowLeft: -right, ArrowRight: right }[key] ?? Number.NaN);
    if (round >= 0 && round < rounds) turnTo({ round, decision: -1 });
  });
  // A link to the record's own address could not carry the token that a club or a locked room asks for.
  const file = new Blob([JSON.stringify(game.record)], { type: "application/json" });
  const download = URL.createObjectURL(file);
  const reader = newReader(code, game);
  show(() => page(game, reader, code, download));
  if (at.decision >= 0) jumpTo(at);
}

/** The bar keeps its place while it is hidden, so that nothing moves. @param {number} share */
function loadingPage(share) {
  const label = t("review-loading");
  const bar = html`<progress class="review-progress" value=${share} aria-label=${label}></progress>`;
  return messagePage(label, [bar, waysOut(false, false)], true);
}

/** A visitor starts on the first person at the table.
 * @param {string} code @param {Analysed} game @returns {Reader} */
function newReader(code, game) {
  const { seats, number } = game.record;
  const played = ownSeats(code, number);
  const own = seats.filter(({ id }) => played.includes(id));
  /** @type {Reader} */
  const reader = {
    seat: (own[0] ?? seats.find(({ bot }) => !bot) ?? seats[0]).id,
    you: own.length === 1 ? own[0].id : undefined,
    shown: new Set(),
    pick(seat) {
      reader.seat = seat;
      redraw();
    },
    reveal(moment) {
      reader.shown.add(decisionAt(game.review, moment));
      redraw();
    },
    tryAgain: (moment) => openTryAgain(code, game, moment, reader.you, () => reader.reveal(moment)),
    jumpTo,
  };
  return reader;
}

/** @param {Moment} moment */
function turnTo(moment) {
  at = moment;
  const move = at.decision < 0 ? "" : `&move=${at.decision + 1}`;
  history.replaceState(history.state, "", `${location.pathname}?round=${at.round + 1}${move}`);
  redraw();
}

/** @param {Moment} moment */
function jumpTo(moment) {
  turnTo(moment);
  const chosen = document.querySelector(".decision[aria-pressed=true]");
  if (!(chosen instanceof HTMLElement)) return;
  chosen.focus({ preventScroll: true });
  // The cups stay in sight if there is room for them and the move.
  document.querySelector(".replay")?.scrollIntoView();
  chosen.parentElement?.scrollIntoView({ block: "nearest" });
}

/** @param {Analysed} game @param {Reader} reader @param {string} code @param {string} download */
function page(game, reader, code, download) {
  const { record } = game;
  const winners = record.seats.filter(({ id }) => record.winners.includes(id));
  const losers = losersOf(record.seats, record.rules);
  const { headline, detail } = recordLines(record);
  return html`${pageBar(t("review-title", { number: record.number }), t("review-to-table"), `r/${code}`)}
    <main class="review">
      <section class="card felt headline">
        ${winners.length ? cupRow(losers.length ? losers : winners) : nothing}
        <div>
          <h2>${headline}</h2>
          ${detail ? html`<p>${detail}</p>` : nothing}
          <p>${t("review-about", { rules: rulesName(record.rules), rounds: record.rounds.length })}</p>
        </div>
      </section>
      ${report(game, reader)}${moments(game, jumpTo)}${replay(game, at, turnTo, reader.tryAgain)}
      <div class="stack overview">
        ${chart(game, at.round)}${stats(game)}
        <p class="hint">${t("review-terms")}</p>
        <a class="button" href="progress">${icon("chart")}${t("review-progress")}</a>
        <a class="button" href=${download}
          download="liars-dice-${code}-${record.number}.json">${icon("download")}${t("review-download")}</a>
      </div>
    </main>`;
}
