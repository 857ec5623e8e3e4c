// A showdown as a story: the order of the cups, the count, the suspense, and who came out ahead.

import { CALL_MS, SHOWDOWN_MS, SHOWDOWN_MS_A_SEAT } from "../../generated/game.js";
import { markOf, wildFor } from "./narration.js";

/** @import { Game, Reveal, Rules, Seat } from "../../generated/protocol.js" */
/** @typedef {Pick<Game, "wild"> & {reveal: Reveal}} Revealed */

const LAST_CUP_MS = 450;
const HURRY_MS = 130;
const BREATH_MS = 750;

/** Clockwise from the seat after the bidder, so that the bidder's cup is the last.
 * @param {Reveal} reveal */
export function liftOrder({ cups, bid }) {
  const after = cups.findIndex(({ seat }) => seat === bid.seat) + 1;
  return [...cups.slice(after), ...cups.slice(0, after)];
}

/** The dice that count under the first cups, and how many dice are still covered.
 * @param {Revealed} round @param {number} lifted */
export function countAfter(round, lifted) {
  const { bid } = round.reveal;
  const cups = liftOrder(round.reveal);
  const faces = cups.slice(0, lifted).flatMap((cup) => cup.faces);
  return {
    found: faces.filter((face) => markOf(face, bid.face, wildFor(round, bid))),
    covered: cups.slice(lifted).flatMap((cup) => cup.faces).length,
  };
}

/** Whether no covered die can change the verdict.
 * @param {Reveal} reveal @param {number} found @param {number} covered */
export const isDecided = ({ call, bid }, found, covered) =>
  !covered || found + covered < bid.count || found >= bid.count + Number(call !== "liar");

/** The chance that the next cup decides it, or null if that is done. It is worked out from the dice
 * on show, as a pause that knew what the cup held would give it away.
 * @param {Revealed} round @param {number} lifted */
export function suspense(round, lifted) {
  const { reveal } = round;
  const { found, covered } = countAfter(round, lifted);
  if (isDecided(reveal, found.length, covered)) return null;
  const held = liftOrder(reveal)[lifted].faces.length;
  const each = wildFor(round, reveal.bid) && reveal.bid.face !== 1 ? 1 / 3 : 1 / 6;
  let deciding = 0;
  for (let more = 0, chance = (1 - each) ** held; more <= held; more++) {
    if (isDecided(reveal, found.length + more, covered - held)) deciding += chance;
    chance *= ((held - more) / (more + 1)) * (each / (1 - each));
  }
  return deciding;
}

/** The wait before each cup lifts, and then before the verdict. Together they fit the time that the
 * server allows a showdown. @param {Revealed} round */
export function waitsOf(round) {
  const cups = round.reveal.cups.length;
  let left = SHOWDOWN_MS + SHOWDOWN_MS_A_SEAT * cups - CALL_MS - LAST_CUP_MS;
  const step = left / (cups + 1.5);
  const waits = round.reveal.cups.map((_, lifted) => {
    const chance = suspense(round, lifted);
    const wanted = chance === null ? HURRY_MS : step + BREATH_MS * chance;
    // The call has just held the table, so the first cup needs less.
    const wait = Math.min(lifted ? wanted : wanted / 2, left - HURRY_MS * (cups - lifted - 1));
    left -= wait;
    return wait;
  });
  return [...waits, LAST_CUP_MS];
}

/** @param {Reveal} reveal */
export const callWasRight = ({ call, found, bid }) =>
  call === "liar" ? found < bid.count : found === bid.count;

/** How a seat came out of a showdown, if it had a stake in it.
 * @param {Reveal} reveal @param {Rules} rules @param {number} id @returns {"won" | "lost" | ""} */
export function fateOf(reveal, rules, id) {
  const right = callWasRight(reveal);
  const guess = reveal.guesses?.find(({ seat }) => seat === id);
  if (guess) return guess.lie === right ? "won" : "lost";
  if (id === reveal.caller) return right ? "won" : "lost";
  if (id === reveal.bid.seat && reveal.call === "liar") return right ? "lost" : "won";
  return changeOf(reveal, rules, id).good === false ? "lost" : "";
}

/** The dice or points that a seat gained, and whether it wanted to.
 * @param {Reveal} reveal @param {Rules} rules @param {number} id */
export function changeOf({ changes, points = [] }, { loss }, id) {
  const delta = [...changes, ...points].find(({ seat }) => seat === id)?.delta ?? 0;
  return { delta, good: delta ? delta > 0 === (loss !== "point") : undefined };
}

/** A revealed position with the scores from before the call, so that nothing on the page can give
 * the verdict away.
 * @template {{seats: Seat[], game: Game | null}} T @param {Seat[]} before @param {T} revealed @returns {T} */
export function withoutVerdict(before, revealed) {
  const seats = revealed.seats.map((seat) => {
    const { dice, points, place, wins } = before.find(({ id }) => id === seat.id) ?? seat;
    return { ...seat, dice, points, place, wins };
  });
  return { ...revealed, phase: "reveal", seats, game: { ...revealed.game, winners: [] } };
}
