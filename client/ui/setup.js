// The quick-start sheets: Play the computer, and Pass and play.

import { FEWEST_SEATS, MOST_SEATS } from "../generated/game.js";
import { recall, remember } from "../model/preferences.js";
import { naming } from "../model/refusals.js";
import { createRoom } from "../model/rooms.js";
import { savedRules, savedSetup, saveRules, saveSetup } from "../model/setup.js";
import { t } from "../model/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import {
  choice,
  formError,
  iconButton,
  item,
  LONGEST_TEXT,
  levelOptions,
  numbers,
  submitting,
  toggle,
} from "./parts/controls.js";
import { partySuggestion, rulesCard, rulesPicker } from "./parts/rules.js";
import { go, openLazySheet, openSheet, redraw } from "./screen.js";

/** @import { Rules } from "../generated/protocol.js" */
/** @import { Saved } from "../model/preferences.js" */
/** @import { Mode } from "../model/setup.js" */

let ownName = "";

/** @param {Partial<Saved["setup"]>} changes */
function change(changes) {
  saveSetup(changes);
  redraw();
}

/** @param {Mode} mode */
const changeRules = (mode) => (/** @type {Partial<Rules>} */ changes) => {
  saveRules(mode, changes);
  redraw();
};

/** @param {Mode} mode @param {string[]} names @param {number} bots */
async function start(mode, names, bots) {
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
const nameField = (label, value, placeholder, onInput) =>
  html`<input aria-label=${label} .value=${value} placeholder=${placeholder} dir="auto"
    maxlength=${LONGEST_TEXT} autocomplete="off" autocapitalize="words" spellcheck="false"
    @input=${(/** @type {{target: HTMLInputElement}} */ event) => onInput(event.target.value)}>`;

const levelChoice = () => html`
  ${choice(t("setup-level"), levelOptions(), savedSetup().level, (level) => change({ level }))}
  <p class="hint">${t(`level-hint-${savedSetup().level}`)}</p>`;

/** @param {Mode} mode @param {number} seats @param {unknown} fields
 * @param {() => unknown} onStart */
const setupForm = (mode, seats, fields, onStart) => html`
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

export const openPassSetup = () => openLazySheet(t("home-pass"), passSetup);

async function passSetup() {
  const { rowNames, withRows } = await import("../model/row-names.js");
  return () => {
    const { names } = savedSetup();
    const seated = rowNames(names);
    const free = MOST_SEATS - names.length;
    const bots = Math.min(savedSetup().bots, free);
    return setupForm(
      "pass",
      names.length + bots,
      html`${seated.map((name, index) => personRow(name, index, names))}
        ${free ? item("plus", t("setup-add-person"), () => change({ names: [...names, ""] })) : nothing}
        ${partySuggestion(savedRules("pass"), names.length, changeRules("pass"))}
        ${free ? choice(t("setup-bots"), numbers(0, free), bots, (count) => change({ bots: count })) : nothing}
        ${bots ? levelChoice() : nothing}`,
      () => start("pass", seated, bots).catch((error) => Promise.reject(withRows(error, seated))),
    );
  };
}

/** @param {string} seatedAs @param {number} index @param {string[]} names as typed */
function personRow(seatedAs, index, names) {
  const label = t("setup-player", { number: index + 1 });
  const typed = (/** @type {string} */ text) =>
    change({ names: names.map((old, at) => (at === index ? text : old)) });
  const remove = () => change({ names: names.filter((_, at) => at !== index) });
  return html`<div class="row">
    ${nameField(label, names[index], seatedAs, typed)}
    ${names.length > FEWEST_SEATS ? iconButton("close", t("setup-remove", { player: label }), remove) : nothing}
  </div>`;
}
