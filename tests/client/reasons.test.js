import assert from "node:assert/strict";
import { before, test } from "node:test";
import { reasonText } from "../../client/model/table/reasons.js";
import { workingLines } from "../../client/model/table/working.js";
import { speakEnglish } from "./support.js";

before(speakEnglish);

test("the coach puts a chance at either end into words", () => {
  const said = (reason, read) =>
    reasonText({ reason, move: { type: "bid" }, params: { count: 5, face: 4, read } });
  assert.match(said("bluff", 0.2), /is only 20% likely/);
  assert.match(said("bluff", 0.001), /is less than 1% likely/);
  assert.match(said("bid_likely", 0.999), /is more than 99% likely/);
});

test("the working goes from the hand to the chance", () => {
  const bid = { count: 6, face: 5, chance: 0.71, own: 0.35 };
  const working = { held: 2, unseen: 9, usual: 3, shift: 1.24, rival: 1, claims: 4, backed: 3 };
  assert.deepEqual(
    workingLines({ ...bid, ...working }, () => ({ name: "Bo" })),
    [
      "2 dice in hand count.",
      "9 hidden dice add about 3.",
      "Bo has bid this face. In earlier rounds, Bo held at least an average share of the face bid, 3 times out of 4.",
      "The bids so far suggest about 1.2 more.",
      "That makes about 6.2 in all.",
      "So six 5s is 71% likely. On the dice in hand alone, it would be 35%.",
    ],
  );
});
