// Keeping a table as a club, and the sheets of the club's organiser.

import { naming } from "../../model/refusals.js";
import { savedRoom, saveRoom } from "../../model/rooms.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { copyText, invitation, openInvite } from "../lobby/invite.js";
import { icon } from "../parts/art.js";
import { fieldForm, item } from "../parts/controls.js";
import { askFirst, closeSheet, openSheet } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { Joined } from "../../model/room/session.js" */

/** @param {Joined} session @param {string} name */
const nameClub = (session, name) => naming(session.submit({ type: "keep_room", name }));

/** @param {Joined} session */
export function openKeep(session) {
  const keep = async (/** @type {string} */ name) => {
    await nameClub(session, name);
    if (!session.tv) await makeKey(session);
    openLink(session, t("club-kept", { club: isolate(name) }));
  };
  openSheet(
    t("club-keep"),
    () => html`<div class="stack">
      <p>${t("club-keep-about")}</p>
      ${fieldForm(t("club-name"), t("club-keep-button"), "", keep)}
      <p class="hint">${session.tv ? t("club-keep-on-tv") : t("club-keep-hint")}</p>
    </div>`,
  );
}

/** A sheet that empties if this device loses the role while it is open.
 * @param {Joined} session @param {string} title @param {() => unknown} view */
const organiserSheet = (session, title, view) =>
  openSheet(title, () =>
    session.state.you.organiser
      ? html`<div class="stack">${view()}</div>`
      : html`<p>${t("club-role-lost")}</p>`,
  );

/** @param {Joined} session */
export function openClub(session) {
  const club = () => ({ club: isolate(session.state.table.club?.name ?? "") });
  const rename = async (/** @type {string} */ name) => {
    await nameClub(session, name);
    closeSheet();
    toast(t("club-renamed", { club: isolate(name) }));
  };
  const takeOver = () => {
    closeSheet();
    session.send({ type: "pass_host", device: session.state.you.device });
  };
  const startSeason = async () => {
    closeSheet();
    if (await session.send({ type: "new_season" })) toast(t("club-season-started"));
  };
  const askSeason = () => askFirst(t("club-season"), t("club-sure-season"), startSeason);
  const renewInvite = async () => {
    if (!(await session.send({ type: "new_invite" }))) return;
    openInvite(session);
  };
  const askInvite = () => askFirst(t("club-new-invite"), t("club-sure-new-invite"), renewInvite);
  const askDelete = () =>
    askFirst(t("club-delete"), t("club-sure-delete", club()), () => deleteClub(session));
  organiserSheet(
    session,
    t("club-title"),
    () => html`
      ${fieldForm(t("club-name"), t("people-rename"), session.state.table.club?.name ?? "", rename)}
      <div>
        ${session.state.you.host ? nothing : item("crown", t("club-take-over"), takeOver)}
        ${item("lock", t("club-link"), () => openLink(session))}
        ${item("link", t("club-new-invite"), askInvite)}
        ${item("again", t("club-season"), askSeason)}
        ${item("close", t("club-delete"), askDelete, "warning")}
      </div>`,
  );
}

/** Every page in the club, this one too, is then told that it is gone. @param {Joined} session */
function deleteClub(session) {
  closeSheet();
  session.send({ type: "delete_club" });
}

/** The old key goes first: if the answer is lost, a dead link must not be shown as good.
 * @param {Joined} session */
async function makeKey(session) {
  if (session.live) saveRoom(session.code, { key: undefined });
  await session.send({ type: "new_organiser_key" });
}

/** @param {Joined} session @param {string} [news] */
function openLink(session, news) {
  const replace = async () => {
    await makeKey(session);
    openLink(session);
  };
  const askReplace = () => askFirst(t("club-replace"), t("club-sure-replace"), replace);
  organiserSheet(session, t("club-link"), () => {
    const opening = news ? html`<p><b>${news}</b></p>` : nothing;
    if (session.tv) return html`${opening}<p>${t("club-link-not-on-tv")}</p>`;
    const key = savedRoom(session.code)?.key;
    return html`${opening}
      <p>${t("club-link-about")}</p>
      ${key ? privateLink(session.code, key) : html`<p class="hint">${t("club-link-unknown")}</p>`}
      ${key && news ? nothing : item("again", t("club-replace"), askReplace)}`;
  });
}

/** @param {string} code @param {string} key */
function privateLink(code, key) {
  // The room's address is left out, as a host before the organiser may have set it.
  const link = `${invitation({ code, fragment: "" }) ?? new URL(`r/${code}`, document.baseURI)}#organiser=${key}`;
  const copy = () => copyText(document.querySelector(".private-link p"));
  const share = () => navigator.share({ title: t("club-link"), url: link }).catch(() => {});
  return html`<div class="private-link">${icon("lock")}<p class="address" dir="ltr">${link}</p></div>
    <div class="row">
      <button class="button primary" @click=${copy}>${t("club-link-copy")}</button>
      ${"share" in navigator ? html`<button class="button" @click=${share}>${t("club-link-share")}</button>` : nothing}
    </div>
    <p class="hint">${t("club-link-warning")}</p>`;
}
