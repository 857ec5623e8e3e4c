import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { recall, remember } from "../../client/model/preferences.js";
import { askForSavedCups, chooseCup } from "../../client/model/room/cups.js";

const seat = (id, name, device, more) => ({ id, name, device, colour: id, emblem: null, ...more });

function sessionWith(seats, changes) {
  const sent = [];
  const send = async (command) => sent.push(command);
  const state = { seats, game: null, you: { device: "me" }, ...changes };
  const mine = seats.filter(({ device }) => device === "me");
  return { sent, send, submit: send, state, mine, shared: mine.length > 1 };
}

function asked(seats, changes) {
  const session = sessionWith(seats, changes);
  askForSavedCups(session);
  askForSavedCups(session);
  return session.sent.map(({ type, ...fields }) => fields);
}

beforeEach(() => remember("cups", []));

test("each person on a device gets their own cup back, with one request", async () => {
  const session = sessionWith([seat(0, "Ann", "me"), seat(1, "Bo", "me")]);
  await chooseCup(session, session.mine[0], "colour", 5);
  await chooseCup(session, session.mine[1], "emblem", 9);
  assert.deepEqual(asked([seat(0, "bo", "me"), seat(2, "Ann", "me"), seat(3, "Cy", "me")]), [
    { seat: 0, colour: 1, emblem: 9 },
    { seat: 2, colour: 5, emblem: 0 },
  ]);
});

test("a phone's only player keeps their cup under a new name", async () => {
  const session = sessionWith([seat(0, "Ann", "me")]);
  await chooseCup(session, session.mine[0], "colour", 5);
  assert.deepEqual(asked([seat(0, "Annie", "me")]), [{ seat: 0, colour: 5 }]);
  assert.deepEqual(asked([seat(0, "Bo", "me"), seat(1, "Cy", "me")]), []);
});

test("only what is free at this table is asked for, and only before the second round", () => {
  remember("cups", [{ name: "Ann", colour: 9, emblem: 1 }]);
  const ann = seat(0, "Ann", "me");
  assert.deepEqual(asked([ann, seat(1, "Bo", "other")]), [{ seat: 0, colour: 9 }]);
  assert.deepEqual(asked([ann, seat(1, "Jinx", null, { bot: "easy" })]), [
    { seat: 0, colour: 9, emblem: 1 },
  ]);
  assert.deepEqual(asked([ann], { game: { round: 2 } }), []);
});

test("a refused choice is not remembered, and damaged storage is passed over", async () => {
  const session = { ...sessionWith([seat(0, "Ann", "me")]), send: async () => false };
  await chooseCup(session, session.mine[0], "colour", 5);
  assert.deepEqual(recall("cups"), []);
  for (const damaged of [7, [null], [{ name: "Ann" }]]) {
    remember("cups", damaged);
    assert.deepEqual(asked(session.mine), []);
  }
});
