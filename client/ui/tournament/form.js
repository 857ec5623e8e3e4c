// The form that makes a tournament.

import { PRESETS } from "../../generated/game.js";
import { DEFAULTS } from "../../generated/tournament.js";
import { naming } from "../../model/refusals.js";
import { rulesName } from "../../model/rules.js";
import { createTournament, minutesInAll } from "../../model/tournament/setup.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { choice, formError, LONGEST_TEXT, numbers, submitting } from "../parts/controls.js";
import { rulesPicker } from "../parts/rules.js";
import { go, redraw } from "../screen.js";

/** @import { TournamentFormat } from "../../generated/protocol.js" */

const MINUTES = [5, 8, 12, 20, 30];
const TURN_SECONDS = [10, 20, 30, 60];

/** @param {"r" | "tv"} page where the organiser goes next */
export function tournamentForm(page) {
  /** @type {TournamentFormat} */
  const settings = { rules: PRESETS.party, ...DEFAULTS };
  /** @param {Partial<TournamentFormat>} changes */
  const change = (changes) => {
    Object.assign(settings, changes);
    redraw();
  };
  const create = submitting(async (form) => {
    const name = form.querySelector("input")?.value.trim() || t("tournament-title");
    go(`${page}/${await naming(createTournament(name, settings))}`);
  });
  return () => {
    const { rules, heats, table_size, minutes, turn_seconds } = settings;
    /** @type {[number, string][]} */
    const clocks = [...MINUTES.map(labelled), [0, t("tournament-no-clock")]];
    return html`<form class="stack" novalidate @submit=${create}>
      <p>${t("tournament-about")}</p>
      <label>${t("tournament-name")}
        <input dir="auto" autocomplete="off" maxlength=${LONGEST_TEXT} placeholder=${t("tournament-title")}>
      </label>
      ${choice(t("tournament-heats"), numbers(1, 6), heats, (heats) => change({ heats }))}
      <details class="options">
        <summary><span>${t("tournament-more")}
          <small>${t("tournament-format", { rules: rulesName(rules), seats: table_size })}</small></span></summary>
        <div class="stack">
          ${choice(t("tournament-table-size"), numbers(3, 8), table_size, (table_size) => change({ table_size }))}
          ${choice(t("tournament-minutes"), clocks, minutes, (minutes) => change({ minutes }))}
          ${choice(t("tournament-turn-seconds"), TURN_SECONDS.map(labelled), turn_seconds, (turn_seconds) => change({ turn_seconds }))}
          ${rulesPicker(rules, table_size, 0, (changes) => change({ rules: { ...rules, ...changes } }))}
        </div>
      </details>
      <p role="status"><b>${t("tournament-length", { minutes: minutesInAll(settings) })}</b></p>
      ${formError}
      <div class="sticky"><button class="button primary big">${t("tournament-create")}</button></div>
    </form>`;
  };
}

/** @param {number} value @returns {[number, string]} */
const labelled = (value) => [value, String(value)];
