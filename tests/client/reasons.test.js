import assert from "node:assert/strict";
import { before, test } from "node:test";
import { reasonText } from "../../client/model/table/reasons.js";
import { speakEnglish } from "./support.js";

before(speakEnglish);

test("the coach puts a chance at either end into words", () => {
  const said = (reason, chance) => reasonText({ reason, params: { count: 5, face: 4, chance } });
  assert.match(said("bluff", 0.2), /is only 20% likely/);
  assert.match(said("bluff", 0.001), /is less than 1% likely/);
  assert.match(said("weaker_bid", 0.999), /was more than 99% likely/);
});
