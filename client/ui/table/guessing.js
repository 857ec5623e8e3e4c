// The race's guess: true or a lie.

import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, icon } from "../parts/art.js";

/** @import { Seat } from "../../generated/protocol.js" */
/** @import { Callbacks, Position } from "../../model/table/position.js" */

/** @param {Position} position */
export const guessClock = ({ secondsLeft = null }) =>
  secondsLeft === null ? nothing : html`<b class="seconds" role="timer">${secondsLeft}</b>`;

/** The focus would show the next person what was pressed. @param {() => unknown} act */
const unmarked = (act) => (/** @type {{currentTarget: HTMLElement}} */ event) => {
  event.currentTarget.closest("section")?.focus({ preventScroll: true });
  act();
};

/** They change their meaning with the seat, so a double tap cannot guess for the next person.
 * @param {Position} position @param {Callbacks} on @param {Seat} seat */
export const guessButtons = ({ game, offline }, on, { id }) =>
  html`<p class="to-beat">${bidChip(game.bids[game.bids.length - 1])}</p>
  <div class="actions guesses">
    ${[false, true].map(
      (lie) => html`<button class="button ${lie ? "lie" : "true"}" data-keys=${lie ? "l" : "t"}
        data-meaning="guess ${game.turn} ${id}" ?disabled=${offline} @click=${unmarked(() => on.guess?.(id, lie))}>
        ${icon(lie ? "close" : "tick")}<span>${t("reveal-stamp", { met: !lie })}</span>
      </button>`,
    )}
  </div>`;
