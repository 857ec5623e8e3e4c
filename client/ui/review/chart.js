// The game's course: a row for each player, with a stack for each round. A stack is the dice that
// the round began with, or under points the points that it ended with.

import { playsForPoints } from "../../model/rules.js";
import { isolate } from "../../model/table/narration.js";
import { seriesOf, t } from "../../model/words.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { nameTag } from "../parts/round.js";

/** @import { PlayerReview } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */

/** @param {Analysed} game @param {PlayerReview} player
 * @param {number} current the round to point out, from 0 */
function bars({ record, review }, { seat, dice, points }, current) {
  const rounds = review.rounds.length;
  const forPoints = playsForPoints(record.rules);
  // A race can be won with more points than its goal.
  const scores = review.players.flatMap((player) => player.points);
  const most = forPoints ? Math.max(record.rules.points, ...scores) : record.rules.dice;
  const { colour = 0, name = "" } = record.seats.find(({ id }) => id === seat) ?? {};
  const untilOut = dice.includes(0) ? dice.slice(0, dice.indexOf(0) + 1) : dice;
  const counts = forPoints ? points.slice(1) : untilOut;
  const stacks = counts.slice(0, rounds).map((count, round) => `M${round + 0.5} ${most}v${-count}`);
  return html`<svg class="bars" data-colour=${colour} viewBox="0 0 ${rounds} ${most}"
    preserveAspectRatio="none" role="img" aria-label=${t("review-line", { name: isolate(name), counts: seriesOf(counts) })}>
    <rect x=${current} width="1" height=${most} />
    ${counts.some(Boolean) ? svg`<path class="line" d=${stacks.join("")} />` : nothing}
  </svg>`;
}

/** @param {Analysed} game */
const axis = ({ review: { rounds } }) =>
  html`<p class="axis" aria-hidden="true">
    ${[...new Set([1, rounds.length])].map((round) => html`<span>${t("play-round", { round })}</span>`)}
  </p>`;

/** @param {Analysed} game @param {number} current the round to point out, from 0 */
export const chart = (game, current) =>
  html`<section class="card chart">
    <h2>${t("review-chart", game.record.rules)}</h2>
    <ul>
      ${game.review.players.map(
        (player) =>
          html`<li>${nameTag(game.record.seats, player.seat)}${bars(game, player, current)}</li>`,
      )}
    </ul>
    ${axis(game)}
  </section>`;
