import assert from "node:assert/strict";
import { before, test } from "node:test";
import {
  costliest,
  linkedMoment,
  readerOf,
  reasonWithoutAnswer,
} from "../../client/model/review/decisions.js";
import { speakEnglish } from "./support.js";

before(speakEnglish);

const made = (seat, cost) => ({ seat, cost, grade: cost < 0.08 ? "good" : "doubtful" });
const review = {
  rounds: [
    { decisions: [made(0, 0.1), made(1, 0.9), made(0, 0.2)] },
    { decisions: [made(1, 0.05), made(0, 0.15), made(0, 0.24)] },
  ],
};
const place = ({ round, decision }) => `${round},${decision}`;

test("the costliest decisions are the seat's own, at most three, and never good", () => {
  assert.deepEqual(costliest(review, 0).map(place), ["1,2", "0,2", "1,1"]);
  assert.deepEqual(costliest(review, 1).map(place), ["0,1"]);
});

test("a link names a move, and falls back on its round or the first", () => {
  const links = ["?round=2&move=3", "?round=2&move=4", "?round=2", "?round=9&move=1", "?round=x"];
  assert.deepEqual(
    links.map((search) => place(linkedMoment(review, search))),
    ["1,2", "1,-1", "1,-1", "0,-1", "0,-1"],
  );
});

test("a reason does not name the answer before it is asked for", () => {
  const params = { count: 4, face: 5, held: 1, read: 0.2 };
  for (const reason of ["raised_instead", "raised_over_impossible", "exact_instead"]) {
    assert.equal(
      reasonWithoutAnswer({ reason, params, move: { type: "bid" } }),
      "With 1 in hand, four 5s was 20% likely, and there was a better move.",
    );
  }
});

test("only a rival at Expert or Master is said to use a habit", () => {
  const seats = [null, "hard", "expert"].map((bot, id) => ({ id, bot }));
  assert.deepEqual([readerOf({ seats }, 0), readerOf({ seats }, 2)], ["expert", undefined]);
});
