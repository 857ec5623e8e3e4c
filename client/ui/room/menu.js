// The room's menu, and the sheets that it opens.

import { recall } from "../../model/preferences.js";
import { explain } from "../../model/refusals.js";
import { deviceTag } from "../../model/room/devices.js";
import { forgetRoom, loadRecord } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { openLanguages } from "../language.js";
import { item, linkItem } from "../parts/controls.js";
import { bidList, openCups, verdictText } from "../parts/round.js";
import { rulesCard } from "../parts/rules-card.js";
import { askFirst, go, openSheet } from "../screen.js";
import { toast } from "../toasts.js";
import { command, hasPlayed, lastGameLink, standingsItem } from "./items.js";
import { clubItem, lobbyPart, muteTalkItem, notifyItem } from "./lazy-parts.js";

/** @import { Joined } from "../../model/room/session.js" */

/** @param {Joined} session */
export const openMenu = (session) =>
  openSheet(t("menu-title"), () => {
    const { game, phase, table, you } = session.state;
    const { alone, code, tv } = session;
    const solo = alone && session.solo;
    const pause = table.paused
      ? command(session, "forward", t("play-resume"), { type: "resume" })
      : command(session, "pause", t("menu-pause"), { type: "pause" });
    const finished = game && session.pace.settled && (game.round > 1 || game.reveal);
    const running = you.host && game && phase !== "over";
    // The table waits for a solo player anyway, unless a timer runs.
    const mayPause = running && (!solo || table.paused || table.turn_seconds > 0);
    const otherView = tv
      ? linkItem("pass", t("menu-play-here"), `r/${code}`)
      : linkItem("tv", t("menu-tv"), `tv/${code}`);
    return html`
      ${mayPause ? pause : nothing}
      ${you.host && phase === "over" ? command(session, "again", t("menu-to-lobby"), { type: "rematch" }) : nothing}
      ${finished ? item("again", t("menu-last-round"), () => openLastRound(session)) : nothing}
      ${solo && !hasPlayed(session) ? nothing : standingsItem(session)}
      ${game ? lastGameLink(session) : nothing}
      ${game ? item("people", t("menu-players"), () => lobbyPart.use((part) => part.openPeople(session))) : nothing}
      ${item("link", t("invite-title"), () => lobbyPart.use((part) => part.openInvite(session)))}
      ${you.host ? item("sliders", t("settings-title"), () => lobbyPart.use((part) => part.openTableSettings(session))) : nothing}
      ${solo ? nothing : clubItem(session)}
      ${session.hasAudience || recall("talkMuted") ? muteTalkItem() : nothing}
      ${notifyItem(session)}
      ${solo ? nothing : otherView}
      ${game && session.mine.length ? item("globe", t("language"), openLanguages) : nothing}
      ${linkItem("rules", t("manual-title"), "how-to-play")}
      ${linkItem("home", t("menu-home"), "./")}
      ${running ? command(session, "close", t("menu-end-game"), { type: "end_game" }, t("menu-sure-end")) : nothing}
      ${solo || table.tournament ? nothing : leaveItem(session)}
      ${alone ? nothing : html`<p class="hint">${t("menu-this-device", { code, tag: deviceTag(session.state, you.device) })}</p>`}`;
  });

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
export const openRules = (session) =>
  openSheet(
    t("rules-title"),
    () => html`${rulesCard(session.state.rules, session.state.table)}
      ${linkItem("rules", t("manual-title"), "how-to-play")}`,
  );

/** The round comes from the game's record, so that it is there after a reload too. @param {Joined} session */
export async function openLastRound(session) {
  try {
    const record = await loadRecord(session.code, session.state.game?.number ?? 0);
    const round = record.rounds[record.rounds.length - 1];
    openSheet(
      t("menu-last-round"),
      () => html`<div class="stack">
        ${verdictText(round, record.rules, session.speaker)}
        ${openCups(round, record.seats)}${bidList(round.bids, record.seats)}
      </div>`,
    );
  } catch (error) {
    toast(explain(error));
  }
}
