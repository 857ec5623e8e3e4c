// The standings of one night, one season or all time.

import {
  extent,
  headline,
  isCurrent,
  leadersOf,
  linesOf,
  periodName,
  topOf,
} from "../../model/standings/board.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cup, icon } from "../parts/art.js";
import { redraw } from "../screen.js";
import { avatar, honours, leagueTable } from "./board.js";
import { gameList } from "./games.js";
import { playerPage } from "./player.js";

/** @import { Standings } from "../../generated/protocol.js" */
/** @import { Period } from "../../model/standings/archive.js" */
/** @import { Line } from "../../model/standings/board.js" */
/** @import { StandingsNavigator, Subpage } from "./navigator.js" */

/** A full table is shown whole. A longer list is cut, so that the titles stay within reach. */
const LONGEST_WHOLE = 12;
const TOP = 10;
const MOST_CROWNED = 3;
/** Past this many characters, the headline is set smaller. */
const ROOMY_HEADLINE = 40;

/** @param {StandingsNavigator} nav @param {Period} period @param {number | undefined} number
 * @param {Subpage} [footer] @returns {Subpage} */
export function periodPage(nav, period, number, footer = () => nothing) {
  const read = () => nav.archive.standings(period, number);
  const games = gameList(nav);
  let everyone = false;
  const showEveryone = () => {
    everyone = true;
    redraw();
  };
  const pick = (/** @type {Line} */ line) => nav.open(playerPage(nav, read, line));

  /** @param {Standings} standings @param {Line[]} lines */
  function table(standings, lines) {
    const { mine, shared } = nav.session;
    const own = mine.map(({ name }) => name);
    const shown = everyone || lines.length <= LONGEST_WHOLE ? lines : topOf(lines, TOP, own);
    return html`${leaderCard(standings, lines, nav.session.state.table.club?.name)}
      ${leagueTable(shown, shared ? undefined : own[0], pick)}
      ${shown.length < lines.length ? html`<button class="link" @click=${showEveryone}>${icon("down")}${t("standings-everyone", { count: lines.length })}</button>` : nothing}
      <p class="hint">${t("standings-par-hint")} ${t("standings-tap-hint")}</p>`;
  }

  return () => {
    const reading = read();
    const standings = reading.value;
    if (!standings) return nav.status(reading);
    const lines = linesOf(standings);
    const { titles } = standings;
    return html`${nav.status(reading)}
      <div class="halves">
        <div>${lines.length ? table(standings, lines) : vacancy(standings, Boolean(nav.session.state.table.club))}</div>
        <div>
          ${titles.length ? html`<h3>${t("standings-titles")}</h3>${honours(titles, lines)}` : nothing}
          ${footer()}
          ${period === "night" ? games(standings) : nothing}
        </div>
      </div>`;
  };
}

/** @param {Standings} standings @param {Line[]} lines @param {string} [club] */
function leaderCard(standings, lines, club) {
  const crowned = leadersOf(lines).slice(0, MOST_CROWNED);
  const line = headline(standings);
  return html`<div class="leader-card felt">
    <div class="crowned" .style=${`--cups: ${crowned.length}`}>${icon("crown")}<span>${crowned.map(avatar)}</span></div>
    <div>
      <p class="eyebrow">${club && isCurrent(standings) ? html`<bdi>${club}</bdi>` : periodName(standings)}</p>
      <h3 class=${line.length > ROOMY_HEADLINE ? "lengthy" : ""}>${line}</h3>
      <p class="hint">${extent(standings)}</p>
    </div>
  </div>`;
}

/** @param {Standings} standings @param {boolean} club */
const vacancy = (standings, club) =>
  html`<div class="vacant felt">
    <div class="crowned">${icon("crown")}<span>${cup(7)}</span></div>
    ${
      isCurrent(standings)
        ? html`<h3>${t("standings-empty")}</h3><p class="hint">${club ? t("standings-empty-club-hint") : t("standings-empty-hint")}</p>`
        : html`<h3>${t("standings-none")}</h3>`
    }
    ${standings.started_at ? html`<p class="hint">${t("standings-none-hint")}</p>` : nothing}
  </div>`;
