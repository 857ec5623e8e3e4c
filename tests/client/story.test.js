import assert from "node:assert/strict";
import { before, test } from "node:test";
import { storyOf } from "../../client/model/room/story.js";
import { storyText } from "../../client/model/room/storytelling.js";
import { speaker } from "../../client/model/table/narration.js";
import { celebrates } from "../../client/model/table/winners.js";
import { plain, speakEnglish } from "./support.js";

before(speakEnglish);

const [ANN, BO, CY] = [0, 1, 2];

/** Each round is a call on a bid of two 4s. Its `pays` maps a seat to the dice or points it loses. */
function recordOf({ players = 2, winners = [ANN], left, ...rules }, ...calls) {
  const seats = ["Ann", "Bo", "Cy"]
    .slice(0, players)
    .map((name, id) => ({ id, name, left: id === left }));
  const forPoints = rules.loss === "point";
  const held = seats.map(() => rules.dice ?? 5);
  const rounds = calls.map(({ caller, bidder, found, pays, call = "liar" }) => {
    const bid = { seat: bidder, count: 2, face: 4 };
    const cups = held.flatMap((dice, seat) => (dice ? { seat, faces: Array(dice).fill(2) } : []));
    const paid = Object.entries(pays).map(([seat, delta]) => ({ seat: Number(seat), delta }));
    const changes = forPoints ? [] : paid.map(({ seat, delta }) => ({ seat, delta: -delta }));
    for (const { seat, delta } of changes) held[seat] += delta;
    const reveal = { call, caller, bid, found, cups, changes, ...(forPoints && { points: paid }) };
    return { bids: [bid], reveal };
  });
  const last_read = calls.at(-1)?.read ?? 0.6;
  return {
    rules: { dice: 5, loss: "die", points: 3, ...rules },
    seats,
    winners,
    rounds,
    last_read,
  };
}

const catches = (caller, bidder, more) => ({
  caller,
  bidder,
  found: 1,
  pays: { [bidder]: 1 },
  ...more,
});
const misses = (caller, bidder, more) => ({
  caller,
  bidder,
  found: 2,
  pays: { [caller]: 1 },
  ...more,
});
const times = (count, round) => Array(count).fill(round);
const told = (record, you) =>
  plain(storyText(record, record.rounds.length, speaker(record.seats, you)));
const course = (record) => storyOf(record, record.rounds.length)[0];

test("a comeback counts the dice against the winner's last one", () => {
  const record = recordOf(
    { dice: 3 },
    ...times(2, catches(BO, ANN)),
    ...times(3, catches(ANN, BO, { read: 0.2 })),
  );
  assert.equal(
    told(record),
    "Ann came back from one die against 3. Ann ended it by catching a bluff of two 4s.",
  );
  assert.match(told(record, ANN), /^You came back .* You ended it/);
});

test("a winner who was never behind has made no comeback", () => {
  const level = recordOf({ dice: 2 }, catches(ANN, BO), catches(BO, ANN), misses(BO, ANN));
  assert.equal(
    told(level),
    "It came down to one die each. Ann’s bid of two 4s held, and decided it.",
  );
  const points = recordOf(
    { loss: "point", points: 2 },
    catches(ANN, BO),
    catches(BO, ANN),
    misses(BO, ANN),
  );
  assert.equal(course(points).kind, "length");
});

test("a die that Calza gave back was still lost", () => {
  assert.equal(course(recordOf({ dice: 3 }, ...times(3, misses(BO, ANN)))).kind, "flawless");
  const calza = { call: "exact", caller: ANN, bidder: BO, found: 2, pays: { [ANN]: -1 } };
  const regained = recordOf({ dice: 3 }, catches(BO, ANN), calza, ...times(3, misses(BO, ANN)));
  assert.equal(course(regained).kind, "length");
});

test("with one life, a win is neither flawless nor a comeback", () => {
  for (const rules of [{ dice: 1 }, { loss: "point", points: 1 }]) {
    assert.equal(
      told(recordOf(rules, catches(ANN, BO))),
      "One round settled it. Ann ended it by rightly doubting two 4s.",
    );
  }
});

test("a game for points is told in points, whatever the dice", () => {
  const rules = { loss: "point", points: 2, dice: 1 };
  assert.match(told(recordOf(rules, ...times(2, misses(BO, ANN)))), /^Ann never took a point\./);
  const back = recordOf(rules, catches(BO, ANN), ...times(2, misses(BO, ANN)));
  assert.deepEqual(course(back), { kind: "brink", seat: ANN });
});

