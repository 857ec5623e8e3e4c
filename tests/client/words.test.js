import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { explain, Refusal } from "../../client/model/refusals.js";
import {
  bestLanguage,
  hasMessage,
  loadWords,
  percent,
  seriesOf,
  setLanguage,
  t,
} from "../../client/model/words.js";
import { english, speakEnglish } from "./support.js";

beforeEach(speakEnglish);

test("every English message parses", () => {
  const ids = english.match(/^[\w-]+(?= =)/gm);
  assert.ok(ids.length > 300);
  assert.deepEqual(
    ids.filter((id) => !hasMessage(id)),
    [],
  );
});

test("a bid is spelled out, in the singular for one", () => {
  const bids = [0, 1, 2, 21, 48].map((count) => t("bid", { count, face: 5 }));
  assert.deepEqual(bids, ["no 5s", "one 5", "two 5s", "twenty-one 5s", "forty-eight 5s"]);
});

test("places are ordinals, and dice are a series", () => {
  const places = [1, 2, 3, 4, 11, 12].map((place) => t("result-place", { place }));
  assert.equal(seriesOf(places), "1st, 2nd, 3rd, 4th, 11th, 12th");
});

test("a doubt is never rounded away", () => {
  assert.deepEqual([0, 0.0001, 0.444, 0.9999, 1].map(percent), [
    "0%",
    "<1%",
    "44%",
    ">99%",
    "100%",
  ]);
});

test("a name that looks like Fluent stays text", () => {
  assert.equal(t("play-turn", { name: "{ title }", you: false }), "{ title }’s turn");
});

test("a refusal is worded by its reason and params, or else by its code", () => {
  assert.equal(
    explain(new Refusal("illegal", "bid_too_low", { face: 4, least: 3 })),
    "The lowest bid on 4s is 3.",
  );
  assert.equal(
    explain(new Refusal("room_full", "unheard_of")),
    "Every seat at this table is taken.",
  );
});

test("a message or a file that a language lacks is read in English", async () => {
  setLanguage("de");
  await loadWords(undefined, async (tag) => (tag === "de" ? "back = Zurück" : english));
  await loadWords("more", async (tag) => (tag === "de" ? Promise.reject() : "more = More"));
  assert.deepEqual([t("back"), t("cancel"), t("more")], ["Zurück", "Cancel", "More"]);
});

test("the language is the first of the browser's that the game has", () => {
  assert.equal(bestLanguage(["nl", "de-AT", "en"], ["en", "de"]), "de");
  assert.equal(bestLanguage(["nl"], ["de", "en"]), "en");
});
