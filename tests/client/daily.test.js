import assert from "node:assert/strict";
import { before, beforeEach, test } from "node:test";
import { answersOn, noteAnswer, streak, today } from "../../client/model/daily/days.js";
import { Sitting } from "../../client/model/daily/sitting.js";
import { giveaway, shareLine } from "../../client/model/daily/telling.js";
import { cupsOf, emptyStorage, plain, speakEnglish } from "./support.js";

const DATE = "2027-03-01";
const PUZZLE = {
  seat: 0,
  seats: ["You", "Jinx", "Rusty"].map((name, id) => ({ id, name, bot: id ? "hard" : null })),
  cups: cupsOf([2, 3, 5], [1, 5, 5], [4, 5]),
  bids: [
    { seat: 0, count: 1, face: 5 },
    { seat: 1, count: 3, face: 5 },
    { seat: 2, count: 4, face: 5 },
  ],
  ...{ odds: 0.21, read: 0.8, lie: false, working: { held: 1, unseen: 5 } },
};
let saved;

before(speakEnglish);
beforeEach(() => {
  saved = emptyStorage();
});

const sit = () => new Sitting({ date: DATE, puzzles: Array(5).fill(PUZZLE) }, () => {});

/** A moment on the clock of that zone. */
function clock(zone, time) {
  process.env.TZ = zone;
  return new Date(time);
}

function playAt(zone, time, answers = 5) {
  const now = clock(zone, time);
  for (let index = 0; index < answers; index++) noteAnswer(today(now), index, index > 1, now);
  return streak(now);
}

test("the day is the player's own", () => {
  const zones = ["Pacific/Honolulu", "UTC", "Pacific/Kiritimati"];
  const dates = zones.map((zone) => today(clock(zone, "2027-03-01T09:59:00Z")));
  assert.deepEqual(dates, ["2027-02-28", "2027-03-01", "2027-03-01"]);
  assert.equal(today(clock(zones[2], "2027-03-01T10:00:00Z")), "2027-03-02");
});

test("a streak lasts through the next day, and ends with a missed or unfinished one", () => {
  assert.equal(playAt("UTC", "2027-02-28T00:01"), 1);
  assert.equal(playAt("UTC", "2027-03-01T23:59"), 2);
  assert.equal(playAt("UTC", "2027-03-02T12:00", 4), 2);
  assert.equal(streak(clock("UTC", "2027-03-03T00:00")), 0);
  assert.equal(playAt("UTC", "2027-03-03T12:00"), 1);
});

test("a streak survives both changes of the clocks", () => {
  for (const days of [
    ["2027-03-27T00:05", "2027-03-28T23:55", "2027-03-29T00:05"],
    ["2027-10-30T00:05", "2027-10-31T23:55", "2027-11-01T00:05"],
  ]) {
    assert.deepEqual(
      days.map((time) => playAt("Europe/Berlin", time)),
      [1, 2, 3],
    );
  }
});

test("a journey over the date line keeps a streak, and gives no day twice", () => {
  assert.equal(playAt("America/Los_Angeles", "2027-03-01T21:00"), 1);
  assert.equal(playAt("Australia/Sydney", "2027-03-03T09:00"), 2);
  assert.equal(playAt("Australia/Sydney", "2027-03-04T09:00"), 3);
  assert.equal(playAt("America/Los_Angeles", "2027-03-03T20:00"), 3);
  assert.equal(playAt("America/Los_Angeles", "2027-03-05T20:00"), 4);
  assert.equal(playAt("Australia/Sydney", "2027-03-09T09:00"), 1);
});

test("a night flight may skip one date, whatever the hour of play, but summer time may not", () => {
  assert.equal(playAt("America/Los_Angeles", "2027-03-01T21:00"), 1);
  assert.equal(streak(clock("Australia/Sydney", "2027-03-03T21:00")), 1);
  assert.equal(playAt("Australia/Sydney", "2027-03-03T21:00"), 2);
  assert.equal(playAt("Europe/London", "2027-03-04T21:00"), 3);
  assert.equal(playAt("Australia/Sydney", "2027-03-07T21:00"), 1);
  assert.equal(playAt("Europe/Berlin", "2027-03-27T12:00"), 1);
  assert.equal(playAt("Europe/Berlin", "2027-03-29T12:00"), 1);
});

test("a day played under a wrong clock does no harm once it is put right", () => {
  playAt("UTC", "2027-03-01T12:00");
  playAt("UTC", "2031-01-01T12:00");
  playAt("UTC", "2020-01-01T12:00");
  assert.equal(playAt("UTC", "2027-03-02T12:00"), 2);
});

test("neither a reload nor a second tab gives a second try", () => {
  const [first, second] = [sit(), sit()];
  first.answer(true);
  assert.deepEqual([answersOn(DATE), first.results, sit().at], [[false], [], 1]);
  second.answer(false);
  for (const tab of [first, second]) {
    tab.pace.settle();
    assert.deepEqual([tab.wasRight, tab.results], [false, [false]]);
  }
  first.next();
  first.answer(false);
  first.next();
  second.next();
  assert.deepEqual([second.at, second.position.game.reveal], [2, null]);
});

test("the table has no other cup before the answer, and then counts the wild 1s too", () => {
  const sitting = sit();
  const { game, hand, seats } = sitting.position;
  assert.deepEqual([hand.faces, game.reveal], [[2, 3, 5], null]);
  assert.deepEqual(
    seats.map(({ dice }) => dice),
    [3, 3, 2],
  );
  sitting.answer(false);
  assert.deepEqual([sitting.position.game.reveal.found, sitting.pace.calling], [5, false]);
  sitting.pace.stop();
});

test("damaged storage loses only the damaged days", () => {
  for (const text of ["{", '"text"', "7", `{"${DATE}":{"right":[1],"at":1,"offset":0}}`]) {
    saved.set("liars-dice:progress:daily", text);
    assert.deepEqual([answersOn(DATE), streak()], [[], 0]);
  }
  const whole = { right: Array(5).fill(true), at: Date.UTC(2027, 1, 28), offset: 0 };
  const days = { "2027-02-28": whole, "2027-99-99": whole, [DATE]: null };
  saved.set("liars-dice:progress:daily", JSON.stringify(days));
  assert.equal(playAt("UTC", `${DATE}T12:00`), 2);
});

test("the coach names the rivals who bid the face, and the line to share holds no answer", () => {
  assert.match(
    plain(giveaway(PUZZLE)),
    /only 21% likely, but with Jinx and Rusty bidding 5s it was 80%/,
  );
  assert.match(
    giveaway({ ...PUZZLE, lie: true, read: 0.25 }),
    /needed 3 of the 5 hidden.*only 25%/,
  );
  assert.equal(
    shareLine(DATE, [true, false, true, true, true]),
    "Liar’s Dice 2027-03-01 🟩⬛🟩🟩🟩 4/5",
  );
});
