// The games that this device is in, as far as the server knows.

import { request } from "../../net/http.js";
import { forgetRoom, markListed, ownPlayers, savedRoom, visitedRooms } from "../../net/storage.js";

/** @import { State } from "../../generated/protocol.js" */

/** @typedef {{code: string, phase: State["phase"], names: string[], club?: {name: string},
 *   tournament?: {name: string}}} Summary */

const MOST_AT_ONCE = 50;
// A room that is missing today may come back from a backup, and its token is the seat.
// A club's token is kept however old it is.
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

/** What the server is likely to list, known at once. @returns {Summary[]} */
export const expectedGames = () =>
  visitedRooms()
    .filter((code) => !savedRoom(code)?.unlisted && !savedRoom(code)?.inTournament)
    .map((code) => {
      const name = savedRoom(code)?.club;
      return { code, phase: "lobby", names: [], club: name ? { name } : undefined };
    });

/** A decided game on the ladder is found under Progress, so the home page does not fill with them.
 * @param {Summary} game */
export const belongsOnHome = ({ code, club }) => Boolean(club) || !savedRoom(code)?.settled;

/** Leaves out this device's own players, unless they are all there are. @param {Summary} game */
function byRivals(game) {
  const own = ownPlayers(game.code).map(({ name }) => name);
  const rivals = game.names.filter((name) => !own.includes(name));
  return rivals.length ? { ...game, names: rivals } : game;
}

/** Running games first, and within each kind the latest first. */
export async function lookUpGames() {
  const codes = visitedRooms();
  const rooms = codes.map((code) => ({ code, token: savedRoom(code)?.token }));
  const unasked = rooms.filter(({ code, token }) => token && !savedRoom(code)?.inTournament);
  /** @type {Summary[]} */
  const games = [];
  while (unasked.length) {
    const answer = await request("api/my-rooms", { rooms: unasked.splice(0, MOST_AT_ONCE) });
    games.push(...answer.rooms.map(byRivals));
  }
  for (const code of codes) {
    const listed = games.find((game) => game.code === code);
    const { at = 0, club } = savedRoom(code) ?? {};
    if (!listed && !club && Date.now() - at > KEEP_MS) forgetRoom(code);
    else markListed(code, Boolean(listed), listed?.club?.name);
  }
  return games.sort((a, b) => Number(a.phase === "over") - Number(b.phase === "over"));
}
