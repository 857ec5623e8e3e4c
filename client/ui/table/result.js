// The winners, the places and the evening's tally.

import { playsForPoints } from "../../model/rules.js";
import { celebrates, losersOf, resultLines } from "../../model/table/winners.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cupRow, icon } from "../parts/art.js";
import { nameTag } from "../parts/round.js";
import { reducedMotion } from "../screen.js";
import { crowding } from "./table.js";

/** @import { Position } from "../../model/table/position.js" */

/** Past this many characters, the headline is set smaller. */
const ROOMY_HEADLINE = 22;

export const confetti = Array.from(
  { length: 28 },
  (_, piece) =>
    html`<i data-colour=${piece % 8}
      .style=${`left: ${(piece * 37) % 100}%; animation-delay: ${(piece * 173) % 1400}ms`}></i>`,
);

/** @param {Position} position */
export const confettiFor = (position) =>
  celebrates(position) && !reducedMotion.matches
    ? html`<div class="confetti">${confetti}</div>`
    : nothing;

/** @param {Position} position @param {{busy?: boolean, tell?: () => string}} [story] */
export function result(position, { busy = false, tell } = {}) {
  const { seats, game, rules } = position;
  const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winners = seats.filter(({ id }) => game.winners.includes(id));
  const losers = losersOf(seats, rules);
  const { headline, detail } = resultLines(position);
  return html`<section class="table" aria-labelledby="winner">
    <div class="felt rail result ${crowding(seats)}" data-seats=${seats.length}>
      ${confettiFor(position)}
      <div class="champion">${losers.length ? cupRow(losers) : [icon("crown"), cupRow(winners)]}</div>
      <h2 id="winner" class=${headline.length > ROOMY_HEADLINE ? "lengthy" : ""}>${headline}</h2>
      ${detail ? html`<p class="winners">${detail}</p>` : nothing}
      <p class="story" role="status" aria-busy=${busy}>${tell?.() ?? nothing}</p>
      <ol class="places">
        ${ranked.map(
          ({
            id,
            place,
            points,
            wins,
          }) => html`<li data-seat=${id} class=${losers.some((seat) => seat.id === id) ? "lost" : ""}>
            <span class="rank">
              <b>${t("result-place", { place: place ?? 0 })}</b>
              ${playsForPoints(rules) ? html`<span class="points" role="img" aria-label=${t("points-count", { points })}>${t("result-points", { points })}</span>` : nothing}
            </span>
            ${nameTag(seats, id)}
            ${wins ? html`<span class="wins" role="img" aria-label=${t("result-tally", { wins })}>${icon("crown")}${wins}</span>` : nothing}
          </li>`,
        )}
      </ol>
    </div>
  </section>`;
}
