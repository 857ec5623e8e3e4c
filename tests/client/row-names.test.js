import assert from "node:assert/strict";
import { before, test } from "node:test";
import { rowNames, withRows } from "../../client/model/home/row-names.js";
import { explain, Refusal } from "../../client/model/refusals.js";
import { plain, speakEnglish } from "./support.js";

before(speakEnglish);

test("a blank row never takes a name that another row has typed", () => {
  const named = (...typed) => rowNames(typed).map(plain);
  assert.deepEqual(named(" Ann ", " "), ["Ann", "Player 2"]);
  assert.deepEqual(named("Player 2", ""), ["Player 2", "Player 1"]);
  assert.deepEqual(named("", "", "player1"), ["Player 3", "Player 2", "player1"]);
  assert.deepEqual(named("Player 2", "Player 3", ""), ["Player 2", "Player 3", "Player 1"]);
});

test("a name typed twice is refused with both of its rows", () => {
  const said = (reason) => plain(explain(withRows(new Refusal(reason), ["Ann", "Bo", "ANN"])));
  assert.equal(said("name_taken"), "Players 1 and 3 have the same name. Change one.");
  assert.equal(said("offline"), plain(explain(new Refusal("offline"))));
});
