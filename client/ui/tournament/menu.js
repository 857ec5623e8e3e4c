// A tournament's bar and menu, and the sheets that anyone can open.

import { isolate } from "../../model/table/narration.js";
import { howItWorks, stageName } from "../../model/tournament/news.js";
import { listOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { languageButton, openLanguages } from "../language.js";
import { iconButton, item, linkItem } from "../parts/controls.js";
import { rulesCard } from "../parts/rules-card.js";
import { muteTalkItem, notifyItem } from "../room/lazy-parts.js";
import { askFirst, closeSheet, openSheet, redraw } from "../screen.js";
import { organiserItems } from "./organiser.js";
import { finalNote, rankList, tournamentInvite } from "./parts.js";

/** @import { Session } from "../../model/room/session.js" */
/** @import { Attending } from "../../model/tournament/attendance.js" */
/** @import { Visits } from "../../model/tournament/visits.js" */

/** @param {Attending} attendance */
export const tournamentBar = (attendance) =>
  html`<header class="bar">
    ${iconButton("menu", t("menu-title"), () => openMenu(attendance))}
    <h1><bdi class="club-name">${attendance.frame.name}</bdi></h1>
    ${languageButton()}
    ${iconButton("rules", t("rules-title"), () => openRules(attendance))}
  </header>`;

/** @param {Attending} attendance @param {Session} [session] at a table */
export const openMenu = (attendance, session) =>
  openSheet(t("menu-title"), () => {
    const { code, frame, tv } = attendance;
    const { standing } = frame.you;
    const playing = !tv && standing && standing.status !== "withdrawn" && frame.phase !== "over";
    const withdraw = () =>
      askFirst(t("tournament-withdraw"), t("tournament-sure-withdraw"), () => {
        closeSheet();
        attendance.send({ type: "withdraw" });
      });
    return html`${organiserItems(attendance)}
      ${hasScores(frame) ? item("crown", t("tournament-leaderboard"), () => openLeaderboard(attendance)) : nothing}
      ${item("link", t("invite-title"), () => openInvite(attendance))}
      ${session ? [muteTalkItem(), notifyItem(session)] : nothing}
      ${tv ? linkItem("pass", t("menu-play-here"), `r/${code}`) : linkItem("tv", t("menu-tv"), `tv/${code}`)}
      ${item("globe", t("language"), openLanguages)}
      ${linkItem("home", t("menu-home"), "./")}
      ${playing ? item("leave", t("tournament-withdraw"), withdraw, "warning") : nothing}`;
  });

/** @param {Attending["frame"]} frame */
export const hasScores = ({ leaders }) => leaders.some(({ played }) => played);

/** @param {Attending} attendance @returns {void} */
const openInvite = (attendance) =>
  openSheet(t("invite-title"), () => tournamentInvite(attendance, () => openInvite(attendance)));

/** @param {Attending} attendance */
const openRules = ({ frame }) =>
  openSheet(
    t("rules-title"),
    () => html`<div class="stack">
      <p>${howItWorks(frame)}</p>
      ${rulesCard(frame.settings.rules)}${linkItem("rules", t("manual-title"), "how-to-play")}
    </div>`,
  );

const waiting = html`<p class="waiting-line" aria-busy="true">…</p>`;

/** @param {Attending} attendance */
export const openLeaderboard = (attendance) =>
  openSheet(t("tournament-leaderboard"), () => {
    const { board, frame } = attendance;
    const isOwn = (/** @type {{id: number}} */ { id }) => id === frame.you.entrant;
    if (!board) return waiting;
    return html`${finalNote(frame)}${rankList(board.entrants, isOwn, frame.phase === "break")}`;
  });

/** @param {Attending} attendance @param {Visits} visits */
export const openTables = (attendance, visits) =>
  openSheet(t("tournament-watch"), () => {
    const { board, frame } = attendance;
    if (!board) return waiting;
    const names = new Map(board.entrants.map(({ id, name }) => [id, isolate(name)]));
    const playing = board.tables.filter(({ over }) => !over);
    if (!playing.length) return html`<p class="waiting-line">${stageName(frame)}</p>`;
    return playing.map((table) => {
      const watch = () => {
        closeSheet();
        visits.visit(table);
        redraw();
      };
      return html`<button class="item table-choice" @click=${watch}>
        <b>${frame.phase === "final" ? t("tournament-final") : t("tournament-table", table)}</b>
        <small>${listOf(table.entrants.map((id) => names.get(id) ?? ""))}</small>
      </button>`;
    });
  });
