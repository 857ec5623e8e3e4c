// Whether mending a name would merge two people, which cannot be undone.

/** @import { Standings } from "../../generated/protocol.js" */

/** At least as forgiving as the server, so that no merge goes ahead unasked. Upper case comes
 * last because it also folds ß and the final sigma. @param {string} name */
const keyOf = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu, "")
    .toLowerCase()
    .toUpperCase();

/** The other name that `to` spells, if any.
 * @param {string} name @param {string} to @param {string[]} known */
export const mergesWith = (name, to, known) =>
  keyOf(to) === keyOf(name) ? undefined : known.find((other) => keyOf(other) === keyOf(to));

/** Rivals are known to be other people, so they are not offered.
 * @param {string} name @param {Standings} allTime */
export function mergeCandidates(name, { players }) {
  const met = players.find((player) => player.name === name)?.rivals.map(({ player }) => player);
  return players
    .filter((player, index) => !player.bot && player.name !== name && !met?.includes(index))
    .map((player) => player.name);
}
