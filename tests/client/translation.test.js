import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";

const installed = existsSync(new URL("../../node_modules/@fluent/syntax", import.meta.url));
const skip = !installed && "run npm ci to install @fluent/syntax";
const { faultsOf } = installed ? await import("./translation.js") : {};

const select = (name, ...keys) => `{ $${name} ->\n${keys.map((key) => ` ${key} x\n`).join("")} }`;
const check = (english, own, tag = "de") =>
  faultsOf(tag, { "a.ftl": own }, { "a.ftl": english }).join("\n");

test("a language may add terms, and drop what only English grammar needs", { skip }, () => {
  assert.equal(check("m = { $n } dice", "-die = Würfel\nm = { $n } { -die }"), "");
  assert.equal(check(`m = ${select("you", "[yes]", "*[no]")}`, "m = x"), "");
  assert.equal(check(`m = ${select("n", "[one]", "*[other]")}`, "m = x", "zh"), "");
  assert.equal(check("# It has $face too.\nm = x", "m = { $face }"), "");
});

test("each way of straying from English is found", { skip }, () => {
  const loss = `m = ${select("loss", "[point]", "*[die]")}`;
  const cases = [
    ["m = x", "m = { x", /Expected/],
    ["m = x\nn = x", "m = x", /n is missing/],
    ["m = x\n .hint = x", "m = x", /m.hint is missing/],
    ["m = x", "m = x\nn = x", /n is not in English/],
    ["m = x", "m = x\nm = y", /twice/],
    ["m = x", "m = { $n }", /not given \$n/],
    ["m = x", "m = { -die }", /-die, which does not exist/],
    ["m = x", "m = { m }", /Cyclic/],
    ["n = { $n }\nm = { n }", "n = { $n }\nm = x", /m leaves out \$n/],
    ["m = { $n }", `m = ${select("n", "*[other]")}`, /never shows \$n/],
    ["m = { $n }", `m = { $n } ${select("n", "[few]", "*[other]")}`, /has \[few\]/],
    [loss, "m = x", /leaves out \$loss/],
    [loss, `m = ${select("loss", "*[die]")}`, /no \[point\]/],
    [loss, `m = ${select("loss", "[point]", "*[Wurf]")}`, /never is/],
  ];
  for (const [english, own, fault] of cases) assert.match(check(english, own), fault);
  assert.match(faultsOf("de", {}, { "a.ftl": "m = x" })[0], /file is missing/);
});
