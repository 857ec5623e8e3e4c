import assert from "node:assert/strict";
import { test } from "node:test";
import { POSITIONS } from "../../client/generated/lesson.js";
import { Lesson } from "../../client/model/lesson/lesson.js";
import { english, speakEnglish } from "./support.js";

await speakEnglish();

test("the lesson moves on for the scripted move only, and the rival moves by itself", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const lesson = new Lesson({ onChange() {}, onPosition() {}, onShowdown() {} });
  for (const { topic, move, game } of POSITIONS.slice(0, -1)) {
    lesson.pace.settle();
    assert.deepEqual([lesson.position.game, lesson.mistakes], [game, 0]);
    assert.equal(Boolean(lesson.position.legal), topic !== "rival" && !game.reveal);
    if (topic === "rival") {
      context.mock.timers.runAll();
      continue;
    }
    lesson.move({ type: "exact" });
    assert.deepEqual([lesson.position.game, lesson.mistakes], [game, 1]);
    lesson.move(move);
  }
  assert.deepEqual(lesson.position.game.winners, []);
  lesson.pace.settle();
  assert.deepEqual([lesson.progress, lesson.position.game.winners], [1, [0]]);
});

const counted = (faces, face) => faces.filter((each) => each === face || each === 1).length;
const said = ({ count, face }) => `${count}x${face}`;
const standing = ({ game }) => game.bids.at(-1);
const isImpossible = (at) =>
  standing(at).count > counted(at.hand.faces, standing(at).face) + at.seats[1].dice;
const showed = ({ game: { reveal } }, caller, face, found) =>
  reveal.caller === caller && reveal.bid.face === face && reveal.found === found;

/** By topic: the sentences about its dice, and the condition under which they are true. */
const CONDITIONS = {
  bid: [
    ["cups", "bids", "bid"],
    (at) =>
      at.seats.every(({ dice }) => dice === 3) &&
      at.hand.faces.includes(3) &&
      said(at.move) === "1x3",
  ],
  raise: [
    ["raises", "raise"],
    (at) => said(standing(at)) === "1x4" && at.hand.faces.includes(5) && said(at.move) === "1x5",
  ],
  read: [
    ["reads", "read"],
    (at) =>
      said(standing(at)) === "2x5" && counted(at.hand.faces, 5) === 2 && said(at.move) === "3x5",
  ],
  doubted: [["doubted"], (at) => showed(at, 1, 5, 3) && standing(at).count === 3],
  wild: [
    ["wilds", "wild"],
    (at) =>
      at.hand.faces.includes(1) && counted(at.hand.faces, 5) === 3 && said(standing(at)) === "2x6",
  ],
  call: [
    ["calls", "call", "call-instead"],
    (at) => said(standing(at)) === "4x6" && at.seats[1].dice === 2 && isImpossible(at),
  ],
  caught: [["caught"], (at) => showed(at, 0, 6, 2) && at.seats[1].dice === 1],
  bluff: [["bluffs", "bluff"], (at) => counted(at.hand.faces, 5) === 0 && at.move.face === 5],
  alone: [
    ["alone"],
    (at) => said(standing(at)) === "2x5" && at.seats[1].dice === 1 && isImpossible(at),
  ],
  won: [["won"], (at) => at.game.winners[0] === 0],
};

test("every sentence about the dice is true of its position", () => {
  for (const at of POSITIONS.filter(({ topic }) => topic !== "rival")) {
    assert.ok(CONDITIONS[at.topic][1](at), at.topic);
  }
  const covered = Object.values(CONDITIONS).flatMap(([names]) => names);
  const names = [...english.matchAll(/^learn-([\w-]+) =/gm)].map((match) => match[1]);
  assert.equal(
    names.filter((name) => !covered.includes(name)).join(" "),
    "you skip next coach progress play-hint thinking counting press bid-instead",
  );
});

test("the lesson starts where it was left, or at the beginning if that is no position", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const from = (at) => new Lesson({ onChange() {}, onPosition() {}, onShowdown() {} }, at);
  assert.deepEqual(
    [4, 99, -1, undefined].map((at) => from(at).at),
    [4, 0, 0, 0],
  );
  const waiting = from(1);
  context.mock.timers.runAll();
  assert.equal(waiting.topic, "raise");
});
