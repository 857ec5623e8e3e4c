// Which cups a seat can have, and the ones that this device remembers for its people.

import { MOST_SEATS } from "../../generated/game.js";
import { nameKey } from "../name-key.js";
import { recall, remember } from "../preferences.js";

/** @import { Seat, State } from "../../generated/protocol.js" */
/** @import { Joined } from "./session.js" */

/** @typedef {"colour" | "emblem"} Part */
/** @typedef {{name: string, colour: number, emblem: number, alone: boolean}} SavedCup
 *   `alone` says that it was chosen for the only seat on this device. */

/** @type {Part[]} */
const PARTS = ["colour", "emblem"];
const CUPS_KEPT = 24;

/** The seats for which each session has already asked. @type {WeakMap<Joined, Set<number>>} */
const asked = new WeakMap();

/** @param {Pick<Seat, "colour" | "emblem">} seat */
export const cupOf = ({ colour, emblem }) => ({ colour, emblem: emblem ?? colour });

/** Who keeps a colour or an emblem from this device. Bots and its own seats swap theirs.
 * @param {State} state @param {Part} part @param {number} value */
export const holderOf = ({ seats, you }, part, value) =>
  seats.find((seat) => !seat.bot && seat.device !== you.device && cupOf(seat)[part] === value);

/** @param {string} a @param {string} b */
const sameName = (a, b) => nameKey(a) === nameKey(b);

/** @returns {SavedCup[]} */
function savedCups() {
  const saved = recall("cups");
  return Array.isArray(saved) ? saved.filter((cup) => typeof cup?.name === "string") : [];
}

/** @param {SavedCup} cup */
function saveCup(cup) {
  const others = savedCups().filter(({ name }) => !sameName(name, cup.name));
  remember("cups", [cup, ...others].slice(0, CUPS_KEPT));
}

/** @param {Joined} session @param {Seat} seat @param {Part} part @param {number} value */
export async function chooseCup(session, { id }, part, value) {
  if (!(await session.send({ type: "choose_cup", seat: id, [part]: value }))) return;
  const seat = session.state.seats.find((other) => other.id === id);
  if (seat) saveCup({ name: seat.name, ...cupOf(seat), [part]: value, alone: !session.shared });
}

/** The parts of its remembered cup that a seat lacks and can have.
 * @param {Joined} session @param {Seat} seat */
function wishes({ state, shared }, seat) {
  const cups = savedCups();
  // A phone's owner keeps their cup under a new name.
  const saved =
    cups.find(({ name }) => sameName(name, seat.name)) ??
    cups.find(({ alone }) => alone && !shared);
  if (!saved) return [];
  /** @param {Part} part */
  const wanted = (part, value = saved[part]) =>
    value !== cupOf(seat)[part] && value < MOST_SEATS && !holderOf(state, part, value);
  return PARTS.filter((part) => wanted(part)).map((part) => [part, saved[part]]);
}

/** Asks once for each seat, and not after the first round, when the table knows the cups.
 * @param {Joined} session */
export function askForSavedCups(session) {
  const { state } = session;
  const done = asked.get(session) ?? new Set();
  asked.set(session, done);
  for (const seat of session.mine) {
    if (done.has(seat.id)) continue;
    done.add(seat.id);
    const parts = seat.moved || (state.game?.round ?? 1) > 1 ? [] : wishes(session, seat);
    const command = { type: "choose_cup", seat: seat.id, ...Object.fromEntries(parts) };
    // Nobody tapped anything, so losing a race for a colour is not worth a message.
    if (parts.length) session.submit(command).catch(() => {});
  }
}
