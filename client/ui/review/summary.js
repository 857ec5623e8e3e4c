// A game at a glance: its moments and each player's record. The review and the TV share it.

import { decisionAt, story } from "../../model/review/decisions.js";
import { speaker } from "../../model/table/narration.js";
import { chanceInWords } from "../../model/table/reasons.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { nameTag } from "../parts/round.js";
import { axis, bars } from "./chart.js";

/** @import { Moment } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */

const MOMENTS = /** @type {const} */ (["best_bluff", "sharpest_call", "costliest_move"]);

/** @param {Analysed} game @param {(moment: Moment) => void} [onPick] */
export function moments(game, onPick) {
  const { record, review } = game;
  const who = speaker(record.seats);
  const card = (/** @type {typeof MOMENTS[number]} */ kind) => {
    const moment = review.highlights[kind];
    const heading = html`<h3>${t(`moment-${kind}`)}</h3>`;
    if (!moment)
      return html`<li class="card moment none">${heading}<p>${t(`moment-none-${kind}`)}</p></li>`;
    const { move, odds } = decisionAt(review, moment);
    const chance = t("review-moment-odds", { move: move.type, ...chanceInWords(odds) });
    const round = t("play-round", { round: moment.round + 1 });
    return html`<li class="card moment ${kind}">
      ${heading}<p>${story(game, moment, who)} ${chance}</p>
      ${onPick ? html`<button class="link" @click=${() => onPick(moment)}>${t("review-see", { round: moment.round + 1 })}</button>` : html`<p class="hint">${round}</p>`}
    </li>`;
  };
  return html`<section class="moments">
    <h2 class="unseen">${t("review-moments-title")}</h2>
    <ul>${MOMENTS.map(card)}</ul>
  </section>`;
}

/** On the TV the chart is a column of this table, so that each name needs room only once.
 * @param {Analysed} game */
export function stats(game, charted = false) {
  const chartColumn = charted ? [t("review-chart", game.record.rules)] : [];
  const columns = [
    t("review-column-player"),
    ...chartColumn,
    t("review-column-bluffs"),
    t("review-column-calls"),
  ];
  return html`<section class="card stats ${charted ? "chart" : ""}">
    <h2 class=${charted ? "unseen" : ""}>${t("review-players")}</h2>
    <table>
      <thead>
        <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
      </thead>
      <tbody>
        ${game.review.players.map(
          ({ seat, dice, bids, bluffs, calls, calls_won, points }) => html`<tr>
            <th scope="row">${nameTag(game.record.seats, seat)}</th>
            ${charted ? html`<td>${bars(game, { seat, dice, points })}</td>` : nothing}
            <td>${bids ? percent(bluffs / bids) : t("review-none")} ${bids ? html`<small>${t("review-out-of", { part: bluffs, whole: bids })}</small>` : nothing}</td>
            <td>${calls ? t("review-out-of", { part: calls_won, whole: calls }) : t("review-none")}</td>
          </tr>`,
        )}
      </tbody>
      ${charted ? html`<tfoot aria-hidden="true"><tr><td></td><td>${axis(game)}</td></tr></tfoot>` : nothing}
    </table>
  </section>`;
}
