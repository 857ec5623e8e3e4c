// The coach's reasons in words.

import { percent, t } from "./words.js";

/** One sentence for a hint, a piece of advice or a decision.
 * @param {{reason: string, params: Record<string, number | boolean>}} judged */
export const reasonText = ({ reason, params }) =>
  t(`reason-${reason}`, { ...params, chance: percent(Number(params.chance)) });
