import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { POSITIONS } from "../../client/generated/lesson.js";
import { Session } from "../../client/model/room/session.js";
import { Refusal } from "../../client/net/refusal.js";
import { openingState } from "./support.js";

globalThis.localStorage = { getItem() {}, setItem() {} };
const BID = { type: "bid", count: 1, face: 2 };

/** A page on turn, whose link drops while each of its first commands is on its way. */
function page(drops, why = "offline") {
  let listener;
  const [sent, told] = [[], []];
  const onRefusal = ({ code }) => told.push(code);
  const observer = { onChange() {}, onState() {}, onShowdown() {}, onRefusal };
  const send = async (command) => {
    if (sent.push(command) <= drops) throw new Refusal(why);
  };
  const session = new Session("KMPTR", false, observer, (given) => {
    listener = given;
    return { send, close() {} };
  });
  const show = async (changes = {}) => {
    await settled();
    const state = openingState([0]);
    Object.assign(state.game, { turn: 7, commitment: "deal", ...changes });
    listener.onState(state);
    await settled();
  };
  return { session, sent, told, show };
}

test("a move that the link lost is sent again, as often as it takes, and nothing replaces it", async () => {
  const { session, sent, told, show } = page(2);
  await show();
  session.own.move(BID);
  await show();
  session.own.select({ count: 3 });
  session.own.move({ ...BID, count: 3 });
  assert.deepEqual([session.moved, session.own.selection], [true, {}]);
  await show();
  await show();
  assert.deepEqual(sent, Array(3).fill({ ...BID, turn: 7 }));
  assert.deepEqual([session.moved, told], [false, []]);
});

for (const [what, changes] of [
  ["the turn has moved on", { turn: 8 }],
  ["the same turn has other dice", { commitment: "another" }],
]) {
  test(`it is not sent again if ${what}`, async () => {
    const { session, sent, told, show } = page(1);
    await show();
    session.own.move(BID);
    await show(changes);
    assert.deepEqual([sent.length, session.sending, told], [1, null, []]);
  });
}

for (const [guesses, expected] of [
  [[{ seat: 0, lie: true }], []],
  [[], ["guess_lost"]],
]) {
  test(`a guess that the reveal ${guesses.length ? "has is not" : "lacks is"} reported`, async () => {
    const { session, told, show } = page(1);
    await show();
    session.own.guess(0, true);
    const { reveal } = POSITIONS.find(({ game }) => game.reveal).game;
    await show({ turn: 8, to_move: null, reveal: { ...reveal, guesses } });
    session.close();
    assert.deepEqual(told, expected);
  });
}

test("a command that could be taken twice is reported instead", async () => {
  const { session, sent, told, show } = page(1);
  await show();
  session.act({ type: "add_bot", level: "easy" });
  await show();
  assert.deepEqual([sent.length, told], [1, ["offline"]]);
});

test("so is a move that the store did not answer for", async () => {
  const { session, sent, told, show } = page(1, "unavailable");
  await show();
  session.own.move(BID);
  await show();
  assert.deepEqual([sent.length, told], [1, ["move_lost"]]);
});
