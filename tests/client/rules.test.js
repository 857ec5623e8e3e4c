import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_RULES, PRESETS } from "../../client/generated/game.js";
import { completeRules, presetOf, ruleLines, rulesName } from "../../client/model/rules.js";
import { speakEnglish } from "./support.js";

await speakEnglish();

test("remembered rules get the default of an option that they lack", () => {
  assert.deepEqual(completeRules({ dice: 2, ones: "aces" }), {
    ...DEFAULT_RULES,
    dice: 2,
    ones: "aces",
  });
  assert.deepEqual(completeRules(undefined), DEFAULT_RULES);
});

test("remembered rules lose what this server does not offer", () => {
  assert.deepEqual(completeRules({ dice: 99, unheard_of: true }), DEFAULT_RULES);
});

test("each preset is recognised, and other dice make it custom", () => {
  for (const [name, rules] of Object.entries(PRESETS)) assert.equal(presetOf(rules), name);
  assert.equal(rulesName({ ...PRESETS.classic, dice: 1 }), "Custom");
});

test("the card has a line for each rule in force, and none for one that is off", () => {
  const card = ruleLines({ ...DEFAULT_RULES, dice: 1, exact: "calza" }, { turn_seconds: 30 }).join(
    "\n",
  );
  assert.match(
    card,
    /^1 die each.*\nOr call Liar.*\n1s are wild.*\nCalza says.*\n30 seconds a turn.*$/,
  );
});
