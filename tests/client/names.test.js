import assert from "node:assert/strict";
import { test } from "node:test";
import { nameParts, shortName } from "../../client/model/names.js";
import { seeded } from "./support.js";

const players = (names) => names.map((name) => ({ name }));
const split = (...names) => names.map((name) => nameParts(name, players(names)).join("|"));
const graphemes = (text) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

test("a name is split where it differs from one that starts alike", () => {
  const cases = [
    ["Alexandra |Smith", "Alexandra |Stone", "Alan", "Bo"],
    ["Player |1", "Player |10", "Player |11"],
    ["Christ|ina", "christ|ine"],
    ["Alexand|ra", "Alexandra |Smith"],
    ["Player |1 |A", "Player |1 |B", "Player |2 |A", "Player |2 |B"],
    ["欧阳家的小|明", "欧阳家的小|红"],
    ["عبد الرحمن |خالد", "عبد الرحمن |سعيد"],
    ["👨‍👩‍👧🇵🇪👍🏽|👍🏽", "👨‍👩‍👧🇵🇪👍🏽|👍🏿"],
  ];
  for (const parted of cases) {
    assert.deepEqual(split(...parted.map((name) => name.replaceAll("|", ""))), parted);
  }
});

test("Arabic letters stay joined across a cut, and only if they were joined", () => {
  assert.equal(split("عبدالمجيد", "عبدالمجيب")[0], "عبدالم\u200d|\u200dجيد");
  assert.equal(split("عبدالرحمن", "عبدالرحمة")[0], "عبدالر|حمن");
});

test("a run that reads against the name's direction is never split", () => {
  assert.equal(split("لاعب 123456", "لاعب 123457")[0], "لاعب |123456");
  assert.equal(split("Ann محمد علي", "Ann محمد عمر")[0], "Ann |محمد علي");
});

test("a sentence gets a shorter name only if it is long and starts like another", () => {
  const names = [
    "Alexandra Smith",
    "Alexandra Stone",
    "Player 10",
    "Player 11",
    "Bartholomew Jones",
  ];
  assert.deepEqual(
    names.map((name) => shortName(name, players(names))),
    ["Ale…Smith", "Ale…Stone", ...names.slice(2)],
  );
});

test("any names keep their graphemes whole, and differ near the start of some part", () => {
  const alphabets = [
    [..."abWi1", "e\u0301"],
    [..."王小明红"],
    [..."محدرس", "بَ"],
    ["👍🏽", "👍🏿", "🇵🇪", "🇵🇹", "👨‍👩‍👧", "1️⃣", "x"],
  ];
  const random = seeded(17);
  for (let table = 0; table < 100; table++) {
    const alphabet = alphabets[table % alphabets.length];
    const word = (most) =>
      Array.from({ length: 1 + random(most) }, () => alphabet[random(alphabet.length)]).join("");
    const stem = `${word(9)} ${word(6)}${random(2) ? " " : ""}`;
    const names = [...new Set(Array.from({ length: 2 + random(11) }, () => stem + word(8)))];
    const shown = names.map((name) => {
      const parts = nameParts(name, players(names)).map((part) =>
        graphemes(part.replace(/^\u200d|\u200d$/g, "")),
      );
      assert.deepEqual(parts.flat(), graphemes(name));
      const opening = (part, most) =>
        part.slice(0, most).join("") + (part.length > most ? "…" : "");
      return parts.map((part, index) => opening(part, index ? 3 : 5)).join("");
    });
    assert.equal(new Set(shown).size, names.length, `${names} show as ${shown}`);
  }
});
