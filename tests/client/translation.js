// Finds where a language's Fluent files stray from English's. Run with a tag, it prints the faults.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "@fluent/syntax";
import { FluentBundle, FluentResource } from "../../client/vendor/fluent.js";

const PLURALS = ["zero", "one", "two", "few", "many"];
const NUMBERS = [0, 1, 2, 3, 11, 100, 1e6];
/** These only choose a form of words, so a language may do without them. */
const GRAMMAR = ["you", "yourBid", "opening"];
const ONE_OR_MORE = ["1", "one", "other"];

/** The text of each of a language's files, by its path in the language's folder. */
export function filesOf(tag) {
  const folder = new URL(`../../client/locales/${tag}/`, import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ftl"));
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
  );
}

function* nodesIn(node) {
  if (!node || typeof node !== "object") return;
  yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

const idOf = ({ type, id, attribute }) =>
  `${type.startsWith("Term") ? "-" : ""}${id.name}${attribute ? `.${attribute.name}` : ""}`;
const keyOf = ({ key }) => key.name ?? key.value;
const isWord = (key) => !/^[\d-]/.test(key) && ![...PLURALS, "other"].includes(key);
const variablesIn = (node) =>
  [...nodesIn(node)].filter(({ type }) => type === "VariableReference").map(({ id }) => id.name);

/** Every value and attribute, by ids such as `back`, `preset-party.hint` and `-die`. */
function patternsOf(files, faults) {
  const patterns = new Map();
  for (const [file, text] of Object.entries(files)) {
    for (const entry of parse(text, { withSpans: false }).body) {
      if (entry.type === "Junk") {
        faults.push(`${file}: ${entry.annotations[0].message}, in: ${entry.content.trim()}`);
      }
      if (!entry.id) continue;
      const parts = [[null, entry.value], ...entry.attributes.map(({ id, value }) => [id, value])];
      for (const [attribute, pattern] of parts.filter(([, value]) => value)) {
        const id = idOf({ ...entry, attribute });
        if (patterns.has(id)) faults.push(`${file}: ${id} is there twice`);
        patterns.set(id, { file, pattern, comment: entry.comment?.content ?? "" });
      }
    }
  }
  return patterns;
}

/** How a message uses each variable, by itself or through the messages that it refers to. */
function usesOf(id, patterns, uses = new Map(), seen = new Set()) {
  if (seen.has(id)) return uses;
  seen.add(id);
  const use = (name) => uses.get(name) ?? uses.set(name, { shown: false, variants: [] }).get(name);
  for (const node of nodesIn(patterns.get(id)?.pattern)) {
    if (node.type === "MessageReference") usesOf(idOf(node), patterns, uses, seen);
    if (node.type === "SelectExpression") {
      for (const name of variablesIn(node.selector)) use(name).variants.push(...node.variants);
    } else if (node.type === "Placeable" && node.expression.type !== "SelectExpression") {
      for (const name of variablesIn(node.expression)) use(name).shown = true;
    }
  }
  return uses;
}

/** A variable may be left out only if English never shows it, and it tells no more than who is
 * addressed or whether there is one or more. A variable that English has no use for may be added
 * if the comment on the English message names it. */
function* variableFaults(id, own, english, knownKeys) {
  const [has, wants] = [usesOf(id, own), usesOf(id, english)];
  for (const [name, { variants }] of has) {
    if (!wants.has(name) && !english.get(id).comment.includes(`$${name}`)) {
      yield `is not given $${name}`;
    }
    for (const key of variants.map(keyOf).filter(isWord)) {
      if (!["yes", "no", "none"].includes(key) && !knownKeys.has(`${name} ${key}`)) {
        yield `has [${key}], which $${name} never is`;
      }
    }
  }
  for (const [name, { shown, variants }] of wants) {
    const formal = GRAMMAR.includes(name) || variants.every((v) => ONE_OR_MORE.includes(keyOf(v)));
    if (!shown && formal) continue;
    const use = has.get(name);
    if (!use) {
      yield `leaves out $${name}`;
      continue;
    }
    if (shown && !use.shown) yield `never shows $${name}`;
    const cases = variants.filter((variant) => !variant.default).map(keyOf);
    for (const key of new Set(cases.filter(isWord))) {
      if (!use.variants.map(keyOf).includes(key)) yield `has no [${key}] for $${name}`;
    }
  }
}

function* patternFaults(tag, { file, pattern }, own) {
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  for (const node of nodesIn(pattern)) {
    const key = node.type === "Variant" && keyOf(node);
    if (PLURALS.includes(key) && !pluralCategories.includes(key)) {
      yield `has [${key}], but this language's plurals are ${pluralCategories.join(", ")}`;
    }
    if (node.type !== "MessageReference" && node.type !== "TermReference") continue;
    const home = own.get(idOf(node))?.file;
    if (!home) yield `refers to ${idOf(node)}, which does not exist`;
    else if (home !== file && home.startsWith("pages")) {
      yield `refers to ${idOf(node)}, which loads only with ${home}`;
    }
  }
}

/** Formats with the client's own library, and tries each value that each variable selects on. */
function* formatFaults(id, own, bundle) {
  const [name, attribute] = id.split(".");
  const message = bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) return yield "cannot be read by the client";
  const uses = [...usesOf(id, own)];
  const usual = Object.fromEntries(uses.map(([variable]) => [variable, 2]));
  const others = uses.flatMap(([variable, { variants }]) =>
    [...NUMBERS, ...variants.map(keyOf).filter(isWord)].map((value) => ({ [variable]: value })),
  );
  const errors = [];
  for (const other of [{}, ...others])
    bundle.formatPattern(pattern, { ...usual, ...other }, errors);
  yield* errors.map(String);
}

/** @returns {string[]} a sentence for each fault */
export function faultsOf(tag, files, englishFiles) {
  const faults = [];
  const [own, english] = [patternsOf(files, faults), patternsOf(englishFiles, [])];
  const bundle = new FluentBundle(tag);
  for (const [file, text] of Object.entries(files)) {
    bundle.addResource(new FluentResource(text));
    if (!(file in englishFiles)) faults.push(`${file}: English has no such file`);
  }
  const knownKeys = new Set(
    [...english.keys()]
      .flatMap((id) => [...usesOf(id, english)])
      .flatMap(([name, { variants }]) => variants.map((variant) => `${name} ${keyOf(variant)}`)),
  );
  for (const [id, { file }] of english) {
    if (!(file in files)) faults.push(`${file}: the file is missing`);
    else if (!id.startsWith("-") && own.get(id)?.file !== file)
      faults.push(`${file}: ${id} is missing`);
  }
  for (const [id, entry] of own) {
    const found = [...patternFaults(tag, entry, own)];
    if (english.has(id) && !id.startsWith("-")) {
      found.push(...variableFaults(id, own, english, knownKeys), ...formatFaults(id, own, bundle));
    } else if (!id.startsWith("-")) {
      found.push("is not in English");
    }
    faults.push(...found.map((fault) => `${entry.file}: ${id} ${fault}`));
  }
  return [...new Set(faults)];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const tag = process.argv[2];
  for (const fault of faultsOf(tag, filesOf(tag), filesOf("en"))) console.log(fault);
}
