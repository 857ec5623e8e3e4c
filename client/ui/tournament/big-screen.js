// A tournament on the TV. Long lists turn their own pages, so that no name is set too small to read.

import { WALK_MS } from "../../generated/tournament.js";
import { positionOf } from "../../model/room/session.js";
import { hasPlaces, pageOf, stageName } from "../../model/tournament/news.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { invitation, qrCode } from "../lobby/invite.js";
import { icon, portrait } from "../parts/art.js";
import { item } from "../parts/controls.js";
import { sizeFor } from "../parts/round.js";
import { callbacksOf } from "../room/play.js";
import { closeSheet, reducedMotion } from "../screen.js";
import { headlineOf, leaders } from "../table/commentary.js";
import { guessClock } from "../table/guessing.js";
import { confetti, result } from "../table/result.js";
import { table } from "../table/table.js";
import { nextStep, openEntrant, openEntrants } from "./organiser.js";
import { championLine, clock, entrantName, rankList, tournamentInvite } from "./parts.js";

/** @import { Board, RankedEntrant } from "../../generated/protocol.js" */
/** @import { Playing } from "../../model/room/session.js" */
/** @import { Attending } from "../../model/tournament/attendance.js" */
/** @import { Visit } from "../../model/tournament/visits.js" */

const NAMES_SHOWN = 27;
const NAMES_SET_LARGE = 12;
const TABLES_ON_A_PAGE = 8;
const RANKS_IN_A_COLUMN = 12;
const PAGE_MS = 6000;
const RANKS_PAGE_MS = 4400;

/** @param {Attending} attendance */
const sinceStage = ({ stageSeenAt }) => performance.now() - stageSeenAt;

/** The table to show, unless people are still looking for theirs.
 * @param {Attending} attendance @param {Visit | null} visit */
export function tableOnShow(attendance, visit) {
  const game = visit?.session.state?.game;
  if (!visit || !game) return null;
  const { phase } = attendance.frame;
  const pages = Math.ceil((attendance.board?.tables.length ?? 0) / TABLES_ON_A_PAGE);
  const called = game.round > 1 || game.to_move === null;
  const begun = pages < 2 && (called || (phase === "final" && game.bids.length > 0));
  const seating = ["heat", "final"].includes(phase) && !begun;
  if (seating && sinceStage(attendance) < Math.max(WALK_MS, pages * PAGE_MS)) return null;
  // The final's result is the podium.
  return phase === "over" && visit.session.pace.resultShown ? null : visit;
}

/** @param {Attending} attendance @param {Visit} visit */
export function liveTable(attendance, visit) {
  const session = /** @type {Playing} */ (visit.session);
  const position = positionOf(session);
  const { phase, rules } = session.state;
  const over = phase === "over" && session.pace.resultShown;
  const final = attendance.frame.heat > attendance.frame.settings.heats;
  const news = html`<p class="news">${over || position.paused ? nothing : headlineOf(position)}</p>
    ${phase === "guessing" ? guessClock(position) : nothing}
    ${rules.loss === "race" ? leaders(position) : nothing}`;
  const watched = html`<p class="news">${t("tournament-live", { number: visit.number })}</p>`;
  return html`<main class="show live-table">
    ${over ? result(position) : table(position, callbacksOf(session))}
    ${side(attendance, final ? news : html`${watched}${tablesPlaying(attendance, visit.number)}`, final ? t("tournament-final") : undefined)}
  </main>`;
}

/** @param {Attending} attendance */
export function bigScreen(attendance) {
  const { board, frame } = attendance;
  if (frame.phase === "entry") return entry(attendance, board);
  if (frame.phase === "over") return podium(attendance);
  if (frame.phase !== "break") {
    const title = html`<header><h2>${stageName(frame)}</h2>${clock(attendance)}${nextStep(attendance)}</header>`;
    return html`<main class="stage whole"><div class="boards">${title}${board && seating(attendance, board)}</div></main>`;
  }
  const { heats, table_size } = frame.settings;
  const note = html`<p class="news">${t("tournament-top-play", { count: table_size })}</p>`;
  return html`<main class="stage">
    <div class="boards">${board && leaderboard(attendance, board)}</div>
    ${side(attendance, frame.heat === heats ? note : nothing)}
  </main>`;
}

/** @param {Attending} attendance @param {unknown} body */
function side(attendance, body, title = stageName(attendance.frame)) {
  const { code, address } = attendance.frame;
  const open = hasPlaces(attendance.frame);
  const link = open && invitation({ code, address });
  return html`<section class="commentary">
    <h2>${title}</h2>
    ${clock(attendance)}${body}
    <div class="actions">${nextStep(attendance)}</div>
    <div class="join">
      ${link ? qrCode(link) : nothing}
      <div>
        <p class="room-code">${code}</p>
        ${open ? html`<p class="hint">${t("tournament-join-late")}</p>` : nothing}
      </div>
    </div>
  </section>`;
}

