// The parts of a round laid open, shared by the table, the last round and the review.

import { markOf, verdict, wildFor } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, dice, emblem } from "./art.js";
import { nameAmong } from "./name.js";

/** @import { Bid, Player, Round, Rules } from "../../generated/protocol.js" */
/** @import { Speaker } from "../../model/table/narration.js" */

/** Past this many characters, long names would push the verdict out of the panel. */
const ROOMY_VERDICT = 190;
const ROOMY_NAME = 14;

/** The class of a heading that holds this name. @param {string} name */
export const sizeFor = (name) => (name.length > ROOMY_NAME ? "lengthy" : "");

/** @param {Player[]} seats @param {number} id */
export function nameTag(seats, id) {
  const seat = seats.find((player) => player.id === id);
  return seat
    ? html`<span class="name-tag">${emblem(seat.colour, seat.emblem)}${nameAmong(seat.name, seats)}</span>`
    : nothing;
}

/** @param {Parameters<typeof verdict>[0]} round @param {Rules} rules @param {Speaker} who */
export function verdictText(round, rules, who, settled = true) {
  const { call, count, outcome } = verdict(round, rules, who);
  const lengthy = settled && call.length + count.length + 2 * outcome.length > ROOMY_VERDICT;
  return html`<div class="verdict ${lengthy ? "lengthy" : ""}">
    <p class="outcome">${settled ? outcome : t("reveal-counting")}</p>
    <p>${call} ${settled ? count : nothing}</p>
  </div>`;
}

/** @param {Round} round @param {number} id */
function guessOf({ reveal }, id) {
  const guess = reveal.guesses?.find(({ seat }) => seat === id);
  return guess ? html`<small class="guessed">${t("result-guess", guess)}</small>` : nothing;
}

/** @param {Round} round @param {Player[]} seats @param {Bid} [bid] the bid that the rings follow */
export const openCups = (round, seats, bid = round.reveal.bid) =>
  html`<ul class="open-cups felt">
    ${round.reveal.cups.map(
      ({ seat, faces }) =>
        html`<li>${nameTag(seats, seat)}${guessOf(round, seat)}${dice(faces, (face) => markOf(face, bid.face, wildFor(round, bid)))}</li>`,
    )}
  </ul>`;

/** @param {Bid[]} bids @param {Player[]} seats */
export const bidList = (bids, seats) =>
  html`<ol class="bid-list">
    ${bids.map((bid) => html`<li>${nameTag(seats, bid.seat)}${bidChip(bid)}</li>`)}
  </ol>`;
