// Whether renaming somebody would merge two people, which cannot be undone.

import { nameKey } from "../name-key.js";

/** @import { Standings } from "../../generated/protocol.js" */

/** The other person's name that `to` spells, if any.
 * @param {string} name @param {string} to @param {{name: string, bot?: unknown}[]} known */
export const mergesWith = (name, to, known) =>
  nameKey(to) === nameKey(name)
    ? undefined
    : known.find((other) => !other.bot && nameKey(other.name) === nameKey(to))?.name;

/** Two names that have played in one game are two people, so such a name is not offered.
 * @param {string} name @param {Standings} allTime */
export function mergeCandidates(name, { players }) {
  const own = players.find((player) => !player.bot && player.name === name);
  const met = own?.rivals.map(({ player }) => player);
  return players
    .filter((player, index) => !player.bot && player.name !== name && !met?.includes(index))
    .map((player) => player.name);
}
