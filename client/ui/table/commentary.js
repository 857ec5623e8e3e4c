// What a TV says beside the table.

import { speakerFor, verdict } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { nameTag } from "../parts/round.js";
import { raceTrack } from "./seat.js";

/** @import { Position } from "../../model/table/position.js" */

const LEADERS_LISTED = 6;

/** The felt shows the bid and the count, so this says only what happens next, or what it cost.
 * @param {Position} position */
export function headlineOf(position) {
  const { game, rules, pace } = position;
  const speaker = speakerFor(position);
  const { reveal, to_move } = game;
  if (!reveal) return to_move === null ? t("guess-waiting") : t("play-turn", speaker(to_move));
  return pace.settled ? verdict({ ...game, reveal }, rules, speaker).outcome : t("reveal-counting");
}

/** The front of the race. Each row keeps its element, so that it slides to its new place.
 * @param {Position} position */
export function leaders({ seats, rules }) {
  const ranked = [...seats].sort((a, b) => b.points - a.points);
  return html`<div class="leaders" aria-hidden="true" .style=${`--rows: ${Math.min(seats.length, LEADERS_LISTED)}`}>
    ${seats.map(
      (seat) => html`<p data-colour=${seat.colour} .style=${`--rank: ${ranked.indexOf(seat)}`}>
        ${nameTag(seats, seat.id)}${raceTrack(seat.points, rules)}
      </p>`,
    )}
  </div>`;
}
