// Whether mending a name would merge two people, which cannot be undone.

import { nameKey } from "../name-key.js";

/** @import { Standings } from "../../generated/protocol.js" */

/** The other name that `to` spells, if any.
 * @param {string} name @param {string} to @param {string[]} known */
export const mergesWith = (name, to, known) =>
  nameKey(to) === nameKey(name) ? undefined : known.find((other) => nameKey(other) === nameKey(to));

/** Rivals are known to be other people, so they are not offered.
 * @param {string} name @param {Standings} allTime */
export function mergeCandidates(name, { players }) {
  const met = players.find((player) => player.name === name)?.rivals.map(({ player }) => player);
  return players
    .filter((player, index) => !player.bot && player.name !== name && !met?.includes(index))
    .map((player) => player.name);
}
