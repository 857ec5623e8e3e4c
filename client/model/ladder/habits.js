// A rival's habit in words, and where it showed in a game.

import { CAST } from "../../generated/game.js";
import { request } from "../../net/http.js";
import { percent, t } from "../words.js";

/** @import { Tell, Tells } from "../../generated/protocol.js" */
/** @import { Rung } from "./ladder.js" */

const RIVALS_SEAT = 1;

/** @param {Rung} rung */
export const habitOf = ({ habit }) => t(`trait-${habit}`);

/** The clearest showing of the rival's habit, if there was one. @param {string} code @param {Rung} rung */
export async function loadTell(code, { habit }) {
  /** @type {Tells} */
  const { tells } = await request(`api/rooms/${code}/games/1/tells`);
  return tells.find(({ seat, trait }) => seat === RIVALS_SEAT && trait === habit) ?? null;
}

/** @param {Rung} rung @param {Tell} tell */
export const tellText = ({ rival }, { trait, round, bid, held, odds }) =>
  t(`tell-${trait}`, { ...bid, name: CAST[rival], round: round + 1, held, chance: percent(odds) });

/** @param {string} code @param {Tell} tell */
export const tellAddress = (code, { round, decision }) =>
  `review/${code}/1?round=${round + 1}&move=${decision + 1}`;
