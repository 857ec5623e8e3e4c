// The lines of a list that the menu shares with the lobby.

import { savedRoom } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { nothing } from "../../vendor/lit-html.js";
import { load, openLazySheet } from "../lazy.js";
import { item, linkItem } from "../parts/controls.js";
import { askFirst, closeSheet } from "../screen.js";

/** @import { Joined } from "../../model/room/session.js" */
/** @import { Command } from "../../net/socket.js" */
/** @import { Icon } from "../parts/art.js" */

/** A sheet's line that sends one command. With a question, it asks first.
 * @param {Joined} session @param {Icon} symbol @param {string} label @param {Command} message */
export function command(session, symbol, label, message, question = "") {
  const send = () => {
    closeSheet();
    session.send(message);
  };
  const ask = () => askFirst(label, question, send);
  return question ? item(symbol, label, ask, "warning") : item(symbol, label, send);
}

/** @param {Joined} session */
export function lastGameLink({ code }) {
  const played = savedRoom(code)?.played;
  return played ? linkItem("chart", t("lobby-last-game"), `review/${code}/${played}`) : nothing;
}

/** Whether the room is likely to have results. @param {Joined} session */
export const hasPlayed = ({ code, state }) =>
  Boolean(state.table.club || savedRoom(code)?.played || state.seats.some(({ wins }) => wins));

/** @param {Joined} session */
export const standingsItem = (session) =>
  item("crown", t("standings-title"), () => openStandings(session));

/** @param {Joined} session */
export function openStandings(session) {
  const view = async () => {
    const { standingsView } = await load(import("../standings/sheet.js"), {
      styles: ["standings/board", "standings/sheet"],
      words: ["standings"],
    });
    return standingsView(session);
  };
  return openLazySheet(t("standings-title"), view, t("standings-loading"), true);
}
