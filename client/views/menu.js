// The room's menu, and the sheets that it opens.

import { explain, request } from "../api.js";
import { forgetRoom, visitTo } from "../memory.js";
import { noticeText, speakerFor } from "../room/narration.js";
import { askFirst, go, openSheet, toast } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { choice, item, linkItem, toggle } from "./controls.js";
import { invite } from "./invite.js";
import { command, deviceTag, hasSpace, openAddPerson, peopleList } from "./people.js";
import { bidList, openCups, verdictText } from "./round.js";
import { rulesCard } from "./rules.js";

/** @import { GameRecord } from "../types.js" */
/** @import { Joined } from "../room/session.js" */

const TIMERS = [0, 15, 30, 60, 120];
const text = words.menu;

/** @param {Joined} session */
export const openMenu = (session) =>
  openSheet(text.title, () => {
    const { game, phase, table, you } = session.state;
    const { code, tv } = session;
    const pause = table.paused
      ? command(session, "forward", words.play.resume, { type: "resume" })
      : command(session, "pause", text.pause, { type: "pause" });
    const finished = game && (game.round > 1 || game.reveal);
    const running = you.host && game && phase !== "over";
    return html`
      ${running ? pause : nothing}
      ${you.host && phase === "over" ? command(session, "again", text.toLobby, { type: "rematch" }) : nothing}
      ${finished ? item("again", text.lastRound, () => openLastRound(session)) : nothing}
      ${game ? lastGameLink(session) : nothing}
      ${game ? item("people", text.players, () => openPeople(session)) : nothing}
      ${item("link", words.invite.title, () => openSheet(words.invite.title, () => invite(session.state)))}
      ${you.host ? item("sliders", words.settings.title, () => openTableSettings(session)) : nothing}
      ${tv ? linkItem("pass", text.playHere, `r/${code}`) : linkItem("tv", text.tv, `tv/${code}`)}
      ${linkItem("rules", words.manual.title, "how-to-play")}
      ${linkItem("home", text.home, "./")}
      ${running ? command(session, "close", text.endGame, { type: "end_game" }, text.sureEnd) : nothing}
      ${item("leave", text.leave, () => askFirst(text.leave, text.sureLeave, () => leave(session)), "warning")}
      <p class="hint">${text.thisDevice(code, deviceTag(you.device))}</p>`;
  });

/** @param {Joined} session */
export function lastGameLink({ code }) {
  const played = visitTo(code)?.played;
  return played ? linkItem("chart", words.lobby.lastGame, `review/${code}/${played}`) : nothing;
}

/** @param {Joined} session */
async function leave(session) {
  const { you, table } = session.state;
  const waiting = table.waiting.some(({ device }) => device === you.device);
  const holdsAnything = you.host || you.seats.length || waiting;
  if (holdsAnything && !(await session.tell({ type: "leave" }))) return;
  forgetRoom(session.code);
  go("./");
}

/** @param {Joined} session */
const openPeople = (session) =>
  openSheet(text.players, () => {
    const notices = session.state.table.notices.flatMap(
      (notice) => noticeText(session, notice) ?? [],
    );
    return html`${peopleList(session)}
      ${session.tv || !hasSpace(session) ? nothing : item("plus", words.people.sitNext, () => openAddPerson(session))}
      ${notices.map((notice) => html`<p class="hint">${notice}</p>`)}`;
  });

/** @param {Joined} session */
export const openRules = (session) =>
  openSheet(
    words.rules.title,
    () => html`${rulesCard(session.state.rules, session.state.table)}
      ${linkItem("rules", words.manual.title, "how-to-play")}`,
  );

/** @param {Joined} session */
export const openTableSettings = (session) =>
  openSheet(words.settings.title, () => {
    const { turn_seconds, show_odds, locked } = session.state.table;
    const set = (/** @type {object} */ changes) => session.tell({ type: "set_table", ...changes });
    const { settings } = words;
    /** @type {[number, string][]} */
    const timers = TIMERS.map((seconds) => [seconds, settings.seconds(seconds)]);
    return html`<div class="stack">
      ${choice(settings.timer, timers, turn_seconds, (seconds) => set({ turn_seconds: seconds }))}
      <p class="hint">${settings.timerHint}</p>
      ${toggle(settings.odds, show_odds, (on) => set({ show_odds: on }))}
      <p class="hint">${settings.oddsHint}</p>
      ${toggle(settings.lock, locked, (on) => set({ locked: on, private: on }))}
      <p class="hint">${settings.lockHint}</p>
    </div>`;
  });

/** @param {Joined} session */
export const openBids = (session) =>
  openSheet(words.play.allBids, () => bidList(session.state.game?.bids ?? [], session.state.seats));

/** Read from the record, so that it is there after a reload too. @param {Joined} session */
export async function openLastRound(session) {
  try {
    /** @type {GameRecord} */
    const record = await request(`api/rooms/${session.code}/games/${session.state.game?.number}`);
    const round = record.rounds[record.rounds.length - 1];
    openSheet(
      text.lastRound,
      () => html`<div class="stack">
        ${verdictText(round, record.rules, speakerFor(session))}
        ${openCups(round, record.seats)}${bidList(round.bids, record.seats)}
      </div>`,
    );
  } catch (error) {
    toast(explain(error));
  }
}
