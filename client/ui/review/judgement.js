// The coach's verdict on a move: its grade, its reason, and the better move.

import { isBluff } from "../../model/review/decisions.js";
import { callName, speaker } from "../../model/table/narration.js";
import { reasonText } from "../../model/table/reasons.js";
import { workedOf } from "../../model/table/working.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { workings } from "../coach/working.js";
import { bidChip } from "../parts/art.js";

/** @import { Decision, GameRecord, Move, Rules } from "../../generated/protocol.js" */

/** @param {Decision["grade"]} grade */
export const gradeBadge = (grade) =>
  html`<b class="grade" data-grade=${grade}>${t(`grade-${grade}`)}</b>`;

/** @param {{move: Move, read: number}} made @param {Rules} rules */
export const moveChip = ({ move, read }, rules) =>
  html`<span class="move">
    ${move.type === "bid" ? bidChip(move) : html`<b>${callName(move.type, rules)}</b>`}
    ${isBluff({ move, read }) ? html`<span class="bluff">${t("review-bluff")}</span>` : nothing}
  </span>`;

/** @param {number} share */
export const meter = (share) =>
  html`<span class="meter"><i .style=${`width: ${share * 100}%`}></i></span>`;

/** @param {string} label @param {unknown} move @param {number} read */
const option = (label, move, read) =>
  html`<li><span class="hint">${label}</span>${move}${meter(read)}<b class="read">${percent(read)}</b></li>`;

/** A move that was marked down, beside the coach's. Both chances show before the answer does.
 * @param {Decision} decision @param {Rules} rules */
export function comparison(decision, rules, withAnswer = true) {
  if (decision.grade === "good") return nothing;
  const { advice } = decision;
  const answer = withAnswer ? moveChip(advice, rules) : html`<b class="move">?</b>`;
  return html`<div class="comparison">
    <ul>
      ${option(t("review-played"), moveChip(decision, rules), decision.read)}
      ${option(t("review-advised"), answer, advice.read)}
    </ul>
    ${withAnswer ? html`<p class="hint">${reasonText(advice)}</p>` : nothing}
  </div>`;
}

/** All that the coach has to say of a decision. @param {Decision} decision @param {GameRecord} record */
export function explanation(decision, { rules, seats }) {
  const { idea } = decision;
  const judged = decision.grade === "good" ? [decision] : [decision, decision.advice];
  return html`<p>${reasonText(decision)}</p>
    ${comparison(decision, rules)}
    ${idea ? html`<p class="row idea"><span class="hint">${t("review-masters-idea")}</span>${moveChip(idea, rules)}</p>` : nothing}
    <details><summary>${t("bidding-why")}</summary>${workings(judged.map(workedOf), speaker(seats))}</details>`;
}
