// A game at a glance: its moments and each player's record. The review and the TV share it.

import { request } from "../api.js";
import { speaker } from "../room/narration.js";
import { html, nothing } from "../vendor/lit-html.js";
import { nameTag } from "../views/round.js";
import { words } from "../words.js";
import { axis, bars } from "./chart.js";

/** @import { GameRecord, Moment, Move, Review, Rules } from "../types.js" */
/** @typedef {{record: GameRecord, review: Review}} Analysed */

const text = words.review;
const MOMENTS = /** @type {const} */ (["boldest_bluff", "best_call", "worst_call"]);

/** @param {string} code @param {number} number @returns {Promise<Analysed>} */
export async function loadGame(code, number) {
  const path = `api/rooms/${code}/games/${number}`;
  // In this order, a game still being played has a record of every round in its review.
  const review = await request(`${path}/review`);
  return { review, record: await request(path) };
}

/** @param {Move} move @param {Rules} rules */
export const callName = ({ type }, rules) => words.calls[type === "liar" ? "liar" : rules.exact];

/** @param {Analysed} game @param {(moment: Moment) => void} [onPick] */
export function moments({ record, review }, onPick) {
  const who = speaker(record.seats);
  const card = (/** @type {typeof MOMENTS[number]} */ kind) => {
    const moment = review.moments[kind];
    const heading = html`<h3>${text.moments[kind]}</h3>`;
    if (!moment)
      return html`<li class="card moment none">${heading}<p>${text.noMoment[kind]}</p></li>`;
    const { seat, move, odds } = review.rounds[moment.round].decisions[moment.decision];
    const { bid } = record.rounds[moment.round].reveal;
    const story =
      move.type === "bid"
        ? text.bluffed(who(seat), move, odds)
        : text.called(who(seat), callName(move, record.rules), bid, odds);
    const round = words.play.round(moment.round + 1);
    return html`<li class="card moment ${kind}">
      ${heading}<p>${story}</p>
      ${onPick ? html`<button class="link" @click=${() => onPick(moment)}>${text.see(moment.round + 1)}</button>` : html`<p class="hint">${round}</p>`}
    </li>`;
  };
  return html`<section class="moments">
    <h2 class="unseen">${text.momentsTitle}</h2>
    <ul>${MOMENTS.map(card)}</ul>
  </section>`;
}

/** On the TV the chart is a column of this table, so that each name needs room only once.
 * @param {Analysed} game */
export function stats(game, charted = false) {
  const [player, ...figures] = text.columns;
  const columns = charted ? [player, text.chart, ...figures] : text.columns;
  return html`<section class="card stats ${charted ? "chart" : ""}">
    <h2 class=${charted ? "unseen" : ""}>${text.players}</h2>
    <table>
      <thead>
        <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
      </thead>
      <tbody>
        ${game.review.players.map(
          ({ seat, dice, bids, bluffs, calls, calls_won }) => html`<tr>
            <th scope="row">${nameTag(game.record.seats, seat)}</th>
            ${charted ? html`<td>${bars(game, { seat, dice })}</td>` : nothing}
            <td>${bids ? words.percent(bluffs / bids) : text.none} ${bids ? html`<small>${text.outOf(bluffs, bids)}</small>` : nothing}</td>
            <td>${calls ? text.outOf(calls_won, calls) : text.none}</td>
          </tr>`,
        )}
      </tbody>
      ${charted ? html`<tfoot aria-hidden="true"><tr><td></td><td>${axis(game)}</td></tr></tfoot>` : nothing}
    </table>
  </section>`;
}
