// What the review picks out of a game's decisions, and says of them.

import { callName } from "../table/narration.js";
import { chanceInWords, reasonText } from "../table/reasons.js";
import { t } from "../words.js";

/** @import { Decision, GameRecord, Moment, Option, Review } from "../../generated/protocol.js" */
/** @import { Analysed } from "../rooms.js" */
/** @import { Speaker } from "../table/narration.js" */

const COSTLIEST = 3;
const MOST_OPTIONS = 4;
const LEAST_SHARE = 0.03;
const NAMING_THE_ANSWER = ["raised_instead", "raised_over_impossible", "exact_instead"];

/** @param {Review} review @param {Moment} moment */
export const decisionAt = (review, { round, decision }) => review.rounds[round].decisions[decision];

/** @param {Review} review @param {number} seat @returns {Moment[]} */
export const momentsOf = (review, seat) =>
  review.rounds.flatMap(({ decisions }, round) =>
    decisions.flatMap((each, decision) => (each.seat === seat ? [{ round, decision }] : [])),
  );

/** A good move is never among them. @param {Review} review @param {number} seat */
export const costliest = (review, seat) =>
  momentsOf(review, seat)
    .filter((moment) => decisionAt(review, moment).grade !== "good")
    .sort((a, b) => decisionAt(review, b).cost - decisionAt(review, a).cost)
    .slice(0, COSTLIEST);

/** The place that `?round=&move=` names, both counted from 1. A decision of -1 is none.
 * @param {Review} review @param {string} search @returns {Moment} */
export function linkedMoment({ rounds }, search) {
  const query = new URLSearchParams(search);
  const [round, decision] = ["round", "move"].map((name) => Number(query.get(name)) - 1);
  if (!rounds[round]) return { round: 0, decision: -1 };
  return { round, decision: rounds[round].decisions[decision] ? decision : -1 };
}

/** Who did what, as in "Ann called Liar on four 5s."
 * @param {Analysed} game @param {Moment} moment @param {Speaker} who */
export function story({ record, review }, moment, who) {
  const { seat, move, bluff } = decisionAt(review, moment);
  if (move.type === "bid") return t("review-bid", { ...who(seat), ...move, bluff });
  const { bid } = record.rounds[moment.round].reveal;
  return t("review-called", {
    ...bid,
    ...who(seat),
    move: move.type,
    call: callName(move.type, record.rules),
  });
}

/** The reason, short of saying what to do instead. @param {Decision} decision */
export function reasonWithoutAnswer(decision) {
  const { reason, params } = decision;
  if (!NAMING_THE_ANSWER.includes(reason)) return reasonText(decision);
  return t("review-better-move", { ...params, ...chanceInWords(Number(params.chance)) });
}

/** Master's likeliest moves, and the share that is left for all the others.
 * @param {Option[]} options */
export function mainOptions(options) {
  const main = options.filter(
    ({ chance }, index) => index === 0 || (index < MOST_OPTIONS && chance >= LEAST_SHARE),
  );
  return { main, rest: options.slice(main.length).reduce((sum, { chance }) => sum + chance, 0) };
}

/** The strongest rival that learns from a player's bids. @param {GameRecord} record
 * @param {number} seat */
export const readerOf = ({ seats }, seat) =>
  ["master", "expert"].find((level) => seats.some(({ id, bot }) => id !== seat && bot === level));
