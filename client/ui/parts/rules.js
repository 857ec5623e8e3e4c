// Choosing the house rules, and the card that states them.

import { OPTIONS, PRESETS } from "../../generated/game.js";
import { OPTION_NAMES, presetOf, ruleLines, rulesName, valueName } from "../../model/rules.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { choice } from "./controls.js";

/** @import { Rules, Table } from "../../generated/protocol.js" */

/** @param {Rules} rules @param {(changes: Partial<Rules>) => unknown} onChange */
export const rulesPicker = (rules, onChange) => html`
  ${choice(
    t("rules-preset"),
    Object.keys(PRESETS).map((name) => [name, t(`preset-${name}`)]),
    presetOf(rules) ?? null,
    (name) => name && onChange(PRESETS[name]),
  )}
  <details>
    <summary>${t("preset-custom")}</summary>
    <div class="stack">
      ${OPTION_NAMES.map((option) =>
        choice(
          t(`rule-${option}`),
          OPTIONS[option].map((value) => [value, valueName(option, value)]),
          rules[option],
          (value) => onChange({ [option]: value }),
        ),
      )}
    </div>
  </details>`;

/** @param {Rules} rules @param {Table} [table] */
export const rulesCard = (rules, table) =>
  html`<div class="rules-card">
    <h3>${rulesName(rules)}</h3>
    <ul>${ruleLines(rules, table).map((line) => html`<li>${line}</li>`)}</ul>
  </div>`;
