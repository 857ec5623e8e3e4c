// The house rules in words. The options and the presets come from the engine.

import { DEFAULT_RULES, OPTIONS, PRESETS } from "../generated/game.js";
import { attributesOf, hasMessage, t } from "./words.js";

/** @import { Rules, Table } from "../generated/protocol.js" */

export const OPTION_NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(OPTIONS));

/** Remembered rules may lack an option, or hold a value that this server does not offer.
 * @param {Record<string, any>} [saved] @returns {Rules} */
export function completeRules(saved) {
  const known = OPTION_NAMES.filter((option) => OPTIONS[option].includes(saved?.[option]));
  return {
    ...DEFAULT_RULES,
    ...Object.fromEntries(known.map((option) => [option, saved?.[option]])),
  };
}

/** @param {Rules} rules */
export const presetOf = (rules) =>
  Object.keys(PRESETS).find((name) =>
    OPTION_NAMES.every((option) => PRESETS[name][option] === rules[option]),
  );

/** @param {Rules} rules */
export const rulesName = (rules) => t(`preset-${presetOf(rules) ?? "custom"}`);

/** A number needs no label of its own. @param {keyof Rules} option @param {string | number} value */
export function valueName(option, value) {
  const plain = typeof value === "number" && !hasMessage(`rule-${option}-${value}`);
  return plain ? String(value) : t(`rule-${option}-${value}`);
}

/** The lines of the rules card. @param {Rules} rules @param {Table} [table] */
export const ruleLines = (rules, table) =>
  [
    t("rules-card-basics", rules),
    t("rules-card-liar", rules),
    ...OPTION_NAMES.map((option) => attributesOf(`rule-${option}-${rules[option]}`, rules).card),
    table?.turn_seconds && t("rules-card-timer", { seconds: table.turn_seconds }),
    table?.show_odds && t("rules-card-odds"),
  ].filter(Boolean);
