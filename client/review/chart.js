// Everyone's dice over the game.

import { isolate } from "../room/narration.js";
import { html, nothing, svg } from "../vendor/lit-html.js";
import { EMBLEMS } from "../views/art.js";
import { nameTag } from "../views/round.js";
import { words } from "../words.js";

/** @import { Analysed } from "./summary.js" */

const WIDTH = 360;

const EDGE = { left: 22, right: 14, top: 16, bottom: 34 };
const MOST_LABELS = 10;
const MOST_MARKS = 12;

/** @param {Analysed} game @param {number} [current] the round to point out, from 0 */
export function chart({ record, review }, current, height = 220) {
  const rounds = review.rounds.length;
  const most = record.rules.dice;
  const step = (WIDTH - EDGE.left - EDGE.right) / rounds;
  const x = (/** @type {number} */ round) => EDGE.left + round * step;
  const y = (/** @type {number} */ dice) =>
    EDGE.top + (1 - dice / most) * (height - EDGE.top - EDGE.bottom);
  const upTo = (/** @type {number} */ last) => [...Array(last + 1).keys()];
  const labelled = upTo(rounds).filter((n) => n && n % Math.ceil(rounds / MOST_LABELS) === 0);

  const lines = review.players.map(({ seat, dice }, index, all) => {
    const { colour = 0, name = "" } = record.seats.find(({ id }) => id === seat) ?? {};
    // Lines are set a little apart, or equal counts would hide each other.
    const shift = (index - (all.length - 1) / 2) * Math.min(4, 20 / all.length);
    const counts = dice.includes(0) ? dice.slice(0, dice.indexOf(0) + 1) : dice;
    const points = counts.map((count, round) => `${x(round)} ${y(count) + shift}`);
    const marked = points.filter(
      (_, at) => at === points.length - 1 || (at && counts[at] !== counts[at - 1]),
    );
    const scale = rounds > MOST_MARKS ? 0.5 : 0.65;
    return {
      story: words.review.line(isolate(name), counts),
      drawing: svg`<g data-colour=${colour}>
        <path class="line" d="M${points.join("L")}" />
        ${marked.map((point) => svg`<path class="point" d=${EMBLEMS[colour]} transform="translate(${point}) scale(${scale})" />`)}
      </g>`,
    };
  });

  return html`<section class="card chart">
    <h2>${words.review.chart}</h2>
    <svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${lines.map(({ story }) => story).join(" ")}>
      ${current === undefined ? nothing : svg`<rect x=${x(current)} y="2" width=${step} height=${y(0) + 10} rx="4" />`}
      ${upTo(most).map(
        (dice) => svg`<path class="grid" d="M${EDGE.left} ${y(dice)}H${WIDTH - EDGE.right}" />
          <text x="7" y=${y(dice) + 4}>${dice}</text>`,
      )}
      ${labelled.map((round) => svg`<text x=${x(round - 0.5)} y=${height - 6}>${round}</text>`)}
      ${lines.map(({ drawing }) => drawing)}
    </svg>
    <p class="legend">${review.players.map(({ seat }) => nameTag(record.seats, seat))}</p>
  </section>`;
}
