// Chooses a bid from the ranges that the server allows.

import { markOf, wildFor } from "./narration.js";

/** @import { Legal, Raise, RaiseRange } from "../../generated/protocol.js" */
/** @import { Position, Turn } from "./position.js" */

/** The counts that may be bid on a face, if any may.
 * @param {Legal} legal @param {{face?: number, zhai?: boolean}} [bid] */
export const rangeFor = ({ raises }, { face, zhai = false } = {}) =>
  raises.find((range) => range.face === face && Boolean(range.zhai) === zhai);

/** Whether any zhai bid is legal, or with `zhai` false any ordinary one.
 * @param {Legal} legal @param {boolean} zhai */
export const offers = ({ raises }, zhai) => raises.some((range) => Boolean(range.zhai) === zhai);

/** What a tap on a face selects, if the face is open. One that can only be zhai turns zhai on.
 * @param {Legal} legal @param {number} face @param {Raise | undefined} bid the bid on the button */
export const selectFace = (legal, face, bid) =>
  [Boolean(bid?.zhai), true].map((zhai) => ({ face, zhai })).find((each) => rangeFor(legal, each));

/** An opening bid starts one below the expected count. It ignores the hand, which may be hidden.
 * @param {{wild: boolean}} round @param {Legal} legal @param {RaiseRange} range */
function openingCount(round, legal, { face, zhai }) {
  const oneIn = face !== 1 && wildFor(round, { count: 1, face, zhai }) ? 3 : 6;
  return Math.floor(legal.max_count / oneIn) - 1;
}

/** The bid on the button: the player's selection, brought within what is legal.
 * @param {Turn} turn @returns {Raise | undefined} */
export function chosenBid({ selection, game, legal }) {
  if (!legal) return undefined;
  const standing = game.bids.at(-1);
  const wanted = Boolean(selection.zhai ?? standing?.zhai);
  const zhai = offers(legal, wanted) ? wanted : !wanted;
  const preferred = [selection.face, standing?.face, 2, 3, 4, 5, 6, 1];
  const range = preferred.map((face) => rangeFor(legal, { face, zhai })).find(Boolean);
  if (!range) return undefined;
  const count = selection.count ?? (standing ? range.min : openingCount(game, legal, range));
  return {
    face: range.face,
    count: Math.min(Math.max(count, range.min), range.max),
    ...(zhai && { zhai }),
  };
}

/** Whether this bid leaves zhai. @param {Turn} turn @param {Raise} bid */
export const isFei = ({ game }, bid) => Boolean(game.bids.at(-1)?.zhai && !bid.zhai);

/** Whether the hand on show makes the standing bid true by itself.
 * @param {Pick<Turn, "hand" | "game">} turn */
export function handProvesBid({ hand, game }) {
  const bid = game.bids.at(-1);
  if (!hand || !bid) return false;
  return (
    hand.faces.filter((face) => markOf(face, bid.face, wildFor(game, bid))).length >= bid.count
  );
}

/** The read of a bid's face. A read gives a hand away, so there is none without the hand.
 * @param {Position} position @param {Raise | undefined} bid */
export const faceRead = ({ hand, read }, bid) =>
  hand && bid
    ? read?.faces.find(({ face, zhai }) => face === bid.face && zhai === Boolean(bid.zhai))
    : undefined;

/** The chance that a bid is true. @param {Position} position @param {Raise | undefined} bid */
export const chanceOf = (position, bid) => bid && faceRead(position, bid)?.chances[bid.count - 1];
