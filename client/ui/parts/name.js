// A player's name, for places that cut it short.

import { nameParts } from "../../model/names.js";
import { isolate, speakerFor } from "../../model/table/narration.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Who } from "../../model/table/narration.js" */
/** @import { Position } from "../../model/table/position.js" */

/** @param {string} name @param {{name: string}[]} players those that it must be told from */
export function nameAmong(name, players) {
  const parts = nameParts(name, players);
  return parts.length > 1
    ? html`<bdi class="parted">${parts.map((part) => html`<span>${part}</span>`)}</bdi>`
    : html`<bdi>${name}</bdi>`;
}

/** A line about a player, in which the name can be cut short by itself. Cutting the whole line
 * would take the start off a name that is written the other way.
 * @param {Position} position @param {number} id @param {(who: Who) => string} word */
export function lineAbout(position, id, word) {
  const { seats } = position;
  const name = seats.find((seat) => seat.id === id)?.name ?? "";
  const [before, after] = word(speakerFor(position)(id)).split(isolate(name));
  return after === undefined ? before : html`${before}${nameAmong(name, seats)}${after}`;
}
