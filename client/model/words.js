// The words that players see, read from the Fluent files in locales/.

import { fetchMessages } from "../net/messages.js";
import { FluentBundle, FluentResource } from "../vendor/fluent.js";

const FALLBACK = "en";
const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

/** Counts are in the digits 0 to 9 everywhere, as the steppers and tables show them. Only names
 * need direction marks, and `isolate` gives them those. @param {string} tag */
const emptyBundle = (tag) => new FluentBundle(`${tag}-u-nu-latn`, { useIsolating: false });

let bundle = emptyBundle(FALLBACK);
/** The language last asked for, which may still be loading. */
let coming = bundle;
/** The pages whose words have been asked for. The empty name is what every page needs. */
const pages = new Set([""]);
const loadedPages = new Set();

/** Each of the browser's languages with its region, if it names one. @type {string[][]} */
let regions = [];

/** @param {readonly string[]} tags the browser's languages, favourite first */
export function setRegions(tags) {
  regions = tags.map(
    (tag) => /^([a-z]{2,3})(?:-\w{4})?-([A-Z]{2}|\d{3})\b/i.exec(tag)?.slice(1) ?? [],
  );
}

export const language = () => new Intl.Locale(bundle.locales[0]).baseName;

/** What to give `Intl` for dates and numbers: the page's language, as the reader's region writes it. */
export function locale() {
  const own = new Intl.Locale(bundle.locales[0]);
  const found = regions.find(([tag]) => tag === own.language) ?? regions.find(([tag]) => tag);
  if (!found) return own.toString();
  // A browser has no data for some pairs, such as English in Brazil, so the clock is named too.
  const { hourCycle } = new Intl.DateTimeFormat(found.join("-"), {
    hour: "numeric",
  }).resolvedOptions();
  return new Intl.Locale(own, { region: found[1], hourCycle }).toString();
}

export const direction = () =>
  RIGHT_TO_LEFT.includes(new Intl.Locale(language()).maximize().script ?? "") ? "rtl" : "ltr";

/** A language's name for itself. @param {string} tag */
export const nameOf = (tag) =>
  (new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag).replace(/^./u, (letter) =>
    letter.toLocaleUpperCase(tag),
  );

/** The first language that the player asks for and the game has. A wish may be anything at all.
 * @param {readonly unknown[]} wanted @param {string[]} offered */
export function bestLanguage(wanted, offered) {
  const parts = (/** @type {unknown} */ tag) => String(tag).trim().toLowerCase().split(/[-_]/);
  const match = (/** @type {unknown} */ tag) =>
    offered.find((other) => parts(other).join() === parts(tag).join()) ??
    offered.find((other) => other === parts(tag)[0]) ??
    offered.find((other) => parts(other)[0] === parts(tag)[0]);
  return wanted.map(match).find(Boolean) ?? FALLBACK;
}

/** Changes all the words at once when they have loaded, and none if any fail. @param {string} tag */
export async function setLanguage(tag, source = fetchMessages) {
  const next = emptyBundle(tag);
  coming = next;
  // Another page may open while these load.
  for (let loaded = 0; loaded < pages.size; ) {
    const files = await Promise.all([...pages].slice(loaded).map((page) => source(tag, page)));
    for (const file of files) next.addResource(new FluentResource(file));
    loaded += files.length;
  }
  if (coming === next) bundle = next;
}

/** Loads one page's own words. @param {string} page */
export async function loadWords(page, source = fetchMessages) {
  if (loadedPages.has(page)) return;
  const into = bundle;
  pages.add(page);
  into.addResource(new FluentResource(await source(language(), page)));
  loadedPages.add(page);
}

/** @param {string} id */
export const hasMessage = (id) => bundle.hasMessage(id);

/** Fluent has only text and numbers. @param {object} values */
function variables(values) {
  const convert = (/** @type {any} */ value) => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return value ?? "none";
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, convert(value)]));
}

/** A message's text, or its id if there is none. @param {string} id @param {object} [values] */
export function t(id, values = {}) {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, variables(values), []) : id;
}

/** A message's attributes, in the order of its file.
 * @param {string} id @param {object} [values] @returns {Record<string, string>} */
export function attributesOf(id, values = {}) {
  const patterns = Object.entries(bundle.getMessage(id)?.attributes ?? {});
  return Object.fromEntries(
    patterns.map(([name, pattern]) => [name, bundle.formatPattern(pattern, variables(values), [])]),
  );
}

/** Joins names as in "Ann, Bo, and Cy". @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language()).format(names);

/** Joins items as in "2, 3, 5". @param {(string | number)[]} items */
export const seriesOf = (items) =>
  new Intl.ListFormat(language(), { style: "narrow" }).format(items.map(String));

/** Never rounds a doubt away to 0% or 100%. @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.005) return t("percent-almost-none");
  if (share < 1 && share >= 0.995) return t("percent-almost-all");
  return t("percent", { percent: Math.round(share * 100) });
}

/** @param {string} emoji */
export const reactionName = (emoji) => t(`reaction-${emoji.codePointAt(0)?.toString(16)}`);
