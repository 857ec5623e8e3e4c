// The ways into the standings. The rest of them loads only when they are opened.

import { visitTo } from "../../model/rooms.js";
import { loadWords, t } from "../../model/words.js";
import { item } from "../parts/controls.js";
import { addStyles, openLazySheet } from "../screen.js";

/** @import { Joined } from "../../model/session.js" */

/** Whether the room is likely to have results. @param {Joined} session */
export const hasPlayed = ({ code, state }) =>
  Boolean(state.table.club || visitTo(code)?.played || state.seats.some(({ wins }) => wins));

/** @param {Joined} session */
export const standingsItem = (session) =>
  item("crown", t("standings-title"), () => openStandings(session));

/** @param {Joined} session */
export function openStandings(session) {
  const load = async () => {
    const [{ standingsView }] = await Promise.all([
      import("./sheet.js"),
      addStyles("pages/standings-board", "pages/standings"),
      loadWords("standings"),
    ]);
    return standingsView(session);
  };
  return openLazySheet(t("standings-title"), load, t("standings-loading"), true);
}
