// The rivals whom this browser has beaten, and who is next.

import { LEVELS } from "../../generated/game.js";
import { RUNGS } from "../../generated/ladder.js";
import { read, write } from "../../net/storage.js";
import { tallyAgainst } from "../progress/history.js";
import { t } from "../words.js";

/** @import { Level } from "../../generated/protocol.js" */

/** @typedef {(typeof RUNGS)[number]} Rung */

const WINS = "progress:ladder";

/** `unaided` says that one of the wins took no hint. @param {Rung} rung */
export function standingOn({ rival }) {
  const { wins, unaided } = read(WINS)?.[rival] ?? {};
  const whole = Number.isInteger(wins) && wins > 0;
  return { wins: whole ? /** @type {number} */ (wins) : 0, unaided: whole && unaided === true };
}

/** @param {Rung} rung @param {boolean} hinted */
export function noteWin(rung, hinted) {
  const all = Object.fromEntries(RUNGS.map((each) => [each.rival, standingOn(each)]));
  const { wins, unaided } = all[rung.rival];
  write(WINS, { ...all, [rung.rival]: { wins: wins + 1, unaided: unaided || !hinted } });
}

export const clearLadder = () => write(WINS, null);

/** @param {Rung} rung */
const isBeaten = (rung) => standingOn(rung).wins > 0;

export const hasClimbed = () => RUNGS.some(isBeaten);

/** The record against a level includes the ladder's wins, so they are taken off. @param {Level} level */
const beatenElsewhere = (level) =>
  tallyAgainst(level).won >
  RUNGS.reduce((sum, rung) => sum + (rung.level === level ? standingOn(rung).wins : 0), 0);

/** The highest rung that may be played. A level beaten in any other game opens all of its rungs. */
function highestOpen() {
  const strongest = LEVELS.map(beatenElsewhere).lastIndexOf(true);
  const passed = RUNGS.map((rung) => isBeaten(rung) || LEVELS.indexOf(rung.level) <= strongest);
  return Math.min(passed.lastIndexOf(true) + 1, RUNGS.length - 1);
}

/** @param {Rung} rung */
export const isOpen = (rung) => RUNGS.indexOf(rung) <= highestOpen();

/** Once the top is beaten, any rival who was passed over comes next. */
export function nextRung() {
  const highest = RUNGS[highestOpen()];
  return (isBeaten(highest) && RUNGS.find((rung) => !isBeaten(rung))) || highest;
}

/** As in "Rival 5 of 12 · Hard · No wilds". @param {Rung} rung */
export function rungFacts(rung) {
  const place = t("ladder-place", { number: RUNGS.indexOf(rung) + 1, of: RUNGS.length });
  const rules = rung.preset === "classic" ? [] : [t(`preset-${rung.preset}`)];
  return [place, t(`level-${rung.level}`), ...rules].join(" · ");
}

/** The rung's own rival and then the others, in the order of their seats. @param {Rung} rung */
export const botsOn = ({ rival, others }) =>
  [rival, ...others].flatMap((name) => RUNGS.filter((rung) => rung.rival === name));
