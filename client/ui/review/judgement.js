// The coach's verdict on a move: its grade, and what Master does there.

import { mainOptions } from "../../model/review/decisions.js";
import { callName } from "../../model/table/narration.js";
import { reasonText } from "../../model/table/reasons.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip } from "../parts/art.js";

/** @import { Decision, Move, Rules } from "../../generated/protocol.js" */

/** @param {Decision["grade"]} grade */
export const gradeBadge = (grade) =>
  html`<b class="grade" data-grade=${grade}>${t(`grade-${grade}`)}</b>`;

/** @param {{move: Move, bluff: boolean}} made @param {Rules} rules */
export const moveChip = ({ move, bluff }, rules) =>
  html`<span class="move">
    ${move.type === "bid" ? bidChip(move) : html`<b>${callName(move.type, rules)}</b>`}
    ${bluff ? html`<span class="bluff">${t("review-bluff")}</span>` : nothing}
  </span>`;

/** @param {number} share */
export const meter = (share) =>
  html`<span class="meter"><i .style=${`width: ${share * 100}%`}></i></span>`;

/** Master's mix, and the reason for its first choice unless that has been given.
 * @param {Decision} decision @param {Rules} rules */
export function masterMix(decision, rules) {
  const { main, rest } = mainOptions(decision.options);
  const why = reasonText(decision.advice);
  const row = (/** @type {unknown} */ label, /** @type {number} */ share) =>
    html`<li>${label}${meter(share)}<span class="how-often">${percent(share)}</span></li>`;
  return html`<div class="mix">
    <p class="hint">${t("review-mix")}</p>
    <ul>
      ${main.map((option) => row(moveChip(option, rules), option.chance))}
      ${rest >= 0.005 ? row(html`<span>${t("review-other-moves")}</span>`, rest) : nothing}
    </ul>
    ${why === reasonText(decision) ? nothing : html`<p class="hint">${t("review-first-choice", { why, count: main.length })}</p>`}
  </div>`;
}
