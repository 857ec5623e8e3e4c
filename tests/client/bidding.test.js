import assert from "node:assert/strict";
import { test } from "node:test";
import { chosenBid } from "../../client/model/bidding.js";

function choose(selection, bids, ...ranges) {
  const raises = ranges.map(([face, min, max]) => ({ face, min, max }));
  return chosenBid({ selection, state: { game: { bids } } }, { raises, max_count: 10 });
}

test("an opening bid starts on 2s, even where 1s may be bid", () => {
  assert.deepEqual(choose({}, [], [1, 1, 10], [2, 1, 10]), { face: 2, count: 1 });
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
