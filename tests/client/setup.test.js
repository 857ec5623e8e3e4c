import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { PRESETS } from "../../client/generated/game.js";
import { savedRules, saveRules } from "../../client/model/home/setup.js";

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
  saveRules("pass", { loss: "point" });
  assert.deepEqual(savedRules("pass"), { ...PRESETS.party, dice: 1 });
  saveRules("pass", PRESETS.perudo);
  assert.deepEqual(savedRules("pass"), PRESETS.perudo);
});
