// Choosing the house rules.

import { FEWEST_SEATS, OPTIONS, PRESETS } from "../../generated/game.js";
import { usualMinutes } from "../../model/game-length.js";
import { optionsInPlay, presetOf, suggestsParty, valueName } from "../../model/rules.js";
import { attributesOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice } from "./controls.js";

/** @import { Rules } from "../../generated/protocol.js" */

/** @typedef {(changes: Partial<Rules>) => unknown} OnChange */

const PRESET_ORDER = [...new Set(["classic", "party", ...Object.keys(PRESETS)])];

/** @param {string} name @param {number} seats @param {number} bots */
const presetLabel = (name, seats, bots) => html`<b>${t(`preset-${name}`)}</b>
  <span>${t("rules-length", { minutes: usualMinutes(name, seats, bots) })}</span>
  <small>${attributesOf(`preset-${name}`).hint}</small>`;

/** @param {Rules} rules @param {number} seated @param {number} bots @param {OnChange} onChange */
export function rulesPicker(rules, seated, bots, onChange) {
  const seats = Math.max(seated, FEWEST_SEATS);
  return html`
    ${choice(
      t("rules-preset", { seats }),
      PRESET_ORDER.map((name) => [name, presetLabel(name, seats, bots)]),
      presetOf(rules) ?? null,
      (name) => name && onChange(PRESETS[name]),
      "presets",
    )}
    <details class="custom">
      <summary>${t("preset-custom")}</summary>
      <div class="stack">
        ${optionsInPlay(rules).map((option) =>
          choice(
            t(`rule-${option}`),
            OPTIONS[option].map((value) => [value, valueName(option, value)]),
            rules[option],
            (value) => onChange({ [option]: value }),
          ),
        )}
      </div>
    </details>`;
}

/** @param {Rules} rules @param {number} people @param {OnChange} onChange */
export const partySuggestion = (rules, people, onChange) =>
  suggestsParty(rules, people)
    ? html`<div class="suggestion">
      <p>${t("rules-suggest-party", { people })}</p>
      <button type="button" class="button" @click=${() => onChange(PRESETS.party)}>${t("rules-accept-party")}</button>
    </div>`
    : nothing;
