// A player's name, for places that cut it short.

import { nameParts } from "../../model/names.js";
import { isolate, speakerFor } from "../../model/narration.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Joined } from "../../model/session.js" */

/** @param {string} name @param {{name: string}[]} players those that it must be told from */
export function nameAmong(name, players) {
  const parts = nameParts(name, players);
  return parts.length > 1
    ? html`<bdi class="parted">${parts.map((part) => html`<span>${part}</span>`)}</bdi>`
    : html`<bdi>${name}</bdi>`;
}

/** A line about a player, in which the name can be cut short by itself. Cutting the whole line
 * would take the start off a name that is written the other way.
 * @param {string} message @param {Joined} session @param {number} id */
export function lineAbout(message, session, id) {
  const { seats } = session.state;
  const name = seats.find((seat) => seat.id === id)?.name ?? "";
  const [before, after] = t(message, speakerFor(session)(id)).split(isolate(name));
  return after === undefined ? before : html`${before}${nameAmong(name, seats)}${after}`;
}
