// What this browser keeps about a club, and the key in an organiser's link.

import { RoomSocket } from "../net/socket.js";
import { noteVisit, visitTo } from "../net/storage.js";

/** @import { Seat, State } from "../generated/protocol.js" */
/** @import { Refusal } from "../net/refusal.js" */
/** @import { Listener } from "../net/socket.js" */

/** A chat may leave punctuation on the end of a link. @param {string} text */
export const organiserKeyIn = (text) => /#organiser=([\w-]{1,64})/.exec(text)?.[1];

/** How a session opens its socket when it comes from an organiser's link.
 * @param {string} code @param {string | undefined} key @param {(refusal?: Refusal) => void} report */
export function openingWithKey(code, key, report) {
  const onKeyAnswer = (/** @type {Refusal | undefined} */ refusal) => {
    key = undefined;
    report(refusal);
  };
  return (/** @type {Listener} */ listener, /** @type {string | undefined} */ claim) =>
    new RoomSocket(code, false, { ...listener, onKeyAnswer }, claim, key);
}

/** Keeps the club's name, and the names to offer next time. Any room may yet become a club.
 * @param {State} state @param {Seat[]} mine */
export function noteClub({ code, game, table, you }, mine) {
  const { club, key, names } = visitTo(code) ?? {};
  // People sit down and leave one at a time, so only a game shortens the list.
  const whole = mine.length && (game || mine.length >= (names?.length ?? 0));
  const now = {
    club: table.club?.name,
    // A device loses the role when another replaces the link.
    key: you.organiser ? key : undefined,
    names: whole ? mine.map(({ name }) => name) : names,
  };
  if (JSON.stringify(now) !== JSON.stringify({ club, key, names })) noteVisit(code, now);
}
