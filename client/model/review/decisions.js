// What the review picks out of a game's decisions, and says of them.

import { callName } from "../table/narration.js";
import { chanceInWords, figuresOf, reasonText } from "../table/reasons.js";
import { t } from "../words.js";

/** @import { Decision, GameRecord, Moment, Move, Review } from "../../generated/protocol.js" */
/** @import { Analysed } from "../rooms.js" */
/** @import { Speaker } from "../table/narration.js" */

const COSTLIEST = 3;
const NAMING_THE_ANSWER = ["raised_instead", "raised_over_impossible", "exact_instead"];

/** @param {Review} review @param {Moment} moment */
export const decisionAt = (review, { round, decision }) => review.rounds[round].decisions[decision];

/** By the read, and so not the decision's `bluff`, which goes by the seat's dice alone.
 * @param {{move: Move, read: number}} made */
export const isBluff = ({ move, read }) => move.type === "bid" && read < 0.5;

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
  const decision = decisionAt(review, moment);
  const { seat, move } = decision;
  const bluff = isBluff(decision);
  if (move.type === "bid") return t("review-bid", { ...who(seat), ...move, bluff });
  const { bid } = record.rounds[moment.round].reveal;
  return t("review-called", {
    ...bid,
    ...who(seat),
    move: move.type,
    call: callName(move.type, record.rules),
  });
}

/** A highlight: who did what, at what chance, and whether it lost the round.
 * @param {Analysed} game @param {Moment} moment @param {Speaker} who */
export function momentText(game, moment, who) {
  const { decisions } = game.review.rounds[moment.round];
  const { move, read, right, grade } = decisions[moment.decision];
  const call = decisions[decisions.length - 1];
  const caught =
    moment.decision === decisions.length - 2 && call.move.type === "liar" && call.right;
  const lost = move.type === "bid" ? caught : !right;
  return [
    story(game, moment, who),
    t("review-moment-odds", { move: move.type, ...chanceInWords(read) }),
    ...(lost && grade === "good" ? [t("review-moment-lost")] : []),
  ].join(" ");
}

/** The reason, short of saying what to do instead. @param {Decision} decision */
export function reasonWithoutAnswer(decision) {
  if (!NAMING_THE_ANSWER.includes(decision.reason)) return reasonText(decision);
  return t("review-better-move", figuresOf(decision));
}

/** The strongest rival that learns from a player's bids. @param {GameRecord} record
 * @param {number} seat */
export const readerOf = ({ seats }, seat) =>
  ["master", "expert"].find((level) => seats.some(({ id, bot }) => id !== seat && bot === level));
