// The review: a finished game, round by round, with every cup open.

import { checkReveal } from "../model/dice-check.js";
import { callName, speaker } from "../model/narration.js";
import { explain } from "../model/refusals.js";
import { loadGame } from "../model/rooms.js";
import { rulesName } from "../model/rules.js";
import { recordLines } from "../model/standings.js";
import { percent, t } from "../model/words.js";
import { bidChip, cupRow, icon } from "../ui/parts/art.js";
import { iconButton } from "../ui/parts/controls.js";
import { pageBar } from "../ui/parts/page-bar.js";
import { problemPage } from "../ui/parts/problem.js";
import { fairMark, nameTag, openCups, verdictText } from "../ui/parts/round.js";
import { chart } from "../ui/review/chart.js";
import { moments, stats } from "../ui/review/summary.js";
import { redraw, show } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Decision, Moment, Move } from "../generated/protocol.js" */
/** @import { Analysed } from "../model/rooms.js" */

/** The round on show, and the decision that the rings follow; -1 is the call. */
let at = { round: 0, decision: -1 };

/** @param {string} code @param {number} number */
export async function openReview(code, number) {
  document.title = t("page-title", { page: t("review-title", { number }) });
  show(() => problemPage(t("review-loading"), false, true));
  let game;
  try {
    game = await loadGame(code, number);
  } catch (error) {
    const why = explain(error);
    return show(() => problemPage(why, true));
  }
  const rounds = game.review.rounds.length;
  if (!rounds) return show(() => problemPage(t("review-too-early"), true));
  const linked = Number(new URLSearchParams(location.search).get("round"));
  if (game.review.rounds[linked - 1]) at.round = linked - 1;
  addEventListener("keydown", ({ key, altKey, metaKey }) => {
    const round = at.round + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? Number.NaN);
    if (!altKey && !metaKey && round >= 0 && round < rounds) turnTo({ round, decision: -1 });
  });
  // A link to the record's own address could not carry the token that a private room asks for.
  const file = new Blob([JSON.stringify(game.record)], { type: "application/json" });
  const download = URL.createObjectURL(file);
  show(() => page(game, code, download));
}

/** @param {Moment} moment */
function turnTo(moment) {
  at = moment;
  history.replaceState(history.state, "", `${location.pathname}?round=${at.round + 1}`);
  redraw();
}

/** @param {Moment} moment */
function jumpTo(moment) {
  turnTo(moment);
  document.getElementById("round")?.focus({ preventScroll: true });
  document.querySelector(".replay")?.scrollIntoView();
}

/** @param {Analysed} game @param {string} code @param {string} download */
function page(game, code, download) {
  const { record } = game;
  const winners = record.seats.filter(({ id }) => record.winners.includes(id));
  const { won, lost } = recordLines(record);
  return html`${pageBar(t("review-title", { number: record.number }), t("review-to-table"), `r/${code}`)}
    <main class="review">
      <section class="card felt headline">
        ${winners.length ? cupRow(winners) : nothing}
        <div>
          <h2>${won}</h2>
          ${lost ? html`<p>${lost}</p>` : nothing}
          <p>${t("review-about", { rules: rulesName(record.rules), rounds: record.rounds.length })}</p>
        </div>
      </section>
      ${moments(game, jumpTo)}${replay(game)}
      <div class="stack overview">
        ${chart(game, at.round)}${stats(game)}
        <p class="hint">${t("review-terms")}</p>
        <a class="button" href=${download}
          download="liars-dice-${code}-${record.number}.json">${icon("download")}${t("review-download")}</a>
      </div>
    </main>`;
}

/** @param {Analysed} game */
function replay(game) {
  const { record, review } = game;
  const round = record.rounds[at.round];
  const { decisions } = review.rounds[at.round];
  const last = review.rounds.length - 1;
  const step = (/** @type {number} */ by) => () => turnTo({ round: at.round + by, decision: -1 });
  return html`<section class="card stack replay">
    <div class="row round-stepper">
      ${iconButton("back", t("review-previous"), step(-1), at.round === 0)}
      <h2 id="round" tabindex="-1" aria-live="polite">${t("review-round", { round: at.round + 1, rounds: last + 1 })}</h2>
      ${iconButton("forward", t("review-next"), step(1), at.round === last)}
    </div>
    ${round.palifico ? html`<p class="ribbon">${t("play-palifico")}</p>` : nothing}
    ${openCups(round, record.seats, round.bids[at.decision])}
    <ol class="decisions">${decisions.map((decision, index) => decisionRow(game, decision, index))}</ol>
    ${verdictText(round, record.rules, speaker(record.seats))}
    ${fairMark(checkReveal(round.reveal, round.commitment))}
  </section>`;
}

/** @param {Move} a @param {Move} b */
const sameMove = (a, b) =>
  a.type === "bid" && b.type === "bid"
    ? a.count === b.count && a.face === b.face && !a.zhai === !b.zhai
    : a.type === b.type;

/** @param {Analysed} game @param {Decision} decision @param {number} index */
function decisionRow({ record }, { seat, move, odds, right, bluff, master }, index) {
  const shown = (/** @type {Move} */ made) =>
    made.type === "bid"
      ? bidChip(made)
      : html`<b class="call">${callName(made.type, record.rules)}</b>`;
  const outcome =
    move.type === "bid" ? t("review-truth", { right }) : t("review-rightness", { right });
  return html`<li>
    <button aria-pressed=${index === at.decision} @click=${() => turnTo({ ...at, decision: index })}>
      ${nameTag(record.seats, seat)}
      <span class="move">${bluff ? html`<span class="bluff">${t("review-bluff")}</span>` : nothing}${shown(move)}</span>
      <span class="truth ${right ? "right" : "wrong"}">${icon(right ? "tick" : "close")}${outcome}</span>
      <span class="chance">
        <span class="meter"><i .style=${`width: ${odds * 100}%`}></i></span>${t("review-odds", { chance: percent(odds) })}
      </span>
      <span class="master">${sameMove(move, master) ? t("review-master-agrees") : html`${t("review-master")} ${shown(master)}`}</span>
    </button>
  </li>`;
}
