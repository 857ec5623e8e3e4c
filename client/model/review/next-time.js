// One thing for a player who lost to do differently.

import { chanceInWords } from "../table/reasons.js";
import { t } from "../words.js";
import { decisionAt, isBluff, momentsOf } from "./decisions.js";

/** @import { Decision, Review } from "../../generated/protocol.js" */

/** @param {Decision} slip */
function tipFor({ move, advice }) {
  if ([move.type, advice.move.type].includes("exact")) return t("next-time-exact");
  if (move.type === "liar") return t("next-time-raise");
  return advice.move.type === "liar" ? t("next-time-call") : t("next-time-bid");
}

/** The tip for the kind of slip that cost the seat most, and then its worst example.
 * @param {Review} review @param {number} seat @returns {string[]} none if the seat never moved */
export function nextTime(review, seat) {
  const own = momentsOf(review, seat).map((at) => ({ ...decisionAt(review, at), round: at.round }));
  if (!own.length) return [];
  const slips = own.filter(({ grade }) => grade !== "good");
  if (!slips.length) return [own.some(isBluff) ? t("next-time-nothing") : t("next-time-bluff")];
  const costOfKind = (/** @type {Decision} */ slip) =>
    slips.reduce((sum, each) => sum + (tipFor(each) === tipFor(slip) ? each.cost : 0), 0);
  const [worst] = slips.sort((a, b) => costOfKind(b) - costOfKind(a) || b.cost - a.cost);
  const [made, better] = [worst, worst.advice].map(({ read }) => chanceInWords(read).chance);
  return [tipFor(worst), t("next-time-example", { round: worst.round + 1, made, better })];
}
