import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_RULES } from "../../client/generated/game.js";
import { recordLines } from "../../client/model/review/headline.js";
import { resultLines } from "../../client/model/table/winners.js";
import { plain, speakEnglish } from "./support.js";

await speakEnglish();

/** What Ann reads on the result and in the review, given her place, Bo's and Cy's. */
function told(loss, places, bo = {}, points = 3) {
  const seats = ["Ann", "Bo", "Cy"].map((name, id) => ({
    id,
    name,
    device: name,
    place: places[id],
    points: places[id] === Math.max(...places) ? points : 0,
  }));
  Object.assign(seats[1], bo);
  const rules = { ...DEFAULT_RULES, loss };
  const winners = seats.filter(({ place }) => place === 1).map(({ id }) => id);
  const position = { seats, rules, game: { winners }, mine: [seats[0]] };
  const rounds = [
    { reveal: { points: seats.map(({ id, points }) => ({ seat: id, delta: points })) } },
  ];
  const text = ({ headline, detail }) => plain(`${headline} ${detail}`.trim());
  return {
    result: text(resultLines(position)),
    review: text(recordLines({ seats, rules, rounds, winners })),
  };
}

test("a game for dice and a race name only their winner", () => {
  assert.deepEqual(told("race", [3, 1, 2]), { result: "Bo wins!", review: "Bo won" });
  assert.deepEqual(told("die", [1, 2, 2]), { result: "You win!", review: "Ann won" });
  assert.deepEqual(told("difference", [3, 1, 2]), { result: "Bo wins!", review: "Bo won" });
});

test("a game for points leads with who lost, and then names who won", () => {
  assert.deepEqual(told("point", [3, 1, 1]), {
    result: "You lose with 3 points. Bo and Cy share the win!",
    review: "Ann lost with 3 points. Bo and Cy shared the win",
  });
  assert.equal(
    told("point", [1, 3, 1]).result,
    "Bo loses with 3 points. You and Cy share the win!",
  );
  assert.equal(told("point", [2, 1, 2]).result, "You and Cy lose with 3 points. Bo wins!");
});

test("a share of the win after leaving is the stand-in's", () => {
  const { result, review } = told("point", [3, 1, 1], { device: null, stand_in: true, left: true });
  assert.match(result, / Bo’s stand-in and Cy share the win!/);
  assert.match(review, / Bo’s stand-in and Cy shared the win/);
});

test("a game that the clock ended tells the points as they stood, and a dead heat has no loser", () => {
  assert.deepEqual(told("point", [3, 1, 1], {}, 1), {
    result: "You lose with 1 point. Bo and Cy share the win!",
    review: "Ann lost with 1 point. Bo and Cy shared the win",
  });
  assert.doesNotMatch(told("point", [1, 1, 1], {}, 1).result, /lose/);
});

test("an unfinished game has no winner and no loser", () => {
  assert.equal(told("point", [null, null, null]).review, "Not finished");
});
