import assert from "node:assert/strict";
import { test } from "node:test";
import { CALL_MS } from "../../client/generated/game.js";
import { RevealPace } from "../../client/model/table/reveal-pace.js";
import {
  countAfter,
  fateOf,
  liftOrder,
  suspense,
  waitsOf,
} from "../../client/model/table/showdown.js";
import { cupsOf, seeded } from "./support.js";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The last seat has bid 4s, and the first has called. */
function round(cups, count, call = "liar") {
  const bid = { seat: cups.length - 1, count, face: 4 };
  const found = cups.flat().filter((face) => face === 4 || face === 1).length;
  return {
    wild: true,
    reveal: { call, caller: 0, bid, found, cups: cupsOf(...cups), changes: [] },
  };
}

function randomRound(random, seats) {
  const cup = () => Array.from({ length: 5 }, () => 1 + random(6));
  const count = Math.max(1, Math.round((seats * 5) / 3) + random(5) - 2);
  return round(Array.from({ length: seats }, cup), count, random(4) ? "liar" : "exact");
}

test("cups lift clockwise, and the bidder's is the last", () => {
  const reveal = { cups: cupsOf([1], [2], [3], [4]), bid: { seat: 1 } };
  assert.deepEqual(
    liftOrder(reveal).map(({ seat }) => seat),
    [2, 3, 0, 1],
  );
});

test("the tally ends on what the server found", () => {
  const random = seeded(1);
  for (let game = 0; game < 200; game++) {
    const played = randomRound(random, 2 + random(11));
    assert.equal(countAfter(played, Infinity).found.length, played.reveal.found);
  }
});

test("a showdown lasts about three seconds at two seats and six at twelve, and never longer", () => {
  const random = seeded(2);
  for (const [seats, most] of [
    [2, 3000],
    [5, 3900],
    [12, 6000],
  ]) {
    const lengths = Array.from(
      { length: 300 },
      () => CALL_MS + sum(waitsOf(randomRound(random, seats))),
    );
    assert.ok(Math.max(...lengths) <= most + 1);
    assert.ok(sum(lengths) / lengths.length > 0.85 * most);
  }
});

test("no wait depends on a cup that is still down", () => {
  const random = seeded(3);
  for (let game = 0; game < 300; game++) {
    const seats = 2 + random(11);
    const [played, other] = [randomRound(random, seats), randomRound(random, seats)];
    const lifted = random(seats);
    const cups = played.reveal.cups.map((cup, at) => (at < lifted ? cup : other.reveal.cups[at]));
    const changed = { ...played, reveal: { ...played.reveal, cups } };
    assert.deepEqual(waitsOf(changed).slice(0, lifted + 1), waitsOf(played).slice(0, lifted + 1));
  }
});

test("the count holds its breath before a cup that may decide it, and hurries after", () => {
  const none = [2, 2, 3, 3, 5];
  const played = round([none, [4, 4, 4, 1, 1], [4, 2, 2, 2, 2], none, none, none], 6);
  const [, early, deciding, after] = waitsOf(played);
  assert.ok(deciding > 2 * early && after < early / 2);
  assert.ok(Math.abs(suspense(played, 2) - (1 - (2 / 3) ** 5)) < 1e-9);
  assert.equal(suspense(played, 3), null);
});

test("an exact call is open until the count passes the bid", () => {
  const played = round(
    [
      [4, 4],
      [2, 2],
      [4, 2],
      [2, 2],
    ],
    2,
    "exact",
  );
  assert.notEqual(suspense(played, 2), null);
  assert.equal(suspense(played, 3), null);
});

test("a seat's fate follows from its part in the showdown", () => {
  const { reveal } = round([[2], [2], [2], [2], [4]], 1);
  const guesses = [
    { seat: 1, lie: false },
    { seat: 2, lie: true },
  ];
  const fates = (given, loss) => [0, 1, 2, 3, 4].map((id) => fateOf(given, { loss }, id));
  assert.deepEqual(fates({ ...reveal, guesses }, "race"), ["lost", "won", "lost", "", "won"]);
  const points = [1, 2, 3, 4].map((seat) => ({ seat, delta: 1 }));
  assert.deepEqual(fates({ ...reveal, call: "exact", points }, "point"), [
    "won",
    "lost",
    "lost",
    "lost",
    "lost",
  ]);
});

function showdown(context, before, speed) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const steps = [];
  const pace = new RevealPace((step) => steps.push(step));
  pace.follow(before, { ...round([[2], [4]], 1), turn: 2, commitment: "a", winners: [] }, speed);
  const pass = (ms) => {
    for (let passed = 0; passed < ms; passed += 10) context.mock.timers.tick(10);
  };
  return { pace, steps, pass };
}

const BIDDING = { turn: 1, commitment: "a", caller: null };

test("the call comes first, then each cup, then the verdict, and sooner at a fast table", (context) => {
  const { pace, steps, pass } = showdown(context, BIDDING, "fast");
  assert.deepEqual([pace.calling, pace.lifted, pace.settled], [true, 0, false]);
  pass(1850);
  assert.deepEqual(steps, ["count", "lift", "lift", "verdict"]);
});

test("a skip gives the verdict once", (context) => {
  const { pace, steps, pass } = showdown(context, BIDDING);
  pace.settle();
  pace.settle();
  pass(4000);
  assert.deepEqual([steps, pace.calling, pace.lifted], [["verdict"], false, Infinity]);
});

for (const [when, ms] of [
  ["during the count", 500],
  ["after the verdict", 5000],
]) {
  test(`a game that a heat's clock ends ${when} goes on to its result, once`, (context) => {
    const { pace, steps, pass } = showdown(context, BIDDING);
    const [going, ended] = [[], [0]].map((winners) => ({ turn: 2, commitment: "a", winners }));
    pass(ms);
    pace.follow(going, ended);
    pace.follow(ended, ended);
    assert.equal(pace.resultShown, false);
    pass(8000);
    assert.deepEqual(steps, ["count", "lift", "lift", "verdict", "win"]);
  });
}

test("a page that did not see the call has no suspense to keep", (context) => {
  assert.equal(showdown(context, null).pace.settled, true);
});
