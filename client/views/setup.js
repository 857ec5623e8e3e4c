// The quick-start sheets: Play the computer, and Pass and play.

import { recall, remember } from "../memory.js";
import { createRoom } from "../room/create.js";
import { go, openSheet, redraw } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import {
  choice,
  formError,
  iconButton,
  item,
  LEVEL_OPTIONS,
  LONGEST_TEXT,
  MOST_SEATS,
  naming,
  numbers,
  submitting,
} from "./controls.js";
import { PRESETS, rulesCard, rulesPicker } from "./rules.js";

/** @import { Saved } from "../memory.js" */
/** @import { Rules } from "../types.js" */
/** @typedef {keyof Saved["setup"]["dice"]} Mode */

const USUAL_DICE = 5;

/** @type {Saved["setup"]} */
const setup = {
  level: "medium",
  players: 3,
  rules: { ...PRESETS.classic, dice: USUAL_DICE },
  dice: {},
  names: ["", ""],
  bots: 0,
  ...recall("setup"),
};
let ownName = "";

/** @param {Partial<Saved["setup"]>} changes */
function change(changes) {
  remember("setup", Object.assign(setup, changes));
  redraw();
}

/** The ways to play share their rules, but each has its own number of dice. @param {Mode} mode */
const rulesFor = (mode) => ({ ...setup.rules, dice: setup.dice[mode] ?? setup.rules.dice });

/** The rules that a lobby starts with. */
export const lobbyRules = () => ({ ...setup.rules, dice: USUAL_DICE });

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
  ${choice(words.setup.level, LEVEL_OPTIONS, setup.level, (level) => change({ level }))}
  <p class="hint">${words.levelHints[setup.level]}</p>`;

/** @param {Mode} mode @param {unknown} fields @param {() => unknown} onStart */
const setupForm = (mode, fields, onStart) => html`
  <form class="stack" @submit=${submitting(onStart)}>
    ${fields}
    ${rulesPicker(rulesFor(mode), (changes) => changeRules(mode, changes))}
    ${rulesCard(rulesFor(mode))}
    <div class="sticky">${formError}<button class="button primary big">${words.lobby.start}</button></div>
  </form>`;

export function openComputerSetup() {
  ownName ||= recall("name") ?? "";
  const typed = (/** @type {string} */ name) => {
    ownName = name;
  };
  const begin = async () => {
    await start("computer", [ownName.trim() || words.setup.anonymous], setup.players - 1);
    if (ownName.trim()) remember("name", ownName.trim());
  };
  openSheet(words.home.computer.title, () =>
    setupForm(
      "computer",
      html`${levelChoice()}
        ${choice(words.setup.players, numbers(2, MOST_SEATS), setup.players, (players) => change({ players }))}
        <label>${words.lobby.yourName}
          ${nameField(words.lobby.yourName, ownName, words.setup.anonymous, typed)}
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
      setup.names.map((name, index) => name.trim() || words.setup.player(index + 1)),
      bots(),
    );
  openSheet(words.home.pass.title, () => {
    const { names } = setup;
    const free = MOST_SEATS - names.length;
    return setupForm(
      "pass",
      html`${names.map(personRow)}
        ${free ? item("plus", words.setup.addPerson, () => change({ names: [...names, ""] })) : nothing}
        ${free ? choice(words.setup.bots, numbers(0, free), bots(), (count) => change({ bots: count })) : nothing}
        ${bots() ? levelChoice() : nothing}`,
      begin,
    );
  });
}

/** @param {string} name @param {number} index @param {string[]} names */
function personRow(name, index, names) {
  const label = words.setup.player(index + 1);
  const typed = (/** @type {string} */ text) =>
    change({ names: names.map((old, at) => (at === index ? text : old)) });
  const remove = () => change({ names: names.filter((_, at) => at !== index) });
  return html`<div class="row">
    ${nameField(label, name, label, typed)}
    ${names.length > 2 ? iconButton("close", words.setup.remove(label), remove) : nothing}
  </div>`;
}
