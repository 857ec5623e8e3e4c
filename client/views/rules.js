// Choosing the house rules, and the card that states them.

import { html } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { choice, numbers } from "./controls.js";

/** @import { Rules, Table } from "../types.js" */

const OPTIONS = /** @type {const} */ (["ones", "exact", "palifico"]);
const PRESET_DICE = 5;

/** @satisfies {Record<string, Omit<Rules, "dice">>} */
export const PRESETS = /** @type {const} */ ({
  classic: { ones: "wild", exact: "off", palifico: "off" },
  no_wilds: { ones: "plain", exact: "off", palifico: "off" },
  spot_on: { ones: "wild", exact: "spot_on", palifico: "off" },
  perudo: { ones: "aces", exact: "calza", palifico: "lenient" },
});
const NAMES = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));

/** @param {Rules} rules */
const presetOf = (rules) =>
  NAMES.find(
    (name) =>
      rules.dice === PRESET_DICE &&
      OPTIONS.every((option) => PRESETS[name][option] === rules[option]),
  );

/** @param {Rules} rules */
export const rulesName = (rules) => words.rules.presets[presetOf(rules) ?? "custom"];

/** @param {Rules} rules @param {(changes: Partial<Rules>) => unknown} onChange */
export const rulesPicker = (rules, onChange) => html`
  ${choice(
    words.rules.preset,
    NAMES.map((name) => [name, words.rules.presets[name]]),
    presetOf(rules) ?? null,
    (name) => name && onChange({ ...PRESETS[name], dice: PRESET_DICE }),
  )}
  <details>
    <summary>${words.rules.presets.custom}</summary>
    <div class="stack">
      ${choice(words.rules.dice, numbers(1, 6), rules.dice, (dice) => onChange({ dice }))}
      ${OPTIONS.map((option) => {
        const { label, values } = words.rules.options[option];
        return choice(label, Object.entries(values), rules[option], (value) =>
          onChange({ [option]: value }),
        );
      })}
    </div>
  </details>`;

/** @param {Rules} rules @param {Table} [table] */
export function rulesCard(rules, table) {
  const { card } = words.rules;
  const lines = [
    card.basics(rules.dice),
    card.liar,
    card.ones[rules.ones],
    card.exact[rules.exact],
    card.palifico[rules.palifico],
    table?.turn_seconds && card.timer(table.turn_seconds),
    table?.show_odds && card.odds,
  ];
  return html`<div class="rules-card">
    <h3>${rulesName(rules)}</h3>
    <ul>${lines.filter(Boolean).map((line) => html`<li>${line}</li>`)}</ul>
  </div>`;
}
