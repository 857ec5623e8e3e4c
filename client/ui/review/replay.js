// One round with every cup open, and each of its decisions graded.

import { checkReveal, wasWitnessed } from "../../model/room/dice-check.js";
import { speaker } from "../../model/table/narration.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { iconButton } from "../parts/controls.js";
import { nameTag, openCups, verdictText } from "../parts/round.js";
import { explanation, gradeBadge, meter, moveChip } from "./judgement.js";

/** @import { Decision, Moment } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */

/** @param {Analysed} game @param {Moment} at @param {(moment: Moment) => void} turnTo
 * @param {(moment: Moment) => void} tryAgain */
export function replay(game, at, turnTo, tryAgain) {
  const { record, review } = game;
  const round = record.rounds[at.round];
  const last = review.rounds.length - 1;
  const step = (/** @type {number} */ by) => () => turnTo({ round: at.round + by, decision: -1 });
  const row = (/** @type {Decision} */ decision, /** @type {number} */ index) => {
    const chosen = index === at.decision;
    return html`<li>
      <button class="decision" aria-pressed=${chosen} @click=${() => turnTo({ ...at, decision: index })}>
        ${summary(game, decision)}
      </button>
      ${
        chosen
          ? html`<div class="stack why">
            ${explanation(decision, record)}
            <button class="link" @click=${() => tryAgain(at)}>${icon("again")}${t("review-try")}</button>
          </div>`
          : nothing
      }
    </li>`;
  };
  return html`<section class="card stack replay">
    <div class="row round-stepper">
      ${iconButton("back", t("review-previous"), step(-1), at.round === 0)}
      <h2 id="round" tabindex="-1" aria-live="polite">${t("review-round", { round: at.round + 1, rounds: last + 1 })}</h2>
      ${iconButton("forward", t("review-next"), step(1), at.round === last)}
    </div>
    ${round.palifico ? html`<p class="ribbon">${t("play-palifico")}</p>` : nothing}
    ${openCups(round, record.seats, round.bids[at.decision])}
    <p class="hint">${t("review-choose")}</p>
    <ol class="decisions">${review.rounds[at.round].decisions.map(row)}</ol>
    ${verdictText(round, record.rules, speaker(record.seats))}
    ${fairMark(checkReveal(round.reveal, round.commitment, wasWitnessed(round.commitment)))}
  </section>`;
}

/** @param {Analysed} game @param {Decision} decision */
function summary({ record }, decision) {
  const { seat, move, read, right, grade } = decision;
  const outcome =
    move.type === "bid" ? t("review-truth", { right }) : t("review-rightness", { right });
  return html`<span class="row">
      ${nameTag(record.seats, seat)}
      <span class="row">${moveChip(decision, record.rules)}${gradeBadge(grade)}</span>
    </span>
    <span class="row">
      <span class="chance">${meter(read)}${t("review-odds", { move: move.type, chance: percent(read) })}</span>
      <span class="truth">${icon(right ? "tick" : "close")}${outcome}</span>
    </span>`;
}

const FINDING_ICONS = /** @type {const} */ ({
  checked: "shield",
  unwitnessed: "hide",
  failed: "close",
});

/** @param {keyof typeof FINDING_ICONS} finding */
const fairMark = (finding) =>
  html`<p class="fair ${finding === "failed" ? "unfair" : ""}">
    ${icon(FINDING_ICONS[finding])}${t(`fair-${finding}`)}
  </p>`;
