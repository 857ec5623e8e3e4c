import assert from "node:assert/strict";
import { test } from "node:test";
import { POSITIONS } from "../../client/generated/lesson.js";
import { Lesson } from "../../client/model/lesson/lesson.js";
import { speakEnglish } from "./support.js";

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
