// The felt: the seats round its edge, and the standing bid or the reveal in the middle.

import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, icon } from "../parts/art.js";
import { lineAbout } from "../parts/name.js";
import { tally } from "./reveal.js";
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

/** The class of a felt that holds these seats. Past eight they sit in four rows. @param {unknown[]} seats */
export const crowding = (seats) => (seats.length > 8 ? "crowded" : "");

/** @param {Position} position @param {Callbacks} on */
export function table(position, on) {
  const { seats, game, mine } = position;
  const places = PLACES[seats.length - 2];
  const first = Math.max(0, seats.indexOf(mine[0]));
  const paused = html`<p class="paused">${icon("pause")}${t("play-paused")}</p>`;
  const middle = game.reveal ? tally(position, game.reveal) : standingBid(position, on);
  return html`<section class="table" aria-label=${t("play-table")}>
    <div class="felt rail ${crowding(seats)}" data-seats=${seats.length}>
      <ol class="seats">
        ${seats.map((seat, index) =>
          seatView(position, on, seat, places[(index - first + seats.length) % seats.length]),
        )}
      </ol>
      <div class="middle">
        ${game.palifico ? html`<p class="ribbon">${t("play-palifico")}</p>` : nothing}
        ${position.paused ? paused : middle}
      </div>
    </div>
  </section>`;
}

/** @param {Position} position @param {Callbacks} on */
function standingBid(position, on) {
  const { game, seats } = position;
  const bid = game.bids.at(-1);
  if (!bid) {
    return html`<p class="round-name">${t("play-round", { round: game.round })}</p>
      <p class="caption">${game.wild ? t("play-wild") : t("play-not-wild")}</p>`;
  }
  const earlier = game.bids.slice(0, -1);
  const colourOf = (/** @type {number} */ id) => seats.find((seat) => seat.id === id)?.colour;
  return html`<p class="caption bidder">${lineAbout(position, bid.seat, (who) => t("play-bidder", who))}</p>
    <p class="standing" data-beat=${game.bids.length % 2}>${bidChip(bid)}</p>
    ${
      earlier.length
        ? html`<button class="history" data-rows=${Math.ceil(earlier.length / 8)}
          @click=${on.showBids}>
          <span class="unseen">${t("play-all-bids")}</span>
          ${earlier.map((old) => html`<span data-colour=${colourOf(old.seat)}>${bidChip(old)}</span>`)}
        </button>`
        : nothing
    }`;
}
