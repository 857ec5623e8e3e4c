// The room's menu, and the sheets that it opens.

import { deviceTag } from "../../model/device-tag.js";
import { noticeText, speakerFor } from "../../model/narration.js";
import { explain } from "../../model/refusals.js";
import { forgetRoom, loadRecord, visitTo } from "../../model/rooms.js";
import { saveSetup } from "../../model/setup.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { clubItem } from "../club/entry.js";
import { languageList } from "../language.js";
import { choice, item, linkItem, toggle } from "../parts/controls.js";
import { bidList, openCups, verdictText } from "../parts/round.js";
import { rulesCard } from "../parts/rules.js";
import { askFirst, command, go, openSheet, redraw, toast } from "../screen.js";
import { standingsItem } from "../standings/open.js";
import { muteTalkItem } from "../talk/open.js";
import { invite } from "./invite.js";
import { hasSpace, openAddPerson, peopleList } from "./people.js";

/** @import { Joined } from "../../model/session.js" */

const TIMERS = [0, 15, 30, 60, 120];

/** @param {Joined} session */
export const openMenu = (session) =>
  openSheet(t("menu-title"), () => {
    const { game, phase, table, you } = session.state;
    const { code, tv } = session;
    const pause = table.paused
      ? command(session, "forward", t("play-resume"), { type: "resume" })
      : command(session, "pause", t("menu-pause"), { type: "pause" });
    const finished = game && (game.round > 1 || game.reveal);
    const running = you.host && game && phase !== "over";
    return html`
      ${running ? pause : nothing}
      ${you.host && phase === "over" ? command(session, "again", t("menu-to-lobby"), { type: "rematch" }) : nothing}
      ${finished ? item("again", t("menu-last-round"), () => openLastRound(session)) : nothing}
      ${standingsItem(session)}
      ${game ? lastGameLink(session) : nothing}
      ${game ? item("people", t("menu-players"), () => openPeople(session)) : nothing}
      ${item("link", t("invite-title"), () => openSheet(t("invite-title"), () => invite(session.state)))}
      ${you.host ? item("sliders", t("settings-title"), () => openTableSettings(session)) : nothing}
      ${clubItem(session)}
      ${muteTalkItem()}
      ${tv ? linkItem("pass", t("menu-play-here"), `r/${code}`) : linkItem("tv", t("menu-tv"), `tv/${code}`)}
      ${linkItem("rules", t("manual-title"), "how-to-play")}
      ${linkItem("home", t("menu-home"), "./")}
      ${running ? command(session, "close", t("menu-end-game"), { type: "end_game" }, t("menu-sure-end")) : nothing}
      ${leaveItem(session)}
      ${languageList()}
      <p class="hint">${t("menu-this-device", { code, tag: deviceTag(session.state, you.device) })}</p>`;
  });

/** @param {Joined} session */
export function lastGameLink({ code }) {
  const played = visitTo(code)?.played;
  return played ? linkItem("chart", t("lobby-last-game"), `review/${code}/${played}`) : nothing;
}

/** Leaving a club's table is only for tonight. Forgetting the club is a second step.
 * @param {Joined} session */
function leaveItem(session) {
  const { you, table } = session.state;
  const seated = () =>
    session.state.you.seats.length ||
    session.state.table.waiting.some(({ device }) => device === you.device);
  const forgetting = table.club && !seated();
  const leave = async () => {
    if ((session.state.you.host || seated()) && !(await session.send({ type: "leave" }))) return;
    if (forgetting || !session.state.table.club) forgetRoom(session.code);
    go("./");
  };
  const label = forgetting ? t("club-forget") : t("menu-leave");
  let question = table.club ? t("menu-sure-leave-club") : t("menu-sure-leave");
  if (forgetting) question = t("club-sure-forget", { organiser: you.organiser });
  return item("leave", label, () => askFirst(label, question, leave), "warning");
}

/** @param {Joined} session */
const openPeople = (session) =>
  openSheet(t("menu-players"), () => {
    const notices = session.state.table.notices.flatMap(
      (notice) => noticeText(session, notice) ?? [],
    );
    return html`${peopleList(session)}
      ${session.tv || !hasSpace(session) ? nothing : item("plus", t("people-sit-next"), () => openAddPerson(session))}
      ${notices.map((notice) => html`<p class="hint">${notice}</p>`)}`;
  });

/** @param {Joined} session */
export const openRules = (session) =>
  openSheet(
    t("rules-title"),
    () => html`${rulesCard(session.state.rules, session.state.table)}
      ${linkItem("rules", t("manual-title"), "how-to-play")}`,
  );

/** @param {Joined} session */
export const openTableSettings = (session) =>
  openSheet(t("settings-title"), () => {
    const { turn_seconds, show_odds, hints, locked } = session.state.table;
    const set = (/** @type {object} */ changes) => session.send({ type: "set_table", ...changes });
    const allowHints = (/** @type {boolean} */ on) => {
      if (session.solo && session.state.game) saveSetup({ hints: on });
      set({ hints: on });
      redraw();
    };
    /** @type {[number, string][]} */
    const timers = TIMERS.map((seconds) => [seconds, t("settings-seconds", { seconds })]);
    return html`<div class="stack">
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

/** @param {Joined} session */
export const openBids = (session) =>
  openSheet(t("play-all-bids"), () => bidList(session.state.game?.bids ?? [], session.state.seats));

/** Read from the record, so that it is there after a reload too. @param {Joined} session */
export async function openLastRound(session) {
  try {
    const record = await loadRecord(session.code, session.state.game?.number ?? 0);
    const round = record.rounds[record.rounds.length - 1];
    openSheet(
      t("menu-last-round"),
      () => html`<div class="stack">
        ${verdictText(round, record.rules, speakerFor(session))}
        ${openCups(round, record.seats)}${bidList(round.bids, record.seats)}
      </div>`,
    );
  } catch (error) {
    toast(explain(error));
  }
}
