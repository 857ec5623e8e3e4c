// Chooses what is worth telling of a finished game: how it went, and how it ended.

import { callWasRight } from "../table/showdown.js";

/** @import { GameRecord, Round } from "../../generated/protocol.js" */

export const STORY_KINDS = /** @type {const} */ ([
  "comeback",
  "brink",
  "overtook",
  "flawless",
  "no_points",
  "streak",
  "last_dice",
  "duel",
  "length",
  "bluff_caught",
  "bluff_true",
  "call_right",
  "bid_held",
  "exact_right",
  "exact_wrong",
  "guess_right",
]);

/** One sentence. `seat` is whom it is about, and `values` are its message's other variables.
 * @typedef {{kind: typeof STORY_KINDS[number], seat?: number, values?: object}} Line */

const SHORTEST_STREAK = 3;
const SHORTEST_DUEL = 3;
const SMALLEST_GAP = 3;
/** As in the review, a bluff is a bid that was less likely than not. */
const BLUFF_BELOW = 0.5;

/** A record stops at a limit, and one that lacks the last rounds can tell only their number.
 * @param {GameRecord} record @param {number} played how many rounds the game had
 * @returns {Line[]} */
export function storyOf(record, played) {
  /** @type {Line} */
  const length = { kind: "length", values: { rounds: played } };
  const last = record.rounds[played - 1];
  if (!last) return [length];
  if (record.rules.loss === "race") {
    return [
      overtook(record) ?? streak(record) ?? length,
      winningGuess(record, last) ?? ending(record, last),
    ];
  }
  const comeback = record.rules.loss === "point" ? backFromBrink(record) : backFromOneDie(record);
  const course = comeback ?? flawless(record) ?? streak(record) ?? duel(record, last) ?? length;
  return [course, ending(record, last)];
}

/** With one life to lose, every win would be both flawless and a comeback.
 * @param {GameRecord} record */
const notableWinners = ({ rules, winners }) =>
  (rules.loss === "point" ? rules.points : rules.dice) > 1 ? winners : [];

/** The winner was down to one die while a rival had more.
 * @param {GameRecord} record @returns {Line | undefined} */
function backFromOneDie(record) {
  const [seat] = notableWinners(record);
  for (const { reveal } of record.rounds) {
    const held = reveal.cups.find((cup) => cup.seat === seat)?.faces.length;
    const rivals = reveal.cups.filter((cup) => cup.seat !== seat).map((cup) => cup.faces.length);
    if (held === 1 && Math.max(...rivals) > 1) {
      return { kind: "comeback", seat, values: { dice: rivals.reduce((sum, dice) => sum + dice) } };
    }
  }
}

/** A winner was one point from the limit while a rival had fewer.
 * @param {GameRecord} record @returns {Line | undefined} */
function backFromBrink(record) {
  const points = new Map(record.seats.map(({ id }) => [id, 0]));
  const brink = record.rules.points - 1;
  for (const { reveal } of record.rounds) {
    const seat = notableWinners(record).find((id) => points.get(id) === brink);
    if (seat !== undefined && Math.min(...points.values()) < brink) return { kind: "brink", seat };
    for (const { seat, delta } of reveal.points ?? []) {
      points.set(seat, (points.get(seat) ?? 0) + delta);
    }
  }
}

/** The furthest that a race's winner was behind the leader.
 * @param {GameRecord} record @returns {Line | undefined} */
function overtook({ winners: [seat], rounds }) {
  /** @type {Map<number, number>} */
  const scores = new Map();
  let points = 0;
  for (const { reveal } of rounds) {
    for (const { seat, delta } of reveal.points ?? []) {
      scores.set(seat, (scores.get(seat) ?? 0) + delta);
    }
    points = Math.max(points, Math.max(...scores.values()) - (scores.get(seat) ?? 0));
  }
  return points >= SMALLEST_GAP ? { kind: "overtook", seat, values: { points } } : undefined;
}

/** @param {GameRecord} record @param {Round} last @returns {Line | undefined} */
function winningGuess({ winners: [seat] }, { reveal }) {
  const guess = reveal.guesses?.find((each) => each.seat === seat);
  return guess?.lie === callWasRight(reveal) ? { kind: "guess_right", seat } : undefined;
}

/** At a big table many take no point, so it is a feat only for one winner alone.
 * @param {GameRecord} record @returns {Line | undefined} */
function flawless(record) {
  const losses = record.rounds.flatMap(({ reveal }) => [
    ...reveal.changes.filter(({ delta }) => delta < 0),
    ...(reveal.points ?? []).filter(({ delta }) => delta > 0),
  ]);
  const unhurt = notableWinners(record).filter((id) => !losses.some(({ seat }) => seat === id));
  if (unhurt.length !== 1) return undefined;
  return { kind: record.rules.loss === "point" ? "no_points" : "flawless", seat: unhurt[0] };
}

/** A winner's longest run of right calls. The record does not say when a stand-in took over, so
 * the calls of a seat whose player left are nobody's.
 * @param {GameRecord} record @returns {Line | undefined} */
function streak({ seats, winners, rounds }) {
  let best = { seat: -1, calls: 0 };
  for (const { id } of seats.filter(({ id, left }) => winners.includes(id) && !left)) {
    let calls = 0;
    for (const { reveal } of rounds.filter(({ reveal }) => reveal.caller === id)) {
      calls = callWasRight(reveal) ? calls + 1 : 0;
      if (calls > best.calls) best = { seat: id, calls };
    }
  }
  const { seat, calls } = best;
  return calls >= SHORTEST_STREAK ? { kind: "streak", seat, values: { calls } } : undefined;
}

/** @param {GameRecord} record @param {Round} last @returns {Line | undefined} */
function duel({ rules, seats, rounds }, last) {
  const oneEach = last.reveal.cups.every(({ faces }) => faces.length === 1);
  if (oneEach && rules.dice > 1) return { kind: "last_dice" };
  const fought = rounds.filter(({ reveal }) => reveal.cups.length === 2).length;
  if (seats.length === 2 || fought < SHORTEST_DUEL) return undefined;
  return { kind: "duel", values: { rounds: fought } };
}

/** @param {GameRecord} record @param {Round} last @returns {Line} */
function ending({ last_read }, { reveal }) {
  const { call, caller, bid } = reveal;
  const values = { count: bid.count, face: bid.face, zhai: Boolean(bid.zhai) };
  const right = callWasRight(reveal);
  const bluff = last_read !== null && last_read < BLUFF_BELOW;
  if (call !== "liar") return { kind: right ? "exact_right" : "exact_wrong", seat: caller, values };
  if (right) return { kind: bluff ? "bluff_caught" : "call_right", seat: caller, values };
  return { kind: bluff ? "bluff_true" : "bid_held", seat: bid.seat, values };
}
