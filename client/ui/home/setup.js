// The sheet for Play the computer, and the parts that Pass and play shares with it.

import { FEWEST_SEATS, MOST_SEATS } from "../../generated/game.js";
import { savedRules, savedSetup, saveRules, saveSetup } from "../../model/home/setup.js";
import { recall, remember } from "../../model/preferences.js";
import { naming } from "../../model/refusals.js";
import { createRoom } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import {
  choice,
  formError,
  LONGEST_TEXT,
  levelOptions,
  numbers,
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
  const { odds, hints } = savedSetup();
  const commands = [
    ...(mode === "computer" ? [{ type: "set_table", show_odds: odds, hints }] : []),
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

/** @param {Mode} mode @param {number} seats @param {unknown} fields
 * @param {() => unknown} onStart */
export const setupForm = (mode, seats, fields, onStart) => html`
  <form class="stack" @submit=${submitting(onStart)}>
    ${fields}
    ${rulesPicker(savedRules(mode), seats, changeRules(mode))}
    ${rulesCard(savedRules(mode))}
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
  openSheet(t("home-computer"), () =>
    setupForm(
      "computer",
      savedSetup().players,
      html`${levelChoice()}
        ${choice(t("setup-players"), numbers(FEWEST_SEATS, MOST_SEATS), savedSetup().players, (players) => change({ players }))}
        <label>${t("lobby-your-name")}
          ${nameField(t("lobby-your-name"), ownName, t("setup-anonymous"), typed)}
        </label>
        ${toggle(t("settings-odds"), savedSetup().odds, (odds) => change({ odds }))}
        ${toggle(t("settings-hints"), savedSetup().hints, (hints) => change({ hints }))}`,
      begin,
    ),
  );
}
