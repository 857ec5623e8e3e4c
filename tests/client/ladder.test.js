import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { RUNGS } from "../../client/generated/ladder.js";
import { belongsOnHome } from "../../client/model/home/my-games.js";
import { noteClimb, rungIn } from "../../client/model/ladder/game.js";
import {
  botsOn,
  clearLadder,
  isOpen,
  nextRung,
  standingOn,
} from "../../client/model/ladder/ladder.js";
import { clearProgress, notePlay } from "../../client/model/progress/history.js";
import { saveRoom } from "../../client/net/storage.js";
import { emptyStorage } from "./support.js";

let saved;
let rooms = 0;

beforeEach(() => {
  saved = emptyStorage();
});

/** A new room for this rung, and its state before anybody is out. */
function begin(rung) {
  const code = `BBB${String.fromCharCode(65 + (++rooms % 26), 65 + Math.floor(rooms / 26))}`;
  saveRoom(code, { rival: rung.rival });
  const bots = botsOn(rung).map(({ rival, level }, index) => ({
    ...{ id: index + 1, name: rival, character: rival, bot: level },
  }));
  const seats = [{ id: 0, name: "Ann", bot: null, place: null }, ...bots];
  return { code, phase: "bidding", game: { number: 1, winners: [] }, seats, you: { seats: [0] } };
}

/** Does what a room's page does with each state. */
function see(state) {
  notePlay(state, state.you.seats.length ? [state.seats[0]] : []);
  noteClimb(state);
}

function finish(state, won = true) {
  const ended = structuredClone(state);
  ended.seats[0].place = won ? 1 : 2;
  Object.assign(ended, { phase: "over", game: { number: 1, winners: [won ? 0 : 1] } });
  see(ended);
  return ended;
}

const firstAt = (level) => RUNGS.find((rung) => rung.level === level);

test("each win opens one more rung, a loss opens none, and the top stays on offer", () => {
  for (const [index, rung] of RUNGS.entries()) {
    finish(begin(rung), false);
    assert.equal(nextRung(), rung);
    assert.equal(RUNGS.filter(isOpen).length, index + 1);
    finish(begin(rung));
  }
  assert.equal(nextRung(), RUNGS.at(-1));
});

test("the record that the first release kept opens the rungs of every level beaten", () => {
  const tallies = '{"easy":{"played":4,"won":0},"hard":{"played":3,"won":1}}';
  saved.set("liars-dice:progress:levels", tallies);
  assert.equal(nextRung(), firstAt("expert"));
  assert.deepEqual(standingOn(firstAt("hard")), { wins: 0, unaided: false });
  finish(begin(firstAt("hard")));
  assert.equal(nextRung(), firstAt("expert"));
  while (!standingOn(RUNGS.at(-1)).wins) finish(begin(nextRung()));
  assert.equal(nextRung(), RUNGS[0]);
});

test("a win with no hint earns a mark, which a later hint does not take away", () => {
  const [rung] = RUNGS;
  const marks = [true, false, true].map((hinted) => {
    const state = begin(rung);
    if (hinted) saveRoom(state.code, { hinted });
    finish(state);
    return standingOn(rung).unaided;
  });
  assert.deepEqual(marks, [false, true, true]);
});

test("a win counts once, whichever tab sees it, and not again after Clear", () => {
  const ended = finish(begin(RUNGS[0]));
  see(ended);
  assert.deepEqual([standingOn(RUNGS[0]).wins, nextRung()], [1, RUNGS[1]]);
  clearProgress();
  clearLadder();
  see(ended);
  assert.equal(nextRung(), RUNGS[0]);
});

test("a game is off the ladder once a level is changed or a stand-in plays, even for a move", () => {
  const top = RUNGS.at(-1);
  for (const [seat, change] of [
    [1, { bot: "easy" }],
    [0, { stand_in: true }],
  ]) {
    const state = begin(top);
    const changed = structuredClone(state);
    Object.assign(changed.seats[seat], change);
    see(changed);
    finish(state);
    assert.deepEqual([standingOn(top).wins, rungIn(state.code)], [0, undefined]);
  }
});

test("a decided game leaves the home page, unless its room is used again", () => {
  const state = begin(RUNGS[0]);
  see(state);
  assert.ok(belongsOnHome(state));
  finish(state, false);
  assert.ok(!belongsOnHome(state));
  see({ ...state, phase: "lobby", game: null, seats: [], you: { seats: [] } });
  assert.ok(belongsOnHome(state));
});

test("damaged storage loses only what is damaged", () => {
  const [first, second] = RUNGS;
  for (const text of ["{", '"text"', "[7]", `{"${first.rival}":{"wins":"2","unaided":true}}`]) {
    saved.set("liars-dice:progress:ladder", text);
    assert.deepEqual([nextRung(), standingOn(first).unaided], [first, false]);
  }
  saved.set("liars-dice:progress:ladder", `{"${first.rival}":7,"${second.rival}":{"wins":1}}`);
  finish(begin(RUNGS[2]));
  assert.deepEqual([standingOn(second).wins, nextRung()], [1, RUNGS[3]]);
});

test("blocked storage keeps the ladder for as long as the page is open", () => {
  globalThis.history = { replaceState() {} };
  localStorage.setItem = () => assert.fail("full");
  finish(begin(RUNGS[0]));
  assert.equal(nextRung(), RUNGS[1]);
});
