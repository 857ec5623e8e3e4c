// The sheet for Play the computer.

import { CAST, FEWEST_SEATS, MOST_SEATS } from "../../generated/game.js";
import { savedSetup } from "../../model/home/setup.js";
import { recall, remember } from "../../model/preferences.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { portrait } from "../parts/art.js";
import { choice, iconButton, speedChoice, toggle } from "../parts/controls.js";
import { change, foldedOptions, levelChoice, nameField, setupForm, start } from "./setup.js";

/** @type {string | undefined} */
let typedName;
const ownName = () => typedName ?? recall("name") ?? "";

/** With none, the server draws one. */
const chosenCharacter = () => Object.keys(CAST).find((each) => each === savedSetup().character);

async function begin() {
  const name = ownName().trim();
  const bots = savedSetup().players - 1;
  await start("computer", [name || t("setup-anonymous")], bots, chosenCharacter());
  if (name) remember("name", name);
}

function characterChoice() {
  const chosen = chosenCharacter() ?? "";
  /** @type {[string, unknown][]} */
  const cast = Object.entries(CAST).map(([each, name]) => [each, html`${portrait(each)}${name}`]);
  return html`<details class="options">
    <summary><span>${t("setup-rival")} <small>${CAST[chosen] ?? t("setup-anyone")}</small></span></summary>
    ${choice(
      t("setup-rival"),
      [["", t("setup-anyone")], ...cast],
      chosen,
      (character) => change({ character }),
      "characters",
    )}
  </details>`;
}

export function computerSetup() {
  const { players, speed, odds, hints } = savedSetup();
  const typed = (/** @type {string} */ name) => {
    typedName = name;
  };
  const options = html`<label>${t("lobby-your-name")}
      ${nameField(t("lobby-your-name"), ownName(), t("setup-anonymous"), typed)}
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
      ${foldedOptions("computer", players, players - 1, options)}${characterChoice()}`,
    begin,
  );
}
