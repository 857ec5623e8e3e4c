// The ways into the standings. The rest of them loads only when they are opened.

import { visitTo } from "../../model/rooms.js";
import { loadWords, t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { item } from "../parts/controls.js";
import { addStyles, openSheet, redraw } from "../screen.js";

/** @import { Joined } from "../../model/session.js" */

/** Whether the room is likely to have results. @param {Joined} session */
export const hasPlayed = ({ code, state }) =>
  Boolean(state.table.club || visitTo(code)?.played || state.seats.some(({ wins }) => wins));

/** @param {Joined} session */
export const standingsItem = (session) =>
  item("crown", t("standings-title"), () => openStandings(session));

/** @param {Joined} session */
export async function openStandings(session) {
  /** @type {() => unknown} */
  let view = () => html`<p class="waiting-line" aria-busy="true">${t("standings-loading")}</p>`;
  openSheet(t("standings-title"), () => view(), true);
  try {
    const [{ standingsView }] = await Promise.all([
      import("./sheet.js"),
      addStyles("pages/standings-board", "pages/standings"),
      loadWords("standings"),
    ]);
    view = standingsView(session);
  } catch {
    // A browser remembers that a module failed to load, until the page is loaded again.
    view = () => html`<div class="stack">
      <p role="alert">${t("error-server_down")}</p>
      <button class="button" @click=${() => location.reload()}>${t("retry")}</button>
    </div>`;
  }
  redraw();
}
