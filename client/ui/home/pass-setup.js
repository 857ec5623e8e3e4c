// The sheet for Pass and play.

import { FEWEST_SEATS, MOST_SEATS } from "../../generated/game.js";
import { rowNames, withRows } from "../../model/home/row-names.js";
import { savedRules, savedSetup } from "../../model/home/setup.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, iconButton, item, numbers } from "../parts/controls.js";
import { partySuggestion } from "../parts/rules.js";
import {
  change,
  changeRules,
  foldedOptions,
  levelChoice,
  nameField,
  setupForm,
  start,
} from "./setup.js";

export function passSetup() {
  const { names } = savedSetup();
  const seated = rowNames(names);
  const free = MOST_SEATS - names.length;
  const bots = Math.min(savedSetup().bots, free);
  return setupForm(
    html`${seated.map((name, index) => personRow(name, index, names))}
        ${partySuggestion(savedRules("pass"), names.length, changeRules("pass"))}
        ${free ? item("plus", t("setup-add-person"), () => change({ names: [...names, ""] })) : nothing}
        ${free ? choice(t("setup-bots"), numbers(0, free), bots, (count) => change({ bots: count })) : nothing}
        ${bots ? levelChoice() : nothing}
        ${foldedOptions("pass", names.length + bots, bots)}`,
    () => start("pass", seated, bots).catch((error) => Promise.reject(withRows(error, seated))),
  );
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
