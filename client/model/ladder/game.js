// A game on the ladder: whether it still is one, and what its end means.

import { RUNGS } from "../../generated/ladder.js";
import { savedRoom, saveRoom } from "../../net/storage.js";
import { botsOn, noteWin } from "./ladder.js";

/** @import { State } from "../../generated/protocol.js" */
/** @import { Rung } from "./ladder.js" */

/** The rung that a room was made for. @param {string} code */
export const rungIn = (code) => RUNGS.find(({ rival }) => rival === savedRoom(code)?.rival);

/** A host can change a bot's level during a game, or let a stand-in play.
 * @param {Rung} rung @param {State} state */
function isAsDealt(rung, { game, seats: [player, ...bots] }) {
  const dealt = botsOn(rung).map(({ rival, level }) => [rival, level]);
  const seated = bots.map(({ character, bot }) => [character, bot]);
  return game?.number === 1 && !player.stand_in && `${seated}` === `${dealt}`;
}

/** Notes a win, once. A room that has been changed, or has moved on, becomes an ordinary one.
 * @param {State} state */
export function noteClimb(state) {
  const { code, game, seats, you } = state;
  const rung = rungIn(code);
  if (!rung) return;
  if (!isAsDealt(rung, state)) return saveRoom(code, { rival: undefined, settled: undefined });
  const [{ id, place }] = seats;
  const { settled, hinted = false } = savedRoom(code) ?? {};
  if (settled || !place || !you.seats.includes(id)) return;
  saveRoom(code, { settled: true });
  if (game?.winners.includes(id)) noteWin(rung, hinted);
}
