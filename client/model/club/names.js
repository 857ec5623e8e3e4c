// The names that someone arriving at a club is offered.

import { request } from "../../net/http.js";
import { savedRoom } from "../../net/storage.js";
import { nameKey } from "../name-key.js";

/** @import { Standings, State } from "../../generated/protocol.js" */

/** The people who have played in a club, most games first. @param {string} code */
export async function loadMembers(code) {
  /** @type {Standings} */
  const { players } = await request(`api/rooms/${code}/standings?period=all`);
  return players
    .filter(({ bot }) => !bot)
    .sort((a, b) => b.games - a.games)
    .map(({ name }) => name);
}

/** @param {string[]} names */
function among(names) {
  const keys = new Set(names.map(nameKey));
  return (/** @type {string} */ name) => keys.has(nameKey(name));
}

/**
 * `own` are this device's names, `others` the rest of the club, and `draft` starts the field.
 * @param {State} state @param {string[] | null} members null if they could not be fetched
 * @param {string} usual the name that this browser last sat down under, anywhere
 */
export function namesOnOffer({ code, seats, table }, members, usual) {
  const { names, recorded, alone } = savedRoom(code) ?? {};
  const remembered = Array.isArray(names) ? names : [];
  const seated = among([...seats, ...table.waiting].map(({ name }) => name));
  const mine = among(remembered);
  // A name that finished a game among people is in the standings, unless it was renamed or merged.
  const known =
    members && recorded && !alone
      ? remembered.flatMap((name) => members.filter(among([name])))
      : remembered;
  const own = known.filter((name) => !seated(name));
  const others = (members ?? []).filter((name) => !mine(name) && !seated(name));
  const listed = among([...remembered, ...(members ?? [])]);
  return { own, others, draft: listed(usual) ? "" : usual };
}