test("winners who share a clean sheet are not singled out", () => {
  const rules = { loss: "point", players: 3, winners: [ANN, CY] };
  assert.match(told(recordOf(rules, ...times(3, misses(BO, ANN)))), /^It took 3 rounds\./);
});

test("a run of right calls ends at a wrong one, and is not credited to a stand-in", () => {
  const [right, other] = [catches(ANN, BO), misses(BO, ANN)];
  const run = [misses(ANN, BO), right, other, right, right, other];
  assert.match(told(recordOf({}, ...run)), /^Ann made 3 right calls in a row\./);
  assert.equal(
    course(recordOf({}, right, right, misses(ANN, BO), right, right, other)).kind,
    "length",
  );
  assert.match(
    told(recordOf({ left: ANN }, ...run), ANN),
    /^It took 6 rounds\. Ann’s stand-in’s bid/,
  );
});

test("the final duel counts the rounds that two seats played alone", () => {
  const out = catches(BO, CY, { pays: { [CY]: 3 } });
  const record = recordOf(
    { players: 3, dice: 3, loss: "difference" },
    out,
    misses(ANN, BO),
    ...times(3, misses(BO, ANN)),
  );
  assert.match(told(record), /^The final duel lasted 4 rounds\./);
});

test("the ending follows the last call", () => {
  const ending = (round) => told(recordOf({ dice: 1 }, round)).split(". ")[1];
  assert.equal(
    ending(misses(BO, ANN, { read: 0.3 })),
    "Ann’s bluff of two 4s came true, and decided it.",
  );
  assert.equal(
    ending(catches(ANN, BO, { call: "exact", found: 2 })),
    "Ann ended it by calling exactly two 4s.",
  );
  assert.equal(
    ending(misses(BO, ANN, { call: "exact", found: 1 })),
    "It ended when Bo missed an exact call.",
  );
});

test("a record that was cut short tells only the game's length", () => {
  const record = recordOf({}, ...times(3, catches(ANN, BO)));
  assert.deepEqual(storyOf(record, 600), [{ kind: "length", values: { rounds: 600 } }]);
});

test("a story too long for the result keeps its first sentence", () => {
  const record = recordOf({ dice: 2, left: ANN }, catches(BO, ANN), ...times(2, misses(BO, ANN)));
  record.seats[ANN].name = "Wolfeschlegelsteinha";
  assert.equal(told(record), "Wolfeschlegelsteinha’s stand-in came back from one die against 2.");
});

test("confetti is for a device with a winning seat, and for the TV when a person won", () => {
  const seats = [
    { id: 0, device: "a" },
    { id: 1, device: "b" },
    { id: 2, device: null },
  ];
  const at = (winners, mine, tv = false) =>
    celebrates({ seats, game: { winners }, mine: mine.map((id) => seats[id]), tv });
  assert.deepEqual(
    [at([0], [0]), at([0], [1]), at([1], [0, 1]), at([0], [])],
    [true, false, true, false],
  );
  assert.deepEqual([at([0], [], true), at([2], [], true)], [true, false]);
});

/** Each round's `pays` is what the seats gain. */
function raceOf(...calls) {
  const record = recordOf({ players: 3, loss: "point", points: 4 }, ...calls);
  return { ...record, rules: { ...record.rules, loss: "race" } };
}

test("a race tells how far behind its winner was, and of a guess that won it", () => {
  const record = raceOf(
    catches(BO, CY, { pays: { [BO]: 2 } }),
    catches(CY, ANN, { pays: { [CY]: 2, [BO]: 1 } }),
    ...times(2, misses(BO, ANN, { pays: { [ANN]: 2, [BO]: -1 } })),
    catches(BO, CY, { pays: { [BO]: 2, [CY]: -1, [ANN]: 1 } }),
  );
  record.rounds.at(-1).reveal.guesses = [{ seat: ANN, lie: true }];
  assert.equal(told(record), "Ann came from 3 points behind. Ann won it with a right guess.");
});

test("nobody loses dice in a race, so keeping them is no story", () => {
  const record = raceOf(...times(2, catches(ANN, BO, { pays: { [ANN]: 2 } })));
  assert.equal(told(record), "It took 2 rounds. Ann ended it by rightly doubting two 4s.");
});
