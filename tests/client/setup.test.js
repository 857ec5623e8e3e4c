import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { PRESETS } from "../../client/generated/game.js";
import { savedRules, saveRules, soloTable } from "../../client/model/home/setup.js";

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  };
});

test("a lobby's rules come back in every way to play, and its dice only in a lobby", () => {
  saveRules("lobby", { ...PRESETS.bluff, dice: 2 });
  assert.deepEqual(savedRules("lobby"), { ...PRESETS.bluff, dice: 2 });
  assert.deepEqual([savedRules("computer"), savedRules("pass")], [PRESETS.bluff, PRESETS.bluff]);
});

test("one option leaves the dice alone, and a preset puts them back", () => {
  saveRules("pass", { dice: 1 });
  saveRules("pass", { loss: "race", points: 10 });
  assert.deepEqual(savedRules("pass"), { ...PRESETS.party, dice: 1 });
  saveRules("pass", PRESETS.perudo);
  assert.deepEqual(savedRules("pass"), PRESETS.perudo);
});

test("a setup from before the race and the speed keeps its rules, at the normal speed", () => {
  const rules = { ...PRESETS.classic, loss: "point", points: 3 };
  localStorage.setItem("liars-dice:setup", JSON.stringify({ rules, odds: true, hints: false }));
  assert.deepEqual(savedRules("computer"), rules);
  assert.deepEqual(soloTable(), {
    type: "set_table",
    show_odds: true,
    hints: false,
    speed: "normal",
  });
});
