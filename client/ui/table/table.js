// The felt: the seats round its edge, and the standing bid or the reveal in the middle.

import { liftOrder } from "../../model/table/showdown.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, icon } from "../parts/art.js";
import { lineAbout } from "../parts/name.js";
import { callBand, moodOf, tally } from "./reveal.js";
import { seatView } from "./seat.js";

/** @import { Callbacks, Position } from "../../model/table/position.js" */

/** Where each seat goes, clockwise from the viewer's, for tables of two to twelve. */
const PLACES = [
  "s n",
  "s nnw nne",
  "s w n e",
  "s w nnw nne e",
  "s w nw n ne e",
  "ssw w nw n ne e sse",
  "s sw w nw n ne e se",
  "s sw wsw wnw nnw nne ene ese se",
  "s sw wsw wnw nw n ne ene ese se",
  "s sw wsw wnw nw nnw nne ne ene ese se",
  "ssw sw wsw wnw nw nnw nne ne ene ese se sse",
].map((places) => places.split(" "));

const EARLIER_BIDS_SHOWN = 3;

/** The class of a felt that holds these seats. Past eight they sit in four rows. @param {unknown[]} seats */
export const crowding = (seats) => (seats.length > 8 ? "crowded" : "");

/** @param {Position} position @param {Callbacks} on */
export function table(position, on) {
  const { seats, game, mine, pace } = position;
  const { reveal } = game;
  const first = Math.max(0, seats.indexOf(mine[0]));
  const places = seats.map((_, index) => PLACES[seats.length - 2].at(index - first) ?? "");
  const lifted = reveal && liftOrder(reveal)[pace.lifted - 1]?.seat;
  const paused = html`<p class="paused">${icon("pause")}${t("play-paused")}</p>`;
  const middle = reveal ? tally(position, reveal) : standingBid(position, on);
  // The panel has a button that skips, for those who cannot tap the felt.
  return html`<section class="table" aria-label=${t("play-table")} @click=${on.skip}>
    <div class="felt rail ${crowding(seats)}" data-seats=${seats.length}
      data-mood=${reveal && pace.settled ? moodOf(position) : nothing}>
      <ol class="seats">${seats.map((seat, index) => seatView(position, on, seat, places[index]))}</ol>
      <div class="middle" data-from=${places[seats.findIndex(({ id }) => id === lifted)] ?? nothing}>
        ${game.palifico && !reveal ? html`<p class="ribbon">${t("play-palifico")}</p>` : nothing}
        ${position.paused ? paused : middle}
      </div>
      ${callBand(position)}
    </div>
  </section>`;
}

/** @param {Position} position @param {Callbacks} on */
function standingBid(position, on) {
  const { game, seats, tv } = position;
  const bid = game.bids.at(-1);
  if (!bid) {
    return html`<p class="round-name">${t("play-round", { round: game.round })}</p>
      <p class="caption">${game.wild ? t("play-wild") : t("play-not-wild")}</p>`;
  }
  const earlier = tv ? [] : game.bids.slice(-1 - EARLIER_BIDS_SHOWN, -1);
  const colourOf = (/** @type {number} */ id) => seats.find((seat) => seat.id === id)?.colour;
  return html`<p class="caption bidder">${lineAbout(position, bid.seat, (who) => t("play-bidder", who))}</p>
    <p class="standing" data-beat=${game.bids.length % 2}>${bidChip(bid)}</p>
    ${game.caller === null ? nothing : html`<p class="question">${t("guess-question")}</p>`}
    ${
      earlier.length && game.caller === null
        ? html`<button class="history" @click=${on.showBids}>
          <span class="unseen">${t("play-all-bids")}</span>
          ${earlier.map((old) => html`<span data-colour=${colourOf(old.seat)}>${bidChip(old)}</span>`)}
        </button>`
        : nothing
    }`;
}
