// A game at a glance: its moments and each player's record.

import { decisionAt, isBluff, momentsOf, momentText } from "../../model/review/decisions.js";
import { speaker } from "../../model/table/narration.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { nameTag } from "../parts/round.js";

/** @import { Moment } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */

const MOMENTS = /** @type {const} */ (["best_bluff", "sharpest_call", "costliest_move"]);

/** @param {Analysed} game @param {(moment: Moment) => void} onPick */
export function moments(game, onPick) {
  const { record, review } = game;
  const who = speaker(record.seats);
  const card = (/** @type {typeof MOMENTS[number]} */ kind) => {
    const moment = review.highlights[kind];
    const heading = html`<h3>${t(`moment-${kind}`)}</h3>`;
    if (!moment)
      return html`<li class="card moment none">${heading}<p>${t(`moment-none-${kind}`)}</p></li>`;
    return html`<li class="card moment ${kind}">
      ${heading}<p>${momentText(game, moment, who)}</p>
      <button class="link" @click=${() => onPick(moment)}>${t("review-see", { round: moment.round + 1 })}</button>
    </li>`;
  };
  return html`<section class="moments">
    <h2 class="unseen">${t("review-moments-title")}</h2>
    <ul>${MOMENTS.map(card)}</ul>
  </section>`;
}

/** @param {number} part @param {number} whole */
const outOf = (part, whole) => (whole ? t("review-out-of", { part, whole }) : t("review-none"));

/** @param {Analysed} game */
export function stats({ record, review }) {
  const guessed = review.players.some(({ guesses }) => guesses);
  const bluffs = (/** @type {number} */ seat) =>
    momentsOf(review, seat).filter((at) => isBluff(decisionAt(review, at))).length;
  const columns = [
    t("review-column-player"),
    t("review-column-bluffs"),
    t("review-column-calls"),
    ...(guessed ? [t("review-column-guesses")] : []),
  ];
  return html`<section class="card stats ${guessed ? "wide" : ""}">
    <h2>${t("review-players")}</h2>
    <table>
      <thead>
        <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
      </thead>
      <tbody>
        ${review.players.map(
          ({ seat, bids, calls, calls_won, guesses, right_guesses }) => html`<tr>
            <th scope="row">${nameTag(record.seats, seat)}</th>
            <td>${bids ? html`${percent(bluffs(seat) / bids)} <small>${outOf(bluffs(seat), bids)}</small>` : t("review-none")}</td>
            <td>${outOf(calls_won, calls)}</td>
            ${guessed ? html`<td>${outOf(right_guesses, guesses)}</td>` : nothing}
          </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}
