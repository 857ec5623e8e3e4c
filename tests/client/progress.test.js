import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  clearProgress,
  MOST_GAMES,
  noteAccuracy,
  notePlay,
  ownSeats,
  pastGames,
  tallyAgainst,
} from "../../client/model/progress/history.js";
import { emptyStorage } from "./support.js";

const ANN = { id: 4, name: "Ann", bot: null };
let saved;

beforeEach(() => {
  saved = emptyStorage();
});

function finish(number, levels, winners, mine = [ANN], phase = "over") {
  const rivals = levels.map((bot, index) => ({ id: 10 + index, name: `Rival ${index}`, bot }));
  const seats = [ANN, ...rivals];
  const place = winners.length ? 2 - winners.includes(ANN.id) : null;
  const placed = mine.map((seat) => ({ place, ...seat }));
  return notePlay({ code: "BCDFG", phase, game: { number, winners }, seats }, placed);
}

test("a game is recorded once, and stays out of a cleared list", () => {
  finish(1, ["easy"], [4]);
  finish(1, ["easy"], [4]);
  assert.equal(pastGames().length, 1);
  assert.deepEqual(tallyAgainst("easy"), { played: 1, won: 1 });
  clearProgress();
  finish(1, ["easy"], [4]);
  assert.deepEqual([pastGames(), tallyAgainst("easy")], [[], { played: 0, won: 0 }]);
});

test("only a finished game that this device played in one seat is recorded", () => {
  finish(1, ["easy"], [], [ANN], "bidding");
  finish(2, ["easy"], [4], []);
  finish(3, ["easy"], [4], [{ ...ANN, stand_in: true }]);
  finish(4, [null], [4], [ANN, { id: 10, name: "Bo" }]);
  assert.deepEqual(pastGames(), []);
  assert.deepEqual(ownSeats("BCDFG", 4), [4, 10]);
});

test("a knockout is a loss at once, and not again at the end", () => {
  const out = { ...ANN, place: 3 };
  finish(1, ["easy", "hard"], [], [out], "reveal");
  assert.deepEqual(tallyAgainst("hard"), { played: 1, won: 0 });
  finish(1, ["easy", "hard"], [], [out], "bidding");
  finish(1, ["easy", "hard"], [10], [out]);
  assert.deepEqual([pastGames().length, tallyAgainst("hard")], [1, { played: 1, won: 0 }]);
});

test("a knockout on a shared device, or under a stand-in, records nothing", () => {
  const out = { ...ANN, place: 3 };
  finish(1, [null, "easy"], [], [out, { id: 10, name: "Bo" }], "reveal");
  finish(2, ["easy", "easy"], [], [{ ...out, stand_in: true }], "reveal");
  assert.deepEqual(pastGames(), []);
});

test("what version 1.0 stored is kept, and its last game is not counted again", () => {
  const game = { code: "BCDFG", number: 7, seat: 4, at: 1e12, won: true, rivals: ["Jinx"] };
  const games = [{ ...game, level: "easy", accuracy: 80 }];
  saved.set("liars-dice:progress:games", JSON.stringify(games));
  saved.set("liars-dice:progress:levels", '{"easy":{"played":3,"won":2}}');
  saved.set("liars-dice:room:BCDFG", '{"token":"t","at":1,"recorded":7}');
  finish(7, ["easy"], [4]);
  finish(8, ["easy", "easy"], [], [{ ...ANN, place: 3 }], "reveal");
  assert.deepEqual([pastGames().slice(1), tallyAgainst("easy")], [games, { played: 4, won: 2 }]);
});

test("a game counts against its strongest bot, unless another person played", () => {
  finish(1, ["master", null], [4]);
  finish(2, ["expert"], [10]);
  finish(3, ["hard", "easy"], [4]);
  assert.deepEqual(["easy", "hard", "expert", "master"].map(tallyAgainst), [
    { played: 0, won: 0 },
    { played: 1, won: 1 },
    { played: 1, won: 0 },
    { played: 0, won: 0 },
  ]);
});

test("the list is bounded, and the tallies outlast it", () => {
  for (let number = 1; number <= MOST_GAMES + 5; number++) finish(number, ["easy"], [4]);
  assert.equal(JSON.parse(saved.get("liars-dice:progress:games")).length, MOST_GAMES);
  assert.equal(pastGames()[0].number, MOST_GAMES + 5);
  assert.equal(tallyAgainst("easy").won, MOST_GAMES + 5);
});

test("a game takes its own seat's accuracy", () => {
  finish(1, ["easy"], [4]);
  const players = [10, 4].map((seat) => ({ seat, accuracy: 50 + seat }));
  noteAccuracy("BCDFG", 1, { players });
  assert.equal(pastGames()[0].accuracy, 54);
});

test("damaged storage loses only what is damaged", () => {
  const whole = finish(1, ["easy"], [4]);
  const damaged = [
    null,
    7,
    { ...whole, at: 1e20 },
    { ...whole, rivals: [1] },
    { ...whole, code: "/" },
  ];
  saved.set("liars-dice:progress:games", JSON.stringify([...damaged, whole]));
  assert.deepEqual(pastGames(), [whole]);
  for (const [index, text] of ["{", '"text"', '{"easy":{"played":-1}}'].entries()) {
    saved.set("liars-dice:progress:games", text).set("liars-dice:progress:levels", text);
    finish(2 + index, ["easy"], [4]);
    assert.deepEqual([pastGames().length, tallyAgainst("easy")], [1, { played: 1, won: 1 }]);
  }
});

test("blocked storage keeps progress for as long as the page is open", () => {
  globalThis.history = { replaceState() {} };
  localStorage.setItem = () => assert.fail("full");
  finish(1, ["easy"], [4]);
  finish(1, ["easy"], [4]);
  assert.deepEqual([pastGames().length, tallyAgainst("easy").won], [1, 1]);
  clearProgress();
  assert.deepEqual(pastGames(), []);
});
