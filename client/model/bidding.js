// Chooses a bid from the ranges that the server allows.

/** @import { Legal, Raise } from "../generated/protocol.js" */
/** @import { Playing } from "./session.js" */

/** The counts that may be bid on a face, if any may. @param {Legal} legal @param {number} [face] */
export const rangeFor = ({ raises }, face) => raises.find((range) => range.face === face);

/** The bid on the button: the player's selection, brought within what is legal.
 * @param {Playing} session @param {Legal} legal @returns {Raise | undefined} */
export function chosenBid({ selection, state }, legal) {
  const preferred = [selection.face, state.game.bids.at(-1)?.face, 2, 3, 4, 5, 6, 1];
  const range = preferred.map((face) => rangeFor(legal, face)).find(Boolean);
  if (!range) return undefined;
  return {
    face: range.face,
    count: Math.min(Math.max(selection.count ?? 0, range.min), range.max),
  };
}
