// What this browser keeps about a club, and the keys in its links.

import { savedRoom, saveRoom } from "../../net/storage.js";

/** @import { Seat, State } from "../../generated/protocol.js" */

// A chat may escape the # of a link, or leave punctuation on its end.
const KEY = /(?:#|%23)(invite|organiser)(?:=|%3D)([\w-]{1,64})/i;

/** The key in a link or a pasted message, and the rest, which is all that a request may carry.
 * @param {string} text */
export function splitKey(text) {
  const [found = "", kind = "", key = ""] = KEY.exec(text) ?? [];
  return { kind: kind.toLowerCase(), key, rest: found ? text.replace(found, " ") : text };
}

/** The end of a club's link. Other rooms have none. @param {string} code */
export function inviteFragment(code) {
  const invite = savedRoom(code)?.invite;
  return invite ? `#invite=${invite}` : "";
}

/** Saves the club's name and key, and the names to offer next time.
 * The names are saved for every room, as any may become a club.
 * @param {State} state @param {Seat[]} mine */
export function noteClub({ code, game, seats, table, you }, mine) {
  const { club, invite, key, names, alone } = savedRoom(code) ?? {};
  // People sit down and leave one at a time, so only a game shortens the list.
  const whole = mine.length && (game || mine.length >= (names?.length ?? 0));
  const now = {
    club: table.club?.name,
    invite: table.club?.invite ?? undefined,
    // The key is dropped when this device is no longer an organiser.
    key: you.organiser ? key : undefined,
    names: whole ? mine.map(({ name }) => name) : names,
    alone: game && mine.length ? seats.filter(({ bot }) => !bot).length < 2 : alone,
  };
  if (JSON.stringify(now) !== JSON.stringify({ club, invite, key, names, alone }))
    saveRoom(code, now);
}
