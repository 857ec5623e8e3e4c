// The review: a finished game, round by round, with every cup open.

import { explain } from "../api.js";
import { checkReveal } from "../room/fairness.js";
import { speaker, standInFor } from "../room/narration.js";
import { redraw, show } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { bidChip, cup, icon } from "../views/art.js";
import { iconButton } from "../views/controls.js";
import { pageBar } from "../views/page-bar.js";
import { problemPage } from "../views/room.js";
import { fairMark, nameTag, openCups, verdictText } from "../views/round.js";
import { rulesName } from "../views/rules.js";
import { words } from "../words.js";
import { chart } from "./chart.js";
import { callName, loadGame, moments, stats } from "./summary.js";

/** @import { Decision, Moment, Move } from "../types.js" */
/** @import { Analysed } from "./summary.js" */

const text = words.review;
/** The round on show, and the decision that the rings follow; -1 is the call. */
let at = { round: 0, decision: -1 };

/** @param {string} code @param {number} number */
export async function openReview(code, number) {
  document.title = words.pageTitle(text.title(number));
  show(() => problemPage(text.loading, false, true));
  let game;
  try {
    game = await loadGame(code, number);
  } catch (error) {
    const why = explain(error);
    return show(() => problemPage(why, true));
  }
  const rounds = game.review.rounds.length;
  if (!rounds) return show(() => problemPage(text.tooEarly, true));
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
  history.replaceState(null, "", `${location.pathname}?round=${at.round + 1}`);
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
  const winner = record.seats.find(({ id }) => id === record.winner);
  const who = winner && (winner.left ? standInFor(winner) : speaker(record.seats)(winner.id));
  return html`${pageBar(text.title(record.number), text.toTable, `r/${code}`)}
    <main class="review">
      <section class="card felt headline">
        ${winner ? cup(winner.colour) : nothing}
        <div>
          <h2>${who ? text.won(who) : text.unfinished}</h2>
          <p>${text.about(rulesName(record.rules), record.rounds.length)}</p>
        </div>
      </section>
      ${moments(game, jumpTo)}${replay(game)}
      <div class="stack overview">
        ${chart(game, at.round)}${stats(game)}
        <p class="hint">${text.terms}</p>
        <a class="button" href=${download}
          download="liars-dice-${code}-${record.number}.json">${icon("download")}${text.download}</a>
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
      ${iconButton("back", text.previous, step(-1), at.round === 0)}
      <h2 id="round" tabindex="-1" aria-live="polite">${text.round(at.round + 1, last + 1)}</h2>
      ${iconButton("forward", text.next, step(1), at.round === last)}
    </div>
    ${round.palifico ? html`<p class="ribbon">${words.play.palifico}</p>` : nothing}
    ${openCups(round, record.seats, round.bids[at.decision]?.face)}
    <ol class="decisions">${decisions.map((decision, index) => decisionRow(game, decision, index))}</ol>
    ${verdictText(round, record.rules, speaker(record.seats))}
    ${fairMark(checkReveal(round.reveal, round.commitment))}
  </section>`;
}

/** @param {Move} a @param {Move} b */
const sameMove = (a, b) =>
  a.type === "bid" && b.type === "bid"
    ? a.count === b.count && a.face === b.face
    : a.type === b.type;

/** @param {Analysed} game @param {Decision} decision @param {number} index */
function decisionRow({ record }, { seat, move, odds, right, bluff, master }, index) {
  const shown = (/** @type {Move} */ made) =>
    made.type === "bid" ? bidChip(made) : html`<b class="call">${callName(made, record.rules)}</b>`;
  const outcome = move.type === "bid" ? text.truth(right) : text.rightness(right);
  return html`<li>
    <button aria-pressed=${index === at.decision} @click=${() => turnTo({ ...at, decision: index })}>
      ${nameTag(record.seats, seat)}
      <span class="move">${bluff ? html`<span class="bluff">${text.bluff}</span>` : nothing}${shown(move)}</span>
      <span class="truth ${right ? "right" : "wrong"}">${icon(right ? "tick" : "close")}${outcome}</span>
      <span class="chance">
        <span class="meter"><i .style=${`width: ${odds * 100}%`}></i></span>${text.odds(odds)}
      </span>
      <span class="master">${sameMove(move, master) ? text.masterAgrees : html`${text.master} ${shown(master)}`}</span>
    </button>
  </li>`;
}
