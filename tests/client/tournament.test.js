import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS } from "../../client/generated/game.js";
import { DEFAULTS, WALK_MS } from "../../client/generated/tournament.js";
import { clockText, hasPlaces, pageOf, waitingLine } from "../../client/model/tournament/news.js";
import { minutesInAll } from "../../client/model/tournament/setup.js";
import { Visits } from "../../client/model/tournament/visits.js";
import { plain, speakEnglish } from "./support.js";

await speakEnglish();
globalThis.history = { replaceState() {} };

/** Visits whose tables are plain objects, on a clock that the test winds. */
function visiting(t) {
  const clock = { now: 0 };
  t.mock.method(performance, "now", () => clock.now);
  const visits = new Visits(() => ({
    session: { state: { phase: "bidding", game: { round: 1, bids: [{}] } }, pace: {} },
    close() {},
  }));
  return { visits, clock };
}

const seatedAt = (code, status = "in") => ({
  you: { table: { code, number: 1, token: "t", over: false }, standing: { status } },
});

test("a phone goes to its table, stays for the whole showdown, and is not sent back", (t) => {
  const { visits, clock } = visiting(t);
  assert.equal(visits.followOwn(seatedAt("AAAAA")), true);
  assert.equal(visits.walking, true);
  clock.now += WALK_MS;
  assert.deepEqual([visits.followOwn(seatedAt("AAAAA")), visits.walking], [false, false]);
  const { session } = visits.present;
  session.state.phase = "over";
  clock.now += 60_000;
  visits.followOwn({ you: { table: null, standing: { status: "in" } } });
  assert.equal(visits.present.session, session);
  session.pace.resultShown = true;
  for (const _ of [1, 2, 3]) {
    visits.followOwn(seatedAt("AAAAA"));
    clock.now += 60_000;
  }
  assert.equal(visits.present, null);
});

test("a phone that is watching leaves for its own table, and one with no entry leaves that", (t) => {
  const { visits } = visiting(t);
  visits.visit({ code: "BBBBB", number: 2 });
  assert.equal(visits.followOwn(seatedAt("CCCCC")), true);
  visits.followOwn({ you: { table: null, standing: null } });
  assert.equal(visits.present, null);
});

test("a phone that its table turned away tries again, but not at once", (t) => {
  const { visits, clock } = visiting(t);
  visits.followOwn(seatedAt("AAAAA"));
  visits.present.session.trouble = { final: true };
  assert.deepEqual([visits.followOwn(seatedAt("AAAAA")), visits.present], [false, null]);
  clock.now += 10_000;
  assert.equal(visits.followOwn(seatedAt("AAAAA")), true);
});

test("a phone goes back to a finished table that a restore has put in play", (t) => {
  const { visits } = visiting(t);
  visits.followOwn(seatedAt("AAAAA"));
  visits.present.session.state.phase = "over";
  visits.leave();
  assert.equal(visits.followOwn(seatedAt("AAAAA")), false);
  visits.followOwn({ you: { table: null, standing: { status: "in" } } });
  assert.equal(visits.followOwn(seatedAt("AAAAA")), true);
});

test("a TV changes table only between rounds, and not too often", (t) => {
  const { visits, clock } = visiting(t);
  const board = { tables: [1, 2].map((number) => ({ number, code: `T${number}`, over: false })) };
  const shown = (closest) => {
    visits.followClosest({ closest }, board);
    return visits.present.number;
  };
  assert.equal(shown(1), 1);
  clock.now += 60_000;
  assert.equal(shown(2), 1);
  visits.present.session.state.game.bids = [];
  assert.equal(shown(2), 2);
  visits.present.session.state.game.bids = [];
  assert.equal(shown(1), 2);
});

test("a break is long enough for every page of 200 ranks", () => {
  const all = Array.from({ length: 200 }, (_, rank) => rank);
  const turns = Array.from({ length: 10 }, (_, turn) => pageOf(all, 24, turn, true).shown);
  assert.deepEqual([...new Set(turns.flat())], all);
});

test("the defaults take under an hour, and more heats take longer", () => {
  const settings = { rules: PRESETS.party, ...DEFAULTS };
  assert.equal(minutesInAll(settings), 55);
  assert.ok(minutesInAll({ ...settings, heats: 4 }) > 60);
  assert.equal(clockText(725), "12:05");
});

test("whoever entered too late for a heat is promised the next only if there is one", () => {
  const line = (heat) =>
    plain(
      waitingLine({
        ...{ phase: "break", heat, settings: DEFAULTS },
        you: { table: null, standing: { status: "in", played: 0 } },
      }),
    );
  assert.equal(line(2), "You play from the next heat.");
  assert.equal(line(3), "The top 5 who are here play the final.");
});

test("latecomers are invited only while there is a place for one", () => {
  const open = (entrant_count, entry_open = true) => hasPlaces({ entrant_count, entry_open });
  assert.deepEqual([open(199), open(200), open(12, false)], [true, false, false]);
});
