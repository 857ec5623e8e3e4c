// The daily five in words: what gave a bid away, and the line to share.

import { isolate } from "../table/narration.js";
import { listOf, percent, t } from "../words.js";
import { PUZZLES } from "./days.js";
import { standingBid } from "./sitting.js";

/** @import { Puzzle } from "../../generated/protocol.js" */

/** The rivals who bid the standing bid's face. @param {Puzzle} puzzle */
function backers(puzzle) {
  const { face } = standingBid(puzzle);
  const backs = (/** @type {number} */ id) =>
    id !== puzzle.seat && puzzle.bids.some((bid) => bid.seat === id && bid.face === face);
  return puzzle.seats.filter(({ id }) => backs(id)).map(({ name }) => isolate(name));
}

/** @param {Puzzle} puzzle */
export function giveaway(puzzle) {
  const { held, unseen } = puzzle.working;
  const { count, face } = standingBid(puzzle);
  const values = {
    ...{ held, unseen, face, needed: count - held, names: listOf(backers(puzzle)) },
    ...{ own: percent(puzzle.odds), chance: percent(puzzle.read) },
  };
  if (puzzle.lie) return t("daily-by-dice", values);
  return puzzle.odds < 0.5 ? t("daily-by-bids", values) : t("daily-by-both", values);
}

/** @param {boolean[]} results */
export const scoreOf = (results) => ({ right: results.filter(Boolean).length, of: PUZZLES });

/** The squares tell right from wrong, and never true from a lie.
 * @param {string} date @param {boolean[]} results */
export function shareLine(date, results) {
  const squares = results.map((right) => (right ? "🟩" : "⬛")).join("");
  return `${t("title")} ${date} ${squares} ${scoreOf(results).right}/${PUZZLES}`;
}
