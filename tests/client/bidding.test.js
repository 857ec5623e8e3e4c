import assert from "node:assert/strict";
import { test } from "node:test";
import { chanceOf, chosenBid, selectFace } from "../../client/model/table/bidding.js";

const legalOf = (ranges) => ({
  raises: ranges.map(([face, min, max, zhai]) => ({ face, min, max, zhai })),
  max_count: Math.max(...ranges.map(([, , max]) => max)),
});

const choose = (selection, bids, ...ranges) =>
  chosenBid({ selection, game: { bids, wild: true }, legal: legalOf(ranges) });

const AFTER_FOUR_5S_ZHAI = [
  [2, 8, 15],
  [5, 8, 15],
  [1, 4, 15, true],
  [2, 5, 15, true],
  [5, 5, 15, true],
];

test("an opening bid starts on 2s, one below the count to be expected", () => {
  assert.deepEqual(choose({}, [], [1, 1, 30], [2, 1, 30]), { face: 2, count: 9 });
  assert.deepEqual(choose({}, [], [2, 1, 2]), { face: 2, count: 1 });
});

test("an untouched opening count follows the face and zhai, and a touched one stays", () => {
  const open = (selection) => choose(selection, [], [1, 1, 30], [2, 1, 30], [2, 1, 30, true]).count;
  assert.deepEqual([{ face: 1 }, { zhai: true }, { face: 1, count: 7 }].map(open), [4, 4, 7]);
});

test("a zhai bid is answered in zhai, and fei jumps to its lowest count", () => {
  const after = (selection) =>
    choose(selection, [{ count: 4, face: 5, zhai: true }], ...AFTER_FOUR_5S_ZHAI);
  assert.deepEqual(after({}), { face: 5, count: 5, zhai: true });
  assert.deepEqual(after({ zhai: false }), { face: 5, count: 8 });
  assert.deepEqual(after({ zhai: false, face: 1, count: 4 }), { face: 5, count: 8 });
});

test("with no ordinary bid left, the bid is zhai", () => {
  const bid = choose({ zhai: false }, [{ count: 10, face: 6 }], [1, 10, 10, true]);
  assert.deepEqual(bid, { face: 1, count: 10, zhai: true });
});

test("choosing 1s turns zhai on, and another face leaves it as it is", () => {
  const tap = (face, zhai) => selectFace(legalOf(AFTER_FOUR_5S_ZHAI), face, { zhai });
  assert.deepEqual(tap(1, false), { face: 1, zhai: true });
  assert.deepEqual(tap(2, false), { face: 2, zhai: false });
  assert.deepEqual(tap(2, true), { face: 2, zhai: true });
  assert.equal(tap(3, true), undefined);
});

test("the odds follow zhai, and need the hand to be showing", () => {
  const faces = [0.9, 0.6].map((chance, zhai) => ({
    face: 2,
    zhai: zhai === 1,
    chances: [chance],
  }));
  const chance = (hand, zhai) => chanceOf({ hand, read: { faces } }, { count: 1, face: 2, zhai });
  assert.deepEqual(
    [chance({}, false), chance({}, true), chance(null, true)],
    [0.9, 0.6, undefined],
  );
});

test("a raise starts on the standing face", () => {
  const bid = choose({}, [{ count: 3, face: 4 }], [2, 4, 10], [4, 4, 10], [5, 3, 10]);
  assert.deepEqual(bid, { face: 4, count: 4 });
});

test("the count stays within both ends of its face's range", () => {
  const counts = [1, 4, 9].map(
    (count) => choose({ face: 5, count }, [], [2, 1, 10], [5, 3, 5]).count,
  );
  assert.deepEqual(counts, [3, 4, 5]);
});

test("a closed face gives way to an open one", () => {
  assert.deepEqual(choose({ face: 6 }, [], [1, 5, 10]), { face: 1, count: 5 });
});

test("with no raise left there is no bid", () => {
  assert.equal(choose({ face: 6 }, [{ count: 10, face: 6 }]), undefined);
});
