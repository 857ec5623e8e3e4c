// The winner, the places and the evening's tally.

import { hasLeft, winLine } from "../../model/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cup, icon } from "../parts/art.js";
import { nameTag, sizeFor } from "../parts/round.js";

/** @import { Playing } from "../../model/session.js" */

const confetti = Array.from(
  { length: 28 },
  (_, piece) =>
    html`<i data-colour=${piece % 8}
      .style=${`left: ${(piece * 37) % 100}%; animation-delay: ${(piece * 173) % 1400}ms`}></i>`,
);

/** @param {Playing} session */
export function result(session) {
  const { seats, game } = session.state;
  const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winner = seats.find(({ id }) => id === game.winner) ?? ranked[0];
  const headline = winLine(session, winner);
  return html`<section class="table" aria-labelledby="winner">
    <div class="felt rail result" data-seats=${seats.length}>
      <div class="confetti">${confetti}</div>
      <div class="champion">${icon("crown")}${cup(winner.colour)}</div>
      <h2 id="winner" class=${hasLeft(winner) ? "lengthy" : sizeFor(winner.name)}>${headline}</h2>
      <ol class="places">
        ${ranked.map(
          ({ id, place, wins }) => html`<li data-seat=${id}>
            <b>${t("result-place", { place: place ?? 0 })}</b>${nameTag(seats, id)}
            ${wins ? html`<span class="wins" role="img" aria-label=${t("result-tally", { wins })}>${icon("crown")}${wins}</span>` : nothing}
          </li>`,
        )}
      </ol>
    </div>
  </section>`;
}

/** A table with everyone on this device has nobody to wait for, so it skips the lobby.
 * Anyone else who has the room open, other than a TV, may be about to sit down.
 * @param {Playing} session */
export function playAgain(session) {
  const { seats, table, you } = session.state;
  const joining =
    table.waiting.length || table.watchers.some(({ tv, device }) => !tv && device !== you.device);
  const allHere = !joining && seats.every((seat) => seat.bot || seat.device === you.device);
  const commands = allHere && !session.tv ? ["rematch", "start"] : ["rematch"];
  return html`<button class="button primary" data-keys="enter" ?disabled=${!session.live}
    @click=${() => session.act(...commands.map((type) => ({ type })))}>
    ${t("result-again")}
  </button>`;
}
