// The sheet in which a decision is made again, and graded.

import { offers, rangeFor, selectFace } from "../../model/bidding.js";
import { callName, markOf, speaker, wildFor } from "../../model/narration.js";
import { reasonText } from "../../model/reasons.js";
import { Attempt } from "../../model/review/attempt.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { dice, die } from "../parts/art.js";
import { iconButton, toggle } from "../parts/controls.js";
import { bidList } from "../parts/round.js";
import { closeSheet, openSheet, redraw } from "../screen.js";
import { gradeBadge, masterMix, moveChip } from "./judgement.js";

/** @import { Decision, Legal, Moment, Raise, Rules } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */

/** Earlier bids are folded away, so that the controls stay in sight. */
const BIDS_LISTED = 3;

/** @param {string} code @param {Analysed} game @param {Moment} moment
 * @param {number | undefined} you @param {() => void} onAnswered */
export function openTryAgain(code, game, moment, you, onAnswered) {
  const { rules, seats } = game.record;
  const attempt = new Attempt(code, game, moment, () => {
    if (attempt.answer) onAnswered();
    redraw();
    // The control that was pressed may have been replaced.
    if (attempt.answer) document.getElementById("answer")?.focus();
  });
  const { bids, palifico } = attempt.round;
  const earlier = bids.slice(0, -BIDS_LISTED);
  openSheet(t("attempt-title", { round: moment.round + 1 }), () => {
    const { answer, legal, hand } = attempt;
    const bid = bids.at(-1);
    const wild = wildFor(attempt.round, bid);
    return html`<div class="stack attempt">
      <div class="position felt">
        ${palifico ? html`<p class="ribbon">${t("play-palifico")}</p>` : nothing}
        <p><b>${t("attempt-hand", speaker(seats, you)(attempt.seat))}</b></p>
        ${dice(hand, (face) => markOf(face, bid?.face, wild))}
        <p class="hint">${t("attempt-table", { dice: attempt.dice, hidden: attempt.dice - hand.length })}
          · ${wild ? t("play-wild") : t("play-not-wild")}</p>
      </div>
      ${earlier.length ? html`<details><summary>${t("attempt-earlier")}</summary>${bidList(earlier, seats)}</details>` : nothing}
      ${bid ? bidList(bids.slice(-BIDS_LISTED), seats) : html`<p>${t("attempt-opening")}</p>`}
      <p class="error" role="alert">${attempt.problem}</p>
      ${answer ? graded(attempt, answer, rules) : nothing}
      ${legal && !answer ? controls(attempt, legal, rules) : nothing}
      ${!legal && attempt.problem ? html`<button class="button" @click=${() => attempt.load()}>${t("retry")}</button>` : nothing}
    </div>`;
  });
  attempt.load();
}

/** @param {Attempt} attempt @param {Decision} answer @param {Rules} rules */
const graded = (attempt, answer, rules) =>
  html`<div class="stack answer" id="answer" tabindex="-1">
      <p class="row">${t("attempt-answer")}${moveChip(answer, rules)}${gradeBadge(answer.grade)}</p>
      <p>${reasonText(answer)}</p>
      ${masterMix(answer, rules)}
    </div>
    <div class="row">
      <button class="button" @click=${() => attempt.reset()}>${t("attempt-another")}</button>
      <button class="button primary" @click=${closeSheet}>${t("attempt-done")}</button>
    </div>`;

/** @param {Attempt} attempt @param {Legal} legal @param {Rules} rules */
function controls(attempt, legal, rules) {
  const { bid } = attempt;
  return html`${bid ? chooser(attempt, legal, bid) : nothing}
    <div class="actions">
      <button class="button danger" ?disabled=${!legal.liar} @click=${() => attempt.make({ type: "liar" })}>
        ${t("call-shout", { call: t("call-liar") })}
      </button>
      ${legal.exact ? html`<button class="button exact" @click=${() => attempt.make({ type: "exact" })}>${callName("exact", rules)}</button>` : nothing}
      <button class="button primary wide" ?disabled=${!bid} data-meaning="bid"
        @click=${() => bid && attempt.make({ type: "bid", ...bid })}>
        <span aria-live="polite">${bid ? t("play-bid", bid) : t("play-no-raise")}</span>
      </button>
    </div>`;
}

/** @param {Attempt} attempt @param {Legal} legal @param {Raise} bid */
function chooser(attempt, legal, bid) {
  const { count } = bid;
  const { min = count, max = count } = rangeFor(legal, bid) ?? {};
  const face = (/** @type {number} */ each) => {
    const selected = selectFace(legal, each, bid);
    return html`<button aria-label=${t("face", { face: each })} aria-pressed=${each === bid.face}
      ?disabled=${!selected} @click=${() => selected && attempt.select(selected)}>${die(each)}</button>`;
  };
  return html`${offers(legal, !bid.zhai) ? toggle(t("bidding-zhai"), Boolean(bid.zhai), (zhai) => attempt.select({ zhai })) : nothing}
    <div class="picker">
      <fieldset class="choice">
        <legend>${t("play-count")}</legend>
        <div>
          ${iconButton("minus", t("play-fewer"), () => attempt.select({ count: count - 1 }), count <= min)}
          <b>${count}</b>
          ${iconButton("plus", t("play-more"), () => attempt.select({ count: count + 1 }), count >= max)}
        </div>
      </fieldset>
      <fieldset class="choice">
        <legend>${t("play-face")}</legend>
        <div>${[1, 2, 3, 4, 5, 6].map(face)}</div>
      </fieldset>
    </div>`;
}
