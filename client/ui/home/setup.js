// The parts that the sheets for Play the computer and Pass and play share.

import { savedRules, savedSetup, saveRules, saveSetup, soloTable } from "../../model/home/setup.js";
import { naming } from "../../model/refusals.js";
import { createRoom } from "../../model/rooms.js";
import { rulesName } from "../../model/rules.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, formError, LONGEST_TEXT, levelOptions, submitting } from "../parts/controls.js";
import { rulesPicker } from "../parts/rules.js";
import { rulesCard } from "../parts/rules-card.js";
import { go, redraw } from "../screen.js";

/** @import { Rules } from "../../generated/protocol.js" */
/** @import { Mode } from "../../model/home/setup.js" */
/** @import { Saved } from "../../model/preferences.js" */

/** @param {Partial<Saved["setup"]>} changes */
export function change(changes) {
  saveSetup(changes);
  redraw();
}

/** @param {Mode} mode */
export const changeRules = (mode) => (/** @type {Partial<Rules>} */ changes) => {
  saveRules(mode, changes);
  redraw();
};

/** @param {Mode} mode @param {string[]} names @param {number} bots
 * @param {string} [character] of the first bot */
export async function start(mode, names, bots, character) {
  const bot = { type: "add_bot", level: savedSetup().level };
  const commands = [
    ...(mode === "computer" ? [soloTable()] : []),
    ...names.map((name) => ({ type: "sit", name })),
    ...Array.from({ length: bots }, (_, index) => (index ? bot : { ...bot, character })),
    { type: "start" },
  ];
  go(`r/${await naming(createRoom(savedRules(mode), commands))}`);
}

/** @param {string} label @param {string} value @param {string} placeholder
 * @param {(name: string) => unknown} onInput */
export const nameField = (label, value, placeholder, onInput) =>
  html`<input aria-label=${label} .value=${value} placeholder=${placeholder} dir="auto"
    maxlength=${LONGEST_TEXT} autocomplete="off" autocapitalize="words" spellcheck="false"
    @input=${(/** @type {{target: HTMLInputElement}} */ event) => onInput(event.target.value)}>`;

export const levelChoice = () => html`
  ${choice(t("setup-level"), levelOptions(), savedSetup().level, (level) => change({ level }))}
  <p class="hint">${t(`level-hint-${savedSetup().level}`)}</p>`;

/** The rules, folded away under their name.
 * @param {Mode} mode @param {number} seats @param {number} bots
 * @param {unknown} fields any other options, which come first */
export const foldedOptions = (mode, seats, bots, fields = nothing) => html`
  <details class="options">
    <summary><span>${t("setup-more")} <small>${rulesName(savedRules(mode))}</small></span></summary>
    <div class="stack">
      ${fields}
      ${rulesPicker(savedRules(mode), seats, bots, changeRules(mode))}
      ${rulesCard(savedRules(mode))}
    </div>
  </details>`;

/** @param {unknown} fields @param {() => unknown} onStart */
export const setupForm = (fields, onStart) => html`
  <form class="stack" @submit=${submitting(onStart)}>
    ${fields}
    <div class="sticky">${formError}<button class="button primary big">${t("lobby-start")}</button></div>
  </form>`;
