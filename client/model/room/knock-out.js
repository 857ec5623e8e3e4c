// A table does not wait for a player who is out, so their own page holds that reveal for them.

/** @import { Seat, State } from "../../generated/protocol.js" */

/** Whether this state's reveal puts the last of these seats out of a game that goes on.
 * @param {State} state @param {Seat[]} mine */
export function knocksOut({ phase, game }, mine) {
  const played = mine.some(({ id }) => game?.reveal?.cups.some(({ seat }) => seat === id));
  return phase === "reveal" && played && mine.every(({ dice }) => !dice);
}

/** The latest state with the shown reveal still on the table, unless the game needs this page.
 * @param {State} shown @param {State} latest @returns {State} */
export function keepReveal({ game, seats }, latest) {
  const playing = latest.seats.some(({ id, dice }) => dice && latest.you.seats.includes(id));
  if (!game || game.number !== latest.game?.number || latest.phase === "over" || playing) {
    return latest;
  }
  return {
    ...latest,
    phase: "reveal",
    game: { ...game, due_in_ms: null },
    seats: latest.seats.map((seat, index) => ({ ...seat, dice: seats[index].dice })),
  };
}
