import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Session } from "../../client/model/room/session.js";
import { openingState } from "./support.js";

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  };
});

/** A page in a room where seat 0 is to move. `show` gives it a state with these seats its own. */
function page(code = "KMPTR") {
  let listener;
  const sent = [];
  const observer = { onChange() {}, onState() {}, onShowdown() {} };
  const session = new Session(code, false, observer, (given) => {
    listener = given;
    return { send: async ({ type }) => sent.push(type), close() {} };
  });
  const show = (seats, change = () => {}) => {
    const state = openingState(seats);
    state.seats.push({ ...state.seats[1], id: 2 });
    change(state);
    listener.onState(state);
  };
  return { session, sent, show };
}

const INTERRUPTIONS = {
  "a pause": ({ table }) => Object.assign(table, { paused: true }),
  "a stand-in": ({ seats }) => Object.assign(seats[0], { stand_in: true }),
  "an outage": (state) => Object.assign(state, { available: false }),
  "the seat's move to another device": ({ you }) => Object.assign(you, { seats: [1, 2] }),
  "the loss of the other seats": ({ you }) => Object.assign(you, { seats: [0] }),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  for (const by of ["cover", "key"]) {
    test(`${name} covers a hand opened by the ${by}, and it stays covered`, async () => {
      const { session, sent, show } = page();
      show([0, 1, 2]);
      await session.own.uncover(0, by);
      show([0, 1, 2]);
      assert.equal(session.own.hand.seat, 0);
      show([0, 1, 2], interrupt);
      assert.deepEqual([session.own.hand, session.own.peek, sent], [null, null, ["peek", "cover"]]);
      show([0, 1, 2]);
      assert.equal(session.own.hand, null);
    });
  }
}

test("a device that falls to one seat hides its dice for that game and no other", () => {
  const { session, show } = page();
  show([0, 1]);
  show([0]);
  const [reloaded, elsewhere] = [page(), page("BBBBB")];
  reloaded.show([0]);
  elsewhere.show([0]);
  assert.deepEqual([session.own.hand, reloaded.session.own.hand], [null, null]);
  assert.equal(elsewhere.session.own.hand.seat, 0);
  show([0], (state) => Object.assign(state, { phase: "lobby", game: null }));
  show([0]);
  assert.equal(session.own.hand.seat, 0);
});

test("dice that their owner has hidden stay hidden in the next room", () => {
  const [first, next] = [page(), page("BBBBB")];
  first.show([0]);
  first.session.own.flipDice();
  next.show([0]);
  assert.equal(next.session.own.hand, null);
});
