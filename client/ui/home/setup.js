// The sheet for Play the computer, and the parts that Pass and play shares with it.

import { FEWEST_SEATS, MOST_SEATS } from "../../generated/game.js";
import { savedRules, savedSetup, saveRules, saveSetup, soloTable } from "../../model/home/setup.js";
import { recall, remember } from "../../model/preferences.js";
import { naming } from "../../model/refusals.js";
import { createRoom } from "../../model/rooms.js";
import { rulesName } from "../../model/rules.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import {
  choice,
  formError,
  iconButton,
  LONGEST_TEXT,
  levelOptions,
  speedChoice,
  submitting,
  toggle,
} from "../parts/controls.js";
import { rulesCard, rulesPicker } from "../parts/rules.js";
import { go, openSheet, redraw } from "../screen.js";

/** @import { Rules } from "../../generated/protocol.js" */
/** @import { Mode } from "../../model/home/setup.js" */
/** @import { Saved } from "../../model/preferences.js" */

let ownName = "";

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

/** @param {Mode} mode @param {string[]} names @param {number} bots */
export async function start(mode, names, bots) {
  const commands = [
    ...(mode === "computer" ? [soloTable()] : []),
    ...names.map((name) => ({ type: "sit", name })),
    ...Array.from({ length: bots }, () => ({ type: "add_bot", level: savedSetup().level })),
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

export function openComputerSetup() {
  ownName ||= recall("name") ?? "";
  const typed = (/** @type {string} */ name) => {
    ownName = name;
  };
  const begin = async () => {
    await start("computer", [ownName.trim() || t("setup-anonymous")], savedSetup().players - 1);
    if (ownName.trim()) remember("name", ownName.trim());
  };
  openSheet(t("home-computer"), () => {
    const { players, speed, odds, hints } = savedSetup();
    const options = html`<label>${t("lobby-your-name")}
        ${nameField(t("lobby-your-name"), ownName, t("setup-anonymous"), typed)}
      </label>
      ${speedChoice(speed, (speed) => change({ speed }))}
      ${toggle(t("settings-odds"), odds, (odds) => change({ odds }))}
      ${toggle(t("settings-hints"), hints, (hints) => change({ hints }))}`;
    return setupForm(
      html`${levelChoice()}
        <fieldset class="choice number">
          <legend>${t("setup-players")}</legend>
          <div>
            ${iconButton("minus", t("play-fewer"), () => change({ players: players - 1 }), players <= FEWEST_SEATS)}
            <output>${players}</output>
            ${iconButton("plus", t("play-more"), () => change({ players: players + 1 }), players >= MOST_SEATS)}
          </div>
        </fieldset>
        ${foldedOptions("computer", players, players - 1, options)}`,
      begin,
    );
  });
}
