// The standings, as a sheet over the room.

import { explain } from "../../model/refusals.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { choice, iconButton, item } from "../parts/controls.js";
import { closeSheet, redraw } from "../screen.js";
import { toast } from "../toasts.js";
import { StandingsNavigator } from "./navigator.js";
import { nightsPage } from "./nights.js";
import { periodPage } from "./period.js";

/** @import { Joined } from "../../model/room/session.js" */
/** @import { Period } from "../../model/standings/archive.js" */

/** Long enough for a browser that asks before it saves. */
const KEEP_FILE_MS = 60_000;

/** @param {Joined} session @returns {() => unknown} the sheet's view */
export function standingsView(session) {
  const nav = new StandingsNavigator(session);
  const front = frontPage(nav);
  const back = () =>
    html`<button class="link" @click=${() => nav.back()}>${icon("back")}${t("back")}</button>`;
  return () => {
    nav.archive.follow(session.state);
    return html`<div class="standings">
      ${callToTable(session)}
      <div class="standings-page">${nav.page ? html`${back()}${nav.page()}` : front()}</div>
    </div>`;
  };
}

/** The sheet covers the table, so it says when something is happening there.
 * @param {Joined} session */
function callToTable(session) {
  const { mover, state } = session;
  if (["lobby", "over"].includes(state.phase)) return nothing;
  const line = mover ? t("play-turn", session.speaker(mover.id)) : t("standings-game-on");
  return html`<div class="game-on ${mover ? "yours" : ""}">
    <p>${line}</p>
    <button class="button" @click=${closeSheet}>${t("standings-to-table")}</button>
  </div>`;
}

/** @param {StandingsNavigator} nav */
function frontPage(nav) {
  const { archive, session } = nav;
  /** @type {Period} */
  let period = "night";
  /** An earlier season. @type {number | undefined} */
  let season;
  let chosen = Boolean(session.state.game);
  const footer = () => html`<div class="elsewhere">
    ${session.state.table.club ? item("again", t("standings-past-nights"), () => nav.open(nightsPage(nav))) : nothing}
    ${item("download", t("standings-download"), () => download(nav))}
  </div>`;
  let page = periodPage(nav, period, season, footer);
  const turnTo = (/** @type {Period} */ to, /** @type {number | undefined} */ number) => {
    [period, season, chosen] = [to, number, true];
    page = periodPage(nav, period, season, footer);
  };
  const pick = (/** @type {Period} */ to, /** @type {number | undefined} */ number = undefined) => {
    turnTo(to, number);
    redraw();
  };
  return () => {
    if (!session.state.table.club) return page();
    const tonight = archive.standings("night").value;
    // Before the night's first game, it is the season that people come to see.
    if (tonight && !chosen && !tonight.games) turnTo("season", undefined);
    chosen ||= Boolean(tonight);
    /** @type {[Period, string][]} */
    const periods = [
      ["night", t("standings-tonight")],
      ["season", t("standings-season")],
      ["all", t("standings-all")],
    ];
    const latest = tonight?.season ?? 1;
    const step = (/** @type {number} */ to) => pick("season", to < latest ? to : undefined);
    return html`${choice(t("standings-period"), periods, period, pick, "periods")}
      ${period === "season" && latest > 1 ? seasonStepper(season ?? latest, latest, step) : nothing}
      ${page()}`;
  };
}

/** @param {number} number @param {number} latest @param {(number: number) => void} onPick */
const seasonStepper = (number, latest, onPick) =>
  html`<div class="seasons">
    ${iconButton("back", t("standings-earlier"), () => onPick(number - 1), number <= 1)}
    <b aria-live="polite">${t("standings-season-number", { number })}</b>
    ${iconButton("forward", t("standings-later"), () => onPick(number + 1), number >= latest)}
  </div>`;

/** A link could not carry a room's token, so the page fetches the file itself.
 * @param {StandingsNavigator} nav */
async function download({ archive, session }) {
  try {
    const href = URL.createObjectURL(await archive.spreadsheet());
    const link = { href, download: `liars-dice-${session.code}-results.xlsx` };
    Object.assign(document.createElement("a"), link).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  } catch (error) {
    toast(explain(error));
  }
}
