// The sheet in which a decision is made again, and graded.

import { Attempt } from "../../model/review/attempt.js";
import { chosenBid, offers } from "../../model/table/bidding.js";
import { markOf, speaker, wildFor } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { dice } from "../parts/art.js";
import { bidList } from "../parts/round.js";
import { closeSheet, openSheet, redraw } from "../screen.js";
import { bidPanel, zhaiSwitch } from "../table/bidding.js";
import { explanation, gradeBadge, moveChip } from "./judgement.js";

/** @import { Decision, GameRecord, Legal, Moment } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */
/** @import { TurnCallbacks } from "../../model/table/position.js" */

/** Earlier bids are folded away, so that the controls stay in sight. */
const BIDS_LISTED = 3;

/** @param {string} code @param {Analysed} game @param {Moment} moment
 * @param {number | undefined} you @param {() => void} onAnswered */
export function openTryAgain(code, game, moment, you, onAnswered) {
  const { seats } = game.record;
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
      ${answer ? graded(attempt, answer, game.record) : nothing}
      ${legal && !answer ? controls(attempt, legal) : nothing}
      ${!legal && attempt.problem ? html`<button class="button" @click=${() => attempt.load()}>${t("retry")}</button>` : nothing}
    </div>`;
  });
  attempt.load();
}

/** @param {Attempt} attempt @param {Decision} answer @param {GameRecord} record */
const graded = (attempt, answer, record) =>
  html`<div class="stack answer" id="answer" tabindex="-1">
      <p class="row">${t("attempt-answer")}${moveChip(answer, record.rules)}${gradeBadge(answer.grade)}</p>
      ${explanation(answer, record)}
    </div>
    <div class="row">
      <button class="button" @click=${() => attempt.reset()}>${t("attempt-another")}</button>
      <button class="button primary" @click=${closeSheet}>${t("attempt-done")}</button>
    </div>`;

/** @param {Attempt} attempt @param {Legal} legal */
function controls(attempt, legal) {
  const { turn } = attempt;
  const bid = chosenBid(turn);
  /** @type {TurnCallbacks} */
  const on = { select: (changes) => attempt.select(changes), move: (move) => attempt.make(move) };
  return html`<div class="stack picker">
    ${bid && offers(legal, true) ? zhaiSwitch(turn, on, legal, bid) : nothing}${bidPanel(turn, on, legal)}
  </div>`;
}
