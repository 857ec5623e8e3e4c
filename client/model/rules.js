// The house rules in words. The options and the presets come from the engine.

import { DEFAULT_RULES, OPTIONS, PRESETS } from "../generated/game.js";
import { attributesOf, hasMessage, t } from "./words.js";

/** @import { Rules, Table } from "../generated/protocol.js" */

const CROWD = 6;
const OPTION_NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(OPTIONS));

/** Remembered rules may lack an option, or hold a value that this server does not offer.
 * @param {Record<string, any>} [saved] @returns {Rules} */
export function completeRules(saved) {
  const known = OPTION_NAMES.filter((option) => OPTIONS[option].includes(saved?.[option]));
  return {
    ...DEFAULT_RULES,
    ...Object.fromEntries(known.map((option) => [option, saved?.[option]])),
  };
}

/** Whether everyone keeps their dice. @param {Rules} rules */
export const playsForPoints = ({ loss }) => loss === "point" || loss === "race";

/** The options that have an effect under these rules. @param {Rules} rules */
export const optionsInPlay = (rules) =>
  OPTION_NAMES.filter((option) => option !== "points" || playsForPoints(rules));

/** @param {Rules} rules */
export const presetOf = (rules) =>
  Object.keys(PRESETS).find((name) =>
    optionsInPlay(rules).every((option) => PRESETS[name][option] === rules[option]),
  );

/** At a big table, whoever goes out first has long to wait. @param {Rules} rules
 * @param {number} people */
export const suggestsParty = (rules, people) => people >= CROWD && !playsForPoints(rules);

/** @param {Rules} rules */
export const rulesName = (rules) => t(`preset-${presetOf(rules) ?? "custom"}`);

/** A number needs no label of its own. @param {keyof Rules} option @param {string | number} value */
export function valueName(option, value) {
  const plain = typeof value === "number" && !hasMessage(`rule-${option}-${value}`);
  return plain ? String(value) : t(`rule-${option}-${value}`);
}

/** The lines of the rules card. @param {Rules} rules @param {Table} [table] */
export function ruleLines(rules, table) {
  const fallsToOne = !playsForPoints(rules) && rules.dice > 1;
  const facts = {
    ...rules,
    hasPalifico: fallsToOne && rules.palifico !== "off",
    oneDieEach: fallsToOne || rules.dice === 1,
  };
  const linesOf = (/** @type {keyof Rules} */ option) =>
    Object.values(attributesOf(`rule-${option}-${rules[option]}`, facts));
  return [
    t("rules-card-basics", facts),
    t("rules-card-liar", facts),
    ...OPTION_NAMES.flatMap(linesOf),
    table?.turn_seconds && t("rules-card-timer", { seconds: table.turn_seconds }),
    table?.show_odds && t("rules-card-odds"),
    table?.hints && t("rules-card-hints"),
  ].filter(Boolean);
}
