// The host's table settings.

import { saveSetup } from "../../model/home/setup.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { choice, speedChoice, toggle } from "../parts/controls.js";
import { openSheet, redraw } from "../screen.js";

/** @import { Joined } from "../../model/room/session.js" */

const TIMERS = [0, 15, 30, 60, 120];

/** @param {Joined} session */
export const openTableSettings = (session) =>
  openSheet(t("settings-title"), () => {
    const { turn_seconds, speed, show_odds, hints, locked } = session.state.table;
    const set = (/** @type {object} */ changes) => session.send({ type: "set_table", ...changes });
    const allowHints = (/** @type {boolean} */ on) => {
      if (session.solo && session.state.game) saveSetup({ hints: on });
      set({ hints: on });
      redraw();
    };
    const setSpeed = (/** @type {typeof speed} */ chosen) => {
      if (session.solo && session.state.game) saveSetup({ speed: chosen });
      set({ speed: chosen });
    };
    /** @type {[number, string][]} */
    const timers = TIMERS.map((seconds) => [seconds, t("settings-seconds", { seconds })]);
    return html`<div class="stack">
      ${speedChoice(speed, setSpeed)}
      <p class="hint">${t("settings-speed-hint")}</p>
      ${choice(t("settings-timer"), timers, turn_seconds, (seconds) => set({ turn_seconds: seconds }))}
      <p class="hint">${t("settings-timer-hint")}</p>
      ${toggle(t("settings-odds"), show_odds, (on) => set({ show_odds: on }))}
      <p class="hint">${t("settings-odds-hint")}</p>
      ${toggle(t("settings-hints"), session.state.game ? session.offersHints : hints, allowHints)}
      <p class="hint">${t("settings-hints-hint")}</p>
      ${toggle(t("settings-lock"), locked, (on) => set({ locked: on }))}
      <p class="hint">${t("settings-lock-hint")}</p>
    </div>`;
  });
