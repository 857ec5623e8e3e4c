import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { explain, Refusal } from "../../client/model/refusals.js";
import {
  bestLanguage,
  direction,
  hasMessage,
  language,
  loadWords,
  locale,
  nameOf,
  percent,
  seriesOf,
  setLanguage,
  setRegions,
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

test("the language is the first that is asked for and that the game has", () => {
  const offered = ["de", "en", "es", "pt-BR", "zh", "zh-Hant"];
  const cases = {
    de: [["nl", "de-AT", "en"], ["DE"], [null, " de "]],
    en: [["nl"], [], [{}, 7, "", "../de"]],
    es: [["ca", "es"], ["es_MX"], ["es-419"]],
    "pt-BR": [["pt"], ["pt_br"]],
    zh: [["zh-CN"], ["zh-Hans"], ["zh-TW"], ["zh-Hans-CN"]],
    "zh-Hant": [["zh-hant"]],
  };
  for (const [tag, wishes] of Object.entries(cases)) {
    for (const wanted of wishes) assert.equal(bestLanguage(wanted, offered), tag, String(wanted));
  }
});

test("a language's name and direction need no table", async () => {
  assert.deepEqual(["es", "zh", "ar"].map(nameOf), ["Español", "中文", "العربية"]);
  for (const [tag, way] of Object.entries({ ar: "rtl", he: "rtl", zh: "ltr" })) {
    await setLanguage(tag, async () => "n = { $n }");
    assert.deepEqual([language(), direction(), t("n", { n: 12 })], [tag, way, "12"]);
  }
});

test("dates and times are the region's, in the page's language and the digits 0 to 9", async (run) => {
  run.after(() => setRegions([]));
  const at = new Date(2025, 2, 7, 21, 14);
  const cases = [
    ["en", ["en-GB", "en-US"], /^07\/03\/2025, 21:14$/],
    ["en", ["en-US", "en-GB"], /^3\/7\/25, 9:14\sPM$/],
    ["en", ["en", "cy-GB"], /^07\/03\/2025, 21:14$/],
    ["en", ["es-US", "en-GB"], /^07\/03\/2025, 21:14$/],
    ["en", ["sv-SE"], /^2025-03-07,? 21:14$/],
    ["en", ["pt-BR"], /21:14$/],
    ["ar", ["en-GB"], /21:14/],
    ["en", ["C", "", "en-US@posix"], /9:14\sPM$/],
    ["fr", ["fr-CA"], /^2025-03-07 21 h 14$/],
    ["es", ["es-ES"], /21:14$/],
    ["es", ["es-US"], /9:14\sp/],
    ["zh", ["zh-Hant-HK"], /^7\/3\/2025/],
    ["ar", ["ar-EG"], /2025.*9:14/],
    ["de", [], /^07\.03\.25, 21:14$/],
  ];
  for (const [tag, browser, expected] of cases) {
    setRegions(browser);
    await setLanguage(tag, async () => "");
    assert.match(at.toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" }), expected);
    assert.equal(language(), tag);
  }
});

const named = async (tag, page) => `${page || "back"} = ${tag}`;

test("a change of language takes in every open page, even one that opens meanwhile", async () => {
  await loadWords("one", named);
  await Promise.all([setLanguage("de", named), loadWords("two", named)]);
  assert.deepEqual([t("back"), t("one"), t("two")], ["de", "de", "de"]);
});

test("the last language chosen wins, and one that fails to load changes nothing", async () => {
  const slow = (...asked) => setTimeout(5).then(() => named(...asked));
  await Promise.all([setLanguage("de", slow), setLanguage("fr", named)]);
  await assert.rejects(setLanguage("it", () => Promise.reject(new Error("offline"))));
  assert.deepEqual([language(), t("back")], ["fr", "fr"]);
});
