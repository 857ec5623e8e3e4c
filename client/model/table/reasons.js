// The coach's reasons in words.

import { percent, t } from "../words.js";

/** @import { Advice } from "../../generated/protocol.js" */

/** A chance as a sentence says it, in words where a label has "<" or ">". @param {number} share */
export function chanceInWords(share) {
  const label = percent(share);
  if (label === t("percent-almost-none")) return { chance: t("coach-almost-none"), slim: true };
  return { chance: label === t("percent-almost-all") ? t("coach-almost-all") : label, slim: false };
}

/** @typedef {Pick<Advice, "move" | "params"> & {reason: string}} Judged */

/** A sentence speaks of the bid, so the read of a Liar call is turned round. @param {Judged} judged */
export const chanceOfBid = ({ move, params }) =>
  move.type === "liar" ? 1 - Number(params.read) : Number(params.read);

/** A reason's variables. @param {Judged} judged */
export const figuresOf = (judged) => ({
  ...judged.params,
  ...chanceInWords(chanceOfBid(judged)),
  own: chanceInWords(Number(judged.params.chance)).chance,
});

/** One sentence for a hint, a piece of advice or a decision. @param {Judged} judged */
export const reasonText = (judged) => t(`reason-${judged.reason}`, figuresOf(judged));
