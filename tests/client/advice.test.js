import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../client/model/room/session.js";
import { handProvesBid } from "../../client/model/table/bidding.js";
import { openingState } from "./support.js";

const proves = (faces, bid, wild = true) =>
  handProvesBid({ hand: faces && { faces }, game: { bids: [bid], wild } });

test("a hand proves a bid with its wild 1s only while they are wild, and never while hidden", () => {
  const bid = { count: 3, face: 5 };
  assert.equal(proves([1, 5, 5], bid), true);
  assert.equal(proves([2, 5, 5], bid), false);
  assert.equal(proves([1, 5, 5], bid, false), false);
  assert.equal(proves([1, 5, 5], { ...bid, zhai: true }), false);
  assert.equal(proves(null, bid), false);
});

/** A shared device whose first seat is on turn, with its cover down. */
function sharedDevice(answer = () => {}) {
  globalThis.localStorage = { getItem: () => null, setItem() {} };
  let listener;
  const sent = [];
  const observer = { onChange() {}, onState() {}, onShowdown() {} };
  const session = new Session("KMPTR", false, observer, (given) => {
    listener = given;
    const send = async ({ type }) => {
      sent.push(type);
      await answer(type);
    };
    return { send, close() {} };
  });
  const deal = () => {
    const state = openingState([0, 1]);
    state.table.show_odds = true;
    listener.onState(state);
  };
  const lift = async () => {
    await session.own.uncover(0, "cover");
    deal();
  };
  deal();
  return { session, listener, sent, lift, deal };
}

test("the read is asked for once the cover is up, and goes with it", async () => {
  const { session, listener, sent, lift, deal } = sharedDevice();
  const read = { turn: openingState([]).game.turn, seat: 0 };
  await lift();
  deal();
  assert.deepEqual(sent, ["peek", "read"]);
  listener.onRead({ ...read, seat: 1 });
  assert.equal(session.own.read, null);
  listener.onRead(read);
  assert.equal(session.own.read, read);
  session.own.cover();
  listener.onRead(read);
  await lift();
  assert.equal(session.own.read, null);
});

test("on a shared device a hint and its bid go with the cover, and a late one is dropped", async () => {
  const { session, listener, lift } = sharedDevice();
  const hint = { turn: openingState([]).game.turn, move: { type: "bid", count: 2, face: 5 } };
  await lift();
  listener.onHint(hint);
  assert.deepEqual([session.own.advice, session.own.selection.face], [hint, 5]);
  session.own.cover();
  listener.onHint(hint);
  assert.deepEqual([session.own.advice, session.own.selection], [null, {}]);
  await lift();
  assert.deepEqual([session.own.hand.seat, session.own.advice], [0, null]);
});

const never = (held) => (type) => type === held && new Promise(() => {});
const PLAYS = {
  bid: (own) => own.move({ type: "bid", count: 2, face: 5 }),
  guess: (own) => own.guess(0, true),
};

for (const [type, play] of Object.entries(PLAYS)) {
  test(`a ${type} is sent while the peek before it is unanswered`, () => {
    const { session, sent, deal } = sharedDevice(never("peek"));
    session.own.uncover(0, "cover");
    deal();
    play(session.own);
    assert.deepEqual([sent, session.own.hand], [["peek", "read", type, "cover"], null]);
  });

  test(`a ${type} that cannot be sent yet leaves the dice on show`, async () => {
    const { session, sent, lift } = sharedDevice(never("take_back"));
    await lift();
    session.act({ type: "take_back", seat: 1 });
    play(session.own);
    assert.deepEqual([sent.at(-1), session.own.hand?.seat], ["take_back", 0]);
  });
}
