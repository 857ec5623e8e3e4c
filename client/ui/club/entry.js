// The ways into a club's screens, which load only when they are wanted.

import { loadWords, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { item } from "../parts/controls.js";
import { serverKeepsClubs } from "../room/invite.js";
import { addStyles, redraw, toast } from "../screen.js";

/** @import { Joined } from "../../model/session.js" */
/** @import { Seating } from "./names.js" */

/** Null after a failure. @type {typeof import("./names.js") | null | undefined} */
let names;
let askedForNames = false;

/** Resolves to null if anything fails to load. @template T @param {Promise<T>} module */
const withWords = (module) =>
  Promise.all([module, loadWords("club"), addStyles("pages/club")]).then(
    ([loaded]) => loaded,
    () => null,
  );

/** @param {Joined} session */
async function openClub(session) {
  const sheets = await withWords(import("./organiser.js"));
  if (!sheets) toast(t("error-server_down"));
  else if (session.state.table.club) sheets.openClub(session);
  else sheets.openKeep(session);
}

/** The menu's line: the host may keep a table, and the organiser runs the club.
 * @param {Joined} session */
export function clubItem(session) {
  const { table, you } = session.state;
  if (!(table.club ? you.organiser : you.host && serverKeepsClubs())) return nothing;
  return item("shield", table.club ? t("club-title") : t("club-keep"), () => openClub(session));
}

/** Offered to the host after a game among people. @param {Joined} session */
export function keepOffer(session) {
  const { seats, table } = session.state;
  const people = seats.filter(({ device }) => device).length;
  if (table.club || people < 2 || !serverKeepsClubs()) return nothing;
  return html`<button class="button" @click=${() => openClub(session)}>${t("club-keep")}</button>`;
}

/** @param {Joined} session @param {Seating} seating */
export function namePicker(session, seating) {
  if (!askedForNames) {
    askedForNames = true;
    withWords(import("./names.js")).then((loaded) => {
      names = loaded;
      redraw();
    });
  }
  if (names === null) return seating.field(seating.usual);
  return names?.picker(session, seating) ?? nothing;
}
