import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_RULES } from "../../client/generated/game.js";
import { noticeText } from "../../client/model/room/devices.js";
import { groupOf, isolate, speaker, verdict } from "../../client/model/table/narration.js";
import { cupsOf, plain, speakEnglish } from "./support.js";

await speakEnglish();
const SEATS = ["Ann", "Bo", "Cy"].map((name, id) => ({ id, name }));

/** What Ann reads after a call, by default Bo's on her two 5s. */
function told({
  deltas = {},
  points = {},
  palifico = false,
  exact = "off",
  loss = "die",
  ...reveal
}) {
  const changes = (all) =>
    Object.entries(all).map(([seat, delta]) => ({ seat: Number(seat), delta }));
  const usual = { call: "liar", caller: 1, bid: { seat: 0, count: 2, face: 5 } };
  const costs = { changes: changes(deltas), points: changes(points) };
  const round = { reveal: { ...usual, ...costs, ...reveal }, wild: !palifico, palifico };
  const rules = { ...DEFAULT_RULES, exact, loss };
  return plain(Object.values(verdict(round, rules, speaker(SEATS, 0))).join(" "));
}

const TABLE = cupsOf([1, 2, 4, 4, 6], [1, 3, 4, 5, 5], [2, 2, 3, 6, 6]);
/** A call on Ann's bid of 4s, at a table with three 4s and two 1s. */
const onFours = (count, rest) =>
  told({ cups: TABLE, found: 5, bid: { seat: 0, count, face: 4 }, ...rest });

test("a true bid counts its wild 1s and costs the caller", () => {
  assert.equal(
    told({ cups: cupsOf([1, 5], [1, 2]), found: 3, deltas: { 1: -1 } }),
    "Bo called Liar on your two 5s. There are three 5s, counting two wild 1s, so the bid was true. Bo loses a die.",
  );
});

test("a palifico round says why its 1s did not count", () => {
  assert.equal(
    told({ cups: cupsOf([5], [1, 2]), found: 1, deltas: { 0: -1 }, palifico: true }),
    "Bo called Liar on your two 5s. There is one 5 (palifico: no wilds), so the bid was false. You lose a die and are out.",
  );
});

test("a right spot on names everyone that it puts out", () => {
  const call = { call: "exact", exact: "spot_on", found: 2, deltas: { 0: -1, 2: -1 } };
  assert.equal(
    told({ ...call, cups: cupsOf([5], [2], [5]) }),
    "Bo called Spot on on your two 5s. There are two 5s, so the bid was exact. Everyone but Bo loses a die. Out: you and Cy.",
  );
});

test("a right calza wins back a die, unless the cup is full", () => {
  const call = { call: "exact", exact: "calza", found: 2, cups: cupsOf([5], [2], [5]) };
  assert.match(told({ ...call, deltas: { 1: 1 } }), /Bo wins back a die\.$/);
  assert.match(told({ ...call, deltas: {} }), /Bo is right, but has a full cup\.$/);
});

test("the difference says how far off the bid was", () => {
  const after = (count, deltas) => onFours(count, { loss: "difference", deltas }).split(", so ")[1];
  assert.equal(
    after(8, { 0: -3 }),
    "the bid was three too high. You lose the difference: three dice.",
  );
  assert.equal(after(6, { 0: -1 }), "the bid was one too high. You lose the difference: one die.");
  assert.equal(
    after(3, { 1: -2 }),
    "the bid was true with two to spare. Bo loses the difference: two dice.",
  );
  assert.equal(
    after(12, { 0: -5 }),
    "the bid was seven too high. You lose all five dice and are out.",
  );
  assert.equal(
    after(5, { 1: -1, 2: -1 }),
    "the bid was exactly right. Everyone but you loses a die.",
  );
});

test("an exact bid under the difference costs one die each, and may put several out", () => {
  const call = { loss: "difference", found: 2 };
  assert.match(
    told({ ...call, cups: cupsOf([5, 5], [2], [3]), deltas: { 1: -1, 2: -1 } }),
    /exactly right\. Everyone but you loses a die\. Out: Bo and Cy\.$/,
  );
  assert.match(
    told({ ...call, cups: cupsOf([5, 5], [2, 3]), deltas: { 1: -1 } }),
    /exactly right\. Bo loses a die\.$/,
  );
});

test("a wrong exact call under the difference costs one die", () => {
  assert.match(
    onFours(8, { loss: "difference", call: "exact", exact: "calza", deltas: { 1: -1 } }),
    /so the bid was not exact\. Bo loses a die\.$/,
  );
});

test("points are taken, and taken off by a calza", () => {
  const after = (count, points, exact = "off") => {
    const call = exact === "off" ? "liar" : "exact";
    return onFours(count, { loss: "point", points, call, exact }).split(", so ")[1];
  };
  assert.equal(after(6, { 0: 1 }), "the bid was false. You take a point.");
  assert.equal(after(5, { 1: 1 }), "the bid was true. Bo takes a point.");
  assert.equal(after(4, { 1: 1 }, "calza"), "the bid was not exact. Bo takes a point.");
  assert.equal(after(5, { 1: -1 }, "calza"), "the bid was exact. Bo has a point taken off.");
  assert.equal(
    after(5, {}, "calza"),
    "the bid was exact. Bo is right, but has no point to take off.",
  );
  assert.equal(
    after(5, { 0: 1, 2: 1 }, "spot_on"),
    "the bid was exact. Everyone but Bo takes a point.",
  );
});

test("a zhai bid says why its 1s did not count, unless it is on 1s", () => {
  const zhai = (face, found) =>
    onFours(4, {
      bid: { seat: 0, count: 4, face, zhai: true },
      found,
      loss: "point",
      points: { 0: 1 },
    });
  assert.equal(
    zhai(4, 3),
    "Bo called Liar on your four 4s zhai. There are three 4s (zhai: 1s do not count), so the bid was false. You take a point.",
  );
  assert.match(zhai(1, 2), /four 1s zhai\. There are two 1s, so the bid was false\./);
});

test("a long list of names gives way to their number", () => {
  const crowd = Array.from({ length: 9 }, () => ({ name: "Wilhelmina", you: false }));
  assert.equal(groupOf(crowd).names, "9 players");
  assert.equal(groupOf([...crowd, { name: "Ann", you: true }]).names, "You and 9 others");
});

test("a notice is worded for the device that reads it", () => {
  const session = { state: { table: { watchers: [] }, you: { device: "here" } }, mine: [] };
  const text = (kind, device, to = []) => noticeText(session, { kind, name: "Bo", to, device });
  assert.equal(text("removed", "here"), "The host has removed you from the table.");
  assert.equal(plain(text("removed", "there")), "The host has removed Bo.");
  assert.equal(plain(text("seat_moved", "there")), "Bo’s seat has moved to another device.");
  assert.equal(
    plain(text("seat_moved", "there", ["Ann", "Cy"])),
    "Bo’s seat has moved to Ann and Cy’s device.",
  );
  assert.equal(text("claim_denied", "there"), undefined);
  assert.equal(text("from_a_newer_server", "here"), undefined);
});

test("a name cannot end its own isolation", () => {
  assert.equal(isolate("A\u2069B"), "\u2068AB\u2069");
});
