import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_RULES } from "../../client/generated/game.js";
import { isolate, noticeText, speaker, verdict } from "../../client/model/narration.js";
import { cupsOf, plain, speakEnglish } from "./support.js";

await speakEnglish();
const SEATS = ["Ann", "Bo", "Cy"].map((name, id) => ({ id, name }));

/** What Ann reads after a call, by default Bo's on her two 5s. */
function told({ deltas, palifico = false, exact = "off", ...reveal }) {
  const changes = Object.entries(deltas).map(([seat, delta]) => ({ seat: Number(seat), delta }));
  const usual = { call: "liar", caller: 1, bid: { seat: 0, count: 2, face: 5 }, changes };
  const round = { reveal: { ...usual, ...reveal }, wild: !palifico, palifico };
  return plain(
    Object.values(verdict(round, { ...DEFAULT_RULES, exact }, speaker(SEATS, 0))).join(" "),
  );
}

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
