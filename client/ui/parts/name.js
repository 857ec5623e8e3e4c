// A player's name, for places that cut it short.

import { nameParts } from "../../model/names.js";
import { html } from "../../vendor/lit-html.js";

/** @param {string} name @param {{name: string}[]} players those that it must be told from */
export function nameAmong(name, players) {
  const parts = nameParts(name, players);
  return parts.length > 1
    ? html`<bdi class="parted">${parts.map((part) => html`<span>${part}</span>`)}</bdi>`
    : html`<bdi>${name}</bdi>`;
}
