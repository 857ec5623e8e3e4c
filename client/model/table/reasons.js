// The coach's reasons in words.

import { percent, t } from "../words.js";

/** A chance as a sentence says it, in words where a label has "<" or ">". @param {number} share */
export function chanceInWords(share) {
  const label = percent(share);
  if (label === t("percent-almost-none")) return { chance: t("coach-almost-none"), slim: true };
  return { chance: label === t("percent-almost-all") ? t("coach-almost-all") : label, slim: false };
}

/** One sentence for a hint, a piece of advice or a decision.
 * @param {{reason: string, params: Record<string, number | boolean>}} judged */
export const reasonText = ({ reason, params }) =>
  t(`reason-${reason}`, { ...params, ...chanceInWords(Number(params.chance)) });
