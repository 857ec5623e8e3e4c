import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_RULES, OPTIONS, PRESETS } from "../../client/generated/game.js";
import { usualMinutes } from "../../client/model/game-length.js";
import { completeRules, presetOf, ruleLines, rulesName } from "../../client/model/rules.js";
import { attributesOf } from "../../client/model/words.js";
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

test("points that are not played for do not make the rules custom", () => {
  assert.equal(presetOf({ ...PRESETS.classic, points: 7 }), "classic");
  assert.equal(presetOf({ ...PRESETS.party, points: 7 }), undefined);
});

test("each preset has its line, and a length that grows with the table", () => {
  for (const name of Object.keys(PRESETS)) {
    assert.ok(attributesOf(`preset-${name}`).hint);
    for (let seats = 2; seats < 12; seats++)
      assert.ok(
        usualMinutes(name, seats, 0) <= usualMinutes(name, seats + 1, 0),
        `${name} at ${seats}`,
      );
    assert.ok(usualMinutes(name, 2, 2) >= 1);
    assert.ok(usualMinutes(name, 8, 7) < usualMinutes(name, 8, 0));
  }
});

test("every combination has a short card that speaks only of what can happen", () => {
  const combinations = Object.entries({ ...OPTIONS, dice: [1, 5], points: [2] }).reduce(
    (all, [option, values]) =>
      all.flatMap((rules) => values.map((value) => ({ ...rules, [option]: value }))),
    [{}],
  );
  for (const rules of combinations) {
    const lines = ruleLines(rules);
    const card = lines.join("\n");
    const says = (pattern, expected) => assert.equal(pattern.test(card), expected, card);
    const forPoints = ["point", "race"].includes(rules.loss);
    const race = rules.loss === "race";
    assert.ok(lines.length <= 6, card);
    says(/[{}$]| {2}| [.,]|[^.]$/m, false);
    says(/has 2 points/, rules.loss === "point");
    says(/guesses true or lie.*2 points or more wins/, race);
    says(/gain three points/, race && rules.exact !== "off");
    says(/loses? a die|lost die|last player/, !forPoints);
    says(/everyone but the bidder/, rules.loss === "difference");
    says(/was right opens/, rules.opens === "winner");
    says(/fei.*\nOpen with at least/, rules.ones === "zhai");
    says(/Palifico: /, rules.palifico !== "off" && !forPoints && rules.dice > 1);
  }
});
