// The working behind a read: the steps from a hand to a chance.

import { t } from "../words.js";
import { chanceInWords, chanceOfBid } from "./reasons.js";

/** @import { Raise, Working } from "../../generated/protocol.js" */
/** @import { Speaker } from "./narration.js" */
/** @import { Judged } from "./reasons.js" */

/** A bid with its working, its `chance` by the read, and its chance on the seat's `own` dice.
 * @typedef {Raise & Working & {chance?: number, own?: number}} Worked */

/** An exact call's chances are not its bid's, so its reason gives them. @param {Judged} judged */
export const workedOf = (judged) =>
  /** @type {Worked} */ ({
    ...judged.params,
    chance: judged.move.type === "exact" ? undefined : chanceOfBid(judged),
    own: judged.params.chance,
  });

/** A gap this wide between the read and the dice alone needs a step that accounts for it. */
const NOTICEABLE = 0.03;

const tenths = (/** @type {number} */ dice) => Math.round(Math.abs(dice) * 10) / 10;

/** A sentence for each step. @param {Worked} worked @param {Speaker} who */
export function workingLines(worked, who) {
  const { rival, claims, chance, own = 0 } = worked;
  const [usual, shift] = [tenths(worked.usual), tenths(worked.shift)];
  // The total is of the rounded figures, so that they add up on the screen.
  const total = tenths(worked.held + usual + Math.sign(worked.shift) * shift);
  const values = { ...worked, usual, shift, total };
  const lines = [t("working-held", values)];
  if (chance === 1) return [...lines, t("reason-bid_certain", values)];
  if (chance === 0) return [...lines, t("reason-call_impossible", values)];
  lines.push(t("working-usual", values));
  if (rival != null) {
    const form = claims ? t("working-form", { ...values, ...who(rival) }) : "";
    lines.push(`${t("working-rival", who(rival))} ${form}`.trim());
  }
  if (shift) lines.push(worked.shift > 0 ? t("working-more", values) : t("working-fewer", values));
  else if (Math.abs((chance ?? own) - own) >= NOTICEABLE) lines.push(t("working-spread"));
  lines.push(t("working-total", values));
  if (chance === undefined) return lines;
  const both = { ...values, ...chanceInWords(chance), own: chanceInWords(own).chance };
  const same = both.chance === both.own;
  return [...lines, same ? t("working-chance-plain", both) : t("working-chance", both)];
}
