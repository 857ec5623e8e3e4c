// A tournament on a phone: entering, the way to the table, the game, and the time between games.

import { recall, remember } from "../../model/preferences.js";
import { naming, Refusal } from "../../model/refusals.js";
import { isolate } from "../../model/table/narration.js";
import {
  clockLabel,
  clockText,
  howItWorks,
  stageName,
  waitingLine,
} from "../../model/tournament/news.js";
import { listOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { fieldForm, item, linkItem } from "../parts/controls.js";
import { bar } from "../room/bar.js";
import { playView } from "../room/play.js";
import { redraw } from "../screen.js";
import { hasScores, openLeaderboard, openMenu, openTables } from "./menu.js";
import { nextStep, organiserItems } from "./organiser.js";
import { championLine, clock, finalNote, rankList, tournamentInvite } from "./parts.js";

/** @import { OwnGame, OwnTable, RankedEntrant } from "../../generated/protocol.js" */
/** @import { Playing } from "../../model/room/session.js" */
/** @import { Attending } from "../../model/tournament/attendance.js" */
/** @import { Visits } from "../../model/tournament/visits.js" */

/** The name that was last refused as taken, which may be this guest's on a phone that has died. */
let taken = "";

/** @param {OwnTable} table */
export const companyOf = ({ rivals }) =>
  rivals.length ? t("tournament-with", { names: listOf(rivals.map(isolate)) }) : "";

/** @param {Attending} attendance @param {Visits} visits @param {OwnTable} table */
export function wayToTable({ frame }, visits, table) {
  const final = frame.phase === "final";
  const arrive = () => {
    visits.arrive();
    redraw();
  };
  return html`<main class="hall">
    <section class="card felt way-to-table">
      <p>${final ? t("tournament-you-are-in") : stageName(frame)}</p>
      <h2 class=${final ? "" : "numbered"}>${final ? t("tournament-final") : numbered(table.number)}</h2>
      <p class="company">${companyOf(table)}</p>
    </section>
    <p class="waiting-line" role="status">${visits.present?.session.mover ? t("tournament-your-turn") : nothing}</p>
    <div class="sticky"><button class="button primary big" @click=${arrive}>${t("tournament-arrive")}</button></div>
  </main>`;
}

/** The number is set apart from its word, wherever a language puts it. @param {number} number */
function numbered(number) {
  const [before, after] = t("tournament-table", { number: "\0" }).split("\0");
  return html`${before}<b>${number}</b>${after}`;
}

/** @param {Attending} attendance @param {Playing} session @param {number} number */
export function tableBar(attendance, session, number) {
  const { frame, secondsLeft } = attendance;
  // The page may still be showing a heat's result when the final is seated.
  const earlier = frame.you.games.some(
    ({ code, score }) => code === session.code && score !== null,
  );
  const table =
    frame.heat > frame.settings.heats && !earlier
      ? t("tournament-final")
      : t("tournament-table", { number });
  const time = clockLabel(frame) || (secondsLeft === null ? "" : clockText(secondsLeft));
  const note = time && frame.phase === "heat" ? `${table} · ${time}` : table;
  return bar(session, { menu: () => openMenu(attendance, session), note });
}

/** A seat that is still in the game stays at its table. @param {Playing} session @param {Visits} visits */
export function atTable(session, visits) {
  const leave = () => {
    visits.leave();
    redraw();
  };
  const over = session.state.phase === "over";
  const wayOut = html`<button class="button ${over ? "primary" : ""}" data-keys=${over ? "enter" : nothing}
    @click=${leave}>${t("tournament-back")}</button>`;
  return playView(session, wayOut);
}

/** @param {Attending} attendance @param {Visits} visits */
export function hall(attendance, visits) {
  const { frame } = attendance;
  const { phase, you, leaders } = frame;
  const step = nextStep(attendance);
  const isOwn = (/** @type {RankedEntrant} */ { id }) => id === you.entrant;
  return html`<main class="hall">
    ${you.standing ? nothing : entryCard(attendance)}
    <section class="card felt own-standing">
      ${phase === "over" ? html`${icon("crown")}<h2>${championLine(attendance)}</h2>` : html`<h2>${headline(attendance)}</h2>`}
      ${you.standing ? standing(attendance, you.standing) : nothing}
      ${phase === "entry" ? html`<p>${t("tournament-count", { count: frame.entrant_count })}</p>` : clock(attendance)}
    </section>
    ${phase === "entry" && !you.organiser ? html`<p class="card">${howItWorks(frame)}</p>` : nothing}
    ${frame.tables_playing ? html`<button class="button" @click=${() => openTables(attendance, visits)}>${icon("eye")}${t("tournament-watch")}</button>` : nothing}
    ${
      hasScores(frame)
        ? html`<section class="card stack">
          <h2>${t("tournament-leaders")}</h2>
          ${rankList(leaders, isOwn, phase === "break")}${finalNote(frame)}
          ${frame.entrant_count > leaders.length ? item("crown", t("tournament-leaderboard"), () => openLeaderboard(attendance)) : nothing}
        </section>`
        : nothing
    }
    ${phase === "over" && you.games.length ? html`<section class="card"><h2>${t("tournament-your-games")}</h2>${you.games.map(reviewLink)}</section>` : nothing}
    ${you.organiser && phase === "entry" ? html`<section class="card felt" aria-label=${t("invite-title")}>${tournamentInvite(attendance)}</section>` : nothing}
    ${you.organiser ? html`<section class="card">${organiserItems(attendance)}</section>` : nothing}
    ${step === nothing ? nothing : html`<div class="sticky">${step}</div>`}
  </main>`;
}

/** @param {Attending} attendance */
function headline({ frame }) {
  const name = frame.you.standing?.name;
  return frame.phase === "entry" && name
    ? t("tournament-welcome", { name: isolate(name) })
    : stageName(frame);
}

/** @param {Attending} attendance @param {RankedEntrant} own */
function standing(attendance, own) {
  const { frame } = attendance;
  const last = frame.you.games.at(-1);
  const back = () => attendance.send({ type: "enter", name: own.name });
  const mayReturn =
    own.status === "away"
      ? ["heat", "break"].includes(frame.phase)
      : own.status === "withdrawn" && frame.entry_open;
  return html`${own.played || frame.phase === "over" ? html`<p class="own-rank">${t("tournament-rank", { rank: own.rank, count: frame.entrant_count })}</p><p>${t("points-count", { points: own.score })}</p>` : nothing}
    ${last?.heat === frame.heat ? html`<p class="hint">${gameLine(last)}</p>` : nothing}
    <p role="status">${waitingLine(frame)}</p>
    ${mayReturn ? html`<button class="button primary" @click=${back}>${t("tournament-come-back")}</button>` : nothing}`;
}

/** @param {OwnGame} game */
function gameLine({ heat, place, seats, score, absent }) {
  if (score === null) return t("tournament-final-place", { place, seats });
  return absent
    ? t("tournament-missed", { heat })
    : t("tournament-place", { heat, place, seats, points: score });
}

/** @param {OwnGame} game */
const reviewLink = (game) => linkItem("chart", gameLine(game), `review/${game.code}/1`);

/** @param {Attending} attendance */
function entryCard(attendance) {
  const { entry_open, phase, you } = attendance.frame;
  if (phase === "over") return nothing;
  const enter = async (/** @type {string} */ name) => {
    try {
      await naming(attendance.submit({ type: "enter", name }));
      remember("name", name);
    } catch (error) {
      taken = error instanceof Refusal && error.reason === "name_entered" ? name : "";
      redraw();
      throw error;
    }
  };
  const claim = (/** @type {string} */ name) => attendance.submit({ type: "claim_entry", name });
  const usual = recall("name") ?? "";
  if (!entry_open) {
    return html`<section class="card stack">
      <p>${t("error-entry_closed")}</p>
      <details><summary>${t("tournament-new-phone")}</summary>
        ${fieldForm(t("lobby-your-name"), t("tournament-ask"), usual, claim)}
      </details>
    </section>`;
  }
  return html`<section class="card welcome">
    <h2>${you.organiser ? t("tournament-play-too") : t("tournament-join")}</h2>
    ${fieldForm(t("lobby-your-name"), t("tournament-enter"), usual, enter)}
    ${taken ? html`<button class="link" @click=${() => attendance.send({ type: "claim_entry", name: taken })}>${t("tournament-new-phone")}</button>` : nothing}
  </section>`;
}
