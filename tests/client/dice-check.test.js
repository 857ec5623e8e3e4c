import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { DiceCheck } from "../../client/model/room/dice-check.js";
import { cupsOf } from "./support.js";

const ROLLED = cupsOf([1, 4], [2, 6]);
const game = {
  number: 1,
  round: 3,
  commitment: createHash("sha256").update("salt:14|26").digest("hex"),
};
const table = { notices: [] };
const dealt = (faces) => ({ game, table, you: { hand: { seat: 0, faces } } });
const shown = (cups) => ({ game: { ...game, reveal: { salt: "salt", cups } }, table, you: {} });

function after(...states) {
  const check = new DiceCheck();
  for (const state of states) check.watch(state);
  return check;
}

for (const [name, states, finding, fault] of [
  ["an honest reveal is checked", [dealt([1, 4]), shown(ROLLED)], "checked"],
  ["a commitment that came with its dice proves nothing", [shown(ROLLED)], "unwitnessed"],
  ["a changed die fails", [dealt([1, 4]), shown(cupsOf([1, 4], [2, 5]))], "failed", "commitment"],
  ["a changed die fails unwitnessed too", [shown(cupsOf([1, 4], [2, 5]))], "failed", "commitment"],
  ["another cup than the one dealt fails", [dealt([3, 3]), shown(ROLLED)], "failed", "cup"],
]) {
  test(name, () => {
    const check = after(...states);
    assert.equal(check.finding, finding);
    assert.deepEqual(check.warning, fault ? { round: 3, fault } : null);
  });
}

test("a dismissed warning stays away for its round", () => {
  const check = after(dealt([3, 3]), shown(ROLLED));
  check.warning = null;
  check.watch(shown(ROLLED));
  assert.equal(check.warning, null);
});

test("new dice pass only if the table was told of them", () => {
  const lost = { ...dealt([3, 3]), game: { ...game, commitment: "of the lost deal" } };
  const told = { ...dealt([1, 4]), table: { notices: [{ id: 9, kind: "restored" }] } };
  assert.equal(after(lost, told, shown(ROLLED)).finding, "checked");
  assert.equal(after(lost, dealt([1, 4]), shown(ROLLED)).finding, "failed");
});