/** @param {Attending} attendance @param {number} watched */
function tablesPlaying({ board, frame }, watched) {
  if (!frame.tables_playing) return nothing;
  const tables = board?.tables ?? [];
  return html`<p class="hint">${t("tournament-tables-playing", { count: frame.tables_playing })}</p>
    <p class="table-lamps ${tables.length > 12 ? "many" : ""} ${tables.length > 40 ? "most" : ""}" aria-hidden="true">
      ${tables.map(({ number, over }) => html`<i class=${over ? "done" : number === watched ? "watched" : ""}>${over ? icon("tick") : number}</i>`)}
    </p>`;
}

/** @param {Attending} attendance @param {Board | null} board */
function entry(attendance, board) {
  const { entrant_count: count, entry_open, you } = attendance.frame;
  const newest = [...(board?.entrants ?? [])].sort((a, b) => b.id - a.id).slice(0, NAMES_SHOWN);
  /** @param {RankedEntrant} entrant */
  const name = (entrant) =>
    you.organiser
      ? html`<button @click=${() => openEntrant(attendance, entrant, closeSheet)}>${entrantName(entrant)}</button>`
      : entrantName(entrant);
  return html`<main class="stage entry">
    <section class="card felt" aria-label=${t("invite-title")}>${tournamentInvite(attendance)}</section>
    <section class="card arrivals">
      <h2>${t("tournament-count", { count })}</h2>
      ${entry_open ? nothing : html`<p>${t("error-entry_closed")}</p>`}
      <ul class=${count > NAMES_SET_LARGE ? "many" : ""}>
        ${newest.map((entrant) => html`<li data-beat=${entrant.id % 2} data-colour=${entrant.id % 12}>${name(entrant)}</li>`)}
      </ul>
      ${you.organiser ? html`<div class="row">${item("people", t("tournament-entrants"), () => openEntrants(attendance))}${nextStep(attendance)}</div>` : nothing}
    </section>
  </main>`;
}

/** @param {{page: number, pages: number}} shown */
const pageMarks = ({ page, pages }) =>
  pages > 1
    ? html`<p class="page-marks" aria-hidden="true">${Array.from({ length: pages }, (_, each) => html`<i class=${each === page ? "shown" : ""}></i>`)}</p>`
    : nothing;

/** @param {Attending} attendance @param {Board} board */
function seating(attendance, board) {
  const entrants = new Map(board.entrants.map((entrant) => [entrant.id, entrant]));
  const page = pageOf(board.tables, TABLES_ON_A_PAGE, sinceStage(attendance) / PAGE_MS);
  const count = Math.min(board.tables.length, TABLES_ON_A_PAGE);
  const rows = count > 3 ? 2 : 1;
  const lines = rows * (1.8 + Math.max(...board.tables.map((each) => each.entrants.length)));
  const style = `--columns: ${Math.ceil(count / rows)}; --rows: ${rows}; --lines: ${lines}`;
  return html`<div class="seating" .style=${style}>
      ${page.shown.map(
        (each) => html`<section class="card felt">
          ${board.phase === "final" ? icon("crown") : html`<h3>${t("tournament-table", each)}</h3>`}
          <ul>${each.entrants.map((id) => html`<li>${entrantName(entrants.get(id) ?? { name: "" })}</li>`)}</ul>
        </section>`,
      )}
    </div>
    ${pageMarks(page)}`;
}

/** Those who would play the final are marked. @param {Attending} attendance @param {Board} board */
function leaderboard(attendance, { entrants }) {
  const here = entrants.filter(({ status }) => status === "in");
  const through = here.slice(0, attendance.frame.settings.table_size);
  const turns = sinceStage(attendance) / RANKS_PAGE_MS;
  const page = pageOf(entrants, 2 * RANKS_IN_A_COLUMN, turns, true);
  const columns = entrants.length > RANKS_IN_A_COLUMN ? 2 : 1;
  const rows = Math.min(RANKS_IN_A_COLUMN, Math.max(8, Math.ceil(entrants.length / columns)));
  return html`<section class="leaderboard" aria-label=${t("tournament-leaderboard")}
      .style=${`--columns: ${columns}; --rows: ${rows}`}>
      ${rankList(page.shown, (entrant) => through.includes(entrant))}
    </section>
    ${pageMarks(page)}`;
}

/** @param {Attending} attendance */
function podium(attendance) {
  const { leaders } = attendance.frame;
  return html`<main class="stage whole finish ${sizeFor(leaders[0]?.name ?? "")}">
    <section class="card felt">
      ${reducedMotion.matches ? nothing : html`<div class="confetti">${confetti}</div>`}
      <h2>${championLine(attendance)}</h2>
      <ol class="steps">
        ${leaders.slice(0, 3).map(
          ({ rank, name, bot, character }) => html`<li class="step">
            ${rank === 1 ? icon("crown") : nothing}${bot ? portrait(character) : nothing}
            <bdi>${name}</bdi><b class="block">${rank}</b>
          </li>`,
        )}
      </ol>
    </section>
    ${nextStep(attendance)}
  </main>`;
}
