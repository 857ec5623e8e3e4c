// The words that players see, read from the Fluent files in locales/.

import { fetchMessages } from "../net/messages.js";
import { FluentBundle, FluentResource } from "../vendor/fluent.js";

const FALLBACK = "en";

/** The player's language comes first. @type {FluentBundle[]} */
let bundles = [];
setLanguage(FALLBACK);

export const language = () => bundles[0].locales[0];

/** The first language that the player asks for and the game has.
 * @param {readonly string[]} wanted @param {string[]} offered */
export function bestLanguage(wanted, offered) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const match = (/** @type {string} */ tag) =>
    offered.includes(tag) ? tag : offered.find((other) => base(other) === base(tag));
  return wanted.map(match).find(Boolean) ?? FALLBACK;
}

/** Forgets all loaded words. @param {string} tag */
export function setLanguage(tag) {
  // Only names need direction marks, and `isolate` gives them those.
  bundles = [...new Set([tag, FALLBACK])].map(
    (each) => new FluentBundle(each, { useIsolating: false }),
  );
}

/** Loads the words that every page needs, or one page's own. @param {string} [page] */
export function loadWords(page, source = fetchMessages) {
  const load = async (/** @type {FluentBundle} */ bundle) => {
    const [tag] = bundle.locales;
    try {
      bundle.addResource(new FluentResource(await source(tag, page)));
    } catch (error) {
      if (tag === FALLBACK) throw error;
    }
  };
  return Promise.all(bundles.map(load));
}

/** @param {string} id */
const bundleFor = (id) => bundles.find((bundle) => bundle.hasMessage(id));

/** @param {string} id */
export const hasMessage = (id) => Boolean(bundleFor(id));

/** Fluent has only text and numbers. @param {object} values */
function variables(values) {
  const convert = (/** @type {any} */ value) => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return value ?? "none";
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, convert(value)]));
}

/** A message's text, or its id if no language has it. @param {string} id @param {object} [values] */
export function t(id, values = {}) {
  const bundle = bundleFor(id);
  const pattern = bundle?.getMessage(id)?.value;
  return bundle && pattern ? bundle.formatPattern(pattern, variables(values), []) : id;
}

/** A message's attributes, in the order of its file.
 * @param {string} id @param {object} [values] @returns {Record<string, string>} */
export function attributesOf(id, values = {}) {
  const bundle = bundleFor(id);
  if (!bundle) return {};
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
