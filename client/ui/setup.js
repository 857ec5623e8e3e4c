// The quick-start sheets: Play the computer, and Pass and play.

import { DEFAULT_RULES, FEWEST_SEATS, MOST_SEATS } from "../generated/game.js";
import { recall, remember } from "../model/preferences.js";
import { naming } from "../model/refusals.js";
import { createRoom } from "../model/rooms.js";
import { completeRules } from "../model/rules.js";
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
} from "./parts/controls.js";
import { rulesCard, rulesPicker } from "./parts/rules.js";
import { go, openSheet, redraw } from "./screen.js";

/** @import { Rules } from "../generated/protocol.js" */
/** @import { Saved } from "../model/preferences.js" */

/** @typedef {keyof Saved["setup"]["dice"]} Mode */

/** @type {Saved["setup"]} */
const setup = {
  level: "medium",
  players: 3,
  dice: {},
  names: ["", ""],
  bots: 0,
  ...recall("setup"),
  rules: completeRules(recall("setup")?.rules),
};
let ownName = "";

/** @param {Partial<Saved["setup"]>} changes */
function change(changes) {
  remember("setup", Object.assign(setup, changes));
  redraw();
}

/** The ways to play share their rules, but each has its own number of dice. @param {Mode} mode */
const rulesFor = (mode) =>
  completeRules({ ...setup.rules, dice: setup.dice[mode] ?? setup.rules.dice });

/** The rules that a lobby starts with. */
export const lobbyRules = () => ({ ...setup.rules, dice: DEFAULT_RULES.dice });

/** @param {Mode} mode @param {Partial<Rules>} changes */
function changeRules(mode, { dice = rulesFor(mode).dice, ...rules }) {
  change({ rules: { ...setup.rules, ...rules }, dice: { ...setup.dice, [mode]: dice } });
}

/** @param {Mode} mode @param {string[]} names @param {number} bots */
async function start(mode, names, bots) {
  const commands = [
    ...names.map((name) => ({ type: "sit", name })),
    ...Array.from({ length: bots }, () => ({ type: "add_bot", level: setup.level })),
    { type: "start" },
  ];
  go(`r/${await naming(createRoom(rulesFor(mode), commands))}`);
}

/** @param {string} label @param {string} value @param {string} placeholder
 * @param {(name: string) => unknown} onInput */
const nameField = (label, value, placeholder, onInput) =>
  html`<input aria-label=${label} .value=${value} placeholder=${placeholder} dir="auto"
    maxlength=${LONGEST_TEXT} autocomplete="off" autocapitalize="words" spellcheck="false"
    @input=${(/** @type {{target: HTMLInputElement}} */ event) => onInput(event.target.value)}>`;

const levelChoice = () => html`
  ${choice(t("setup-level"), levelOptions(), setup.level, (level) => change({ level }))}
  <p class="hint">${t(`level-hint-${setup.level}`)}</p>`;

/** @param {Mode} mode @param {unknown} fields @param {() => unknown} onStart */
const setupForm = (mode, fields, onStart) => html`
  <form class="stack" @submit=${submitting(onStart)}>
    ${fields}
    ${rulesPicker(rulesFor(mode), (changes) => changeRules(mode, changes))}
    ${rulesCard(rulesFor(mode))}
    <div class="sticky">${formError}<button class="button primary big">${t("lobby-start")}</button></div>
  </form>`;

export function openComputerSetup() {
  ownName ||= recall("name") ?? "";
  const typed = (/** @type {string} */ name) => {
    ownName = name;
  };
  const begin = async () => {
    await start("computer", [ownName.trim() || t("setup-anonymous")], setup.players - 1);
    if (ownName.trim()) remember("name", ownName.trim());
  };
  openSheet(t("home-computer"), () =>
    setupForm(
      "computer",
      html`${levelChoice()}
        ${choice(t("setup-players"), numbers(FEWEST_SEATS, MOST_SEATS), setup.players, (players) => change({ players }))}
        <label>${t("lobby-your-name")}
          ${nameField(t("lobby-your-name"), ownName, t("setup-anonymous"), typed)}
        </label>`,
      begin,
    ),
  );
}

export function openPassSetup() {
  const bots = () => Math.min(setup.bots, MOST_SEATS - setup.names.length);
  const begin = () =>
    start(
      "pass",
      setup.names.map((name, index) => name.trim() || t("setup-player", { number: index + 1 })),
      bots(),
    );
  openSheet(t("home-pass"), () => {
    const { names } = setup;
    const free = MOST_SEATS - names.length;
    return setupForm(
      "pass",
      html`${names.map(personRow)}
        ${free ? item("plus", t("setup-add-person"), () => change({ names: [...names, ""] })) : nothing}
        ${free ? choice(t("setup-bots"), numbers(0, free), bots(), (count) => change({ bots: count })) : nothing}
        ${bots() ? levelChoice() : nothing}`,
      begin,
    );
  });
}

/** @param {string} name @param {number} index @param {string[]} names */
function personRow(name, index, names) {
  const label = t("setup-player", { number: index + 1 });
  const typed = (/** @type {string} */ text) =>
    change({ names: names.map((old, at) => (at === index ? text : old)) });
  const remove = () => change({ names: names.filter((_, at) => at !== index) });
  return html`<div class="row">
    ${nameField(label, name, label, typed)}
    ${names.length > FEWEST_SEATS ? iconButton("close", t("setup-remove", { player: label }), remove) : nothing}
  </div>`;
}
