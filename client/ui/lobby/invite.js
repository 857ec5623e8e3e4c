// The invitation: a code, a link and a QR code that a phone can really reach.

import { inviteFragment } from "../../model/club/links.js";
import { recall, remember } from "../../model/preferences.js";
import { bestAddress, reachOf } from "../../model/reach.js";
import { Refusal } from "../../model/refusals.js";
import { aboutServer } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { fetched, load, openLazySheet } from "../lazy.js";
import { icon } from "../parts/art.js";
import { fieldForm } from "../parts/controls.js";
import { closeSheet, openSheet, redraw } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { Joined } from "../../model/room/session.js" */

/**
 * What an invitation is to.
 * @typedef {object} Invited
 * @property {string} code
 * @property {string} [fragment] the end of the link, which a TV shows only in the QR code
 * @property {string | null} [address] that its host gave
 * @property {boolean} [locked]
 * @property {boolean} [lasting] whether the link is to work on other days too
 * @property {(address: string) => Promise<unknown>} [save] stores an address, if this device may
 * @property {() => unknown} [afterSaving] takes the place of closing the sheet that asked for it
 */

const ownBase = new URL(document.baseURI);

/** @param {string | null} [given] */
function addressFor(given) {
  const server = aboutServer(redraw);
  return server ? bestAddress(ownBase, server, given, recall("address")) : null;
}

/** Null while there is no address that another device could open. @param {Invited} invited */
export function invitation({ code, fragment = inviteFragment(code), address }) {
  const best = addressFor(address);
  return best ? `${best.base}/r/${code}${fragment}` : null;
}

/** For a server that does not know its own address, as in a container.
 * @param {Invited} invited @param {string} typed */
async function useAddress({ save }, typed) {
  const { addressIn } = await fetched(import("../../model/tunnels.js")).catch(() => {
    throw new Refusal("server_down");
  });
  const address = addressIn(typed, ownBase);
  await save?.(address);
  // A tunnel's address may be gone by the next room.
  if (!save || reachOf(address) === "network") {
    remember("address", address + ownBase.pathname.replace(/\/$/, ""));
  }
  redraw();
}

/** @param {Invited} invited */
function openElsewhere(invited) {
  const save = async (/** @type {string} */ address) => {
    await invited.save?.(address);
    if (!address) remember("address", "");
    (invited.afterSaving ?? closeSheet)();
    redraw();
  };
  return openLazySheet(t("invite-elsewhere"), async () => {
    const { elsewhereView } = await load(import("./elsewhere.js"), {
      styles: ["lobby/elsewhere"],
      words: ["lobby", "elsewhere"],
    });
    return () => elsewhereView(invited, save);
  });
}

/** @param {Event} event @param {string} link */
async function share(event, link) {
  if (navigator.share) return navigator.share({ title: t("title"), url: link }).catch(() => {});
  copyText(/** @type {Element} */ (event.target).closest(".invite")?.querySelector(".address"));
}

/** Plain HTTP has no clipboard API, but copying a selection works everywhere.
 * @param {Element | null} [shown] */
export function copyText(shown) {
  if (shown) getSelection()?.selectAllChildren(shown);
  toast(document.execCommand("copy") ? t("invite-copied") : t("invite-copy-by-hand"));
}

/** @param {string} link */
export const qrCode = (link) =>
  html`<img class="qr" src="api/qr?url=${encodeURIComponent(link)}" alt=${t("invite-qr")}>`;

/** Who can open the link, and the ways to change that. @param {Invited} invited */
function reachLine(invited) {
  const { address, save } = invited;
  const best = addressFor(address);
  const anyone = best?.reach === "anyone";
  const forget = () => {
    remember("address", "");
    redraw();
  };
  /** @param {string} label @param {() => unknown} action */
  const link = (label, action) => html`<button class="link" @click=${action}>${label}</button>`;
  const open = () => openElsewhere(invited);
  const changeable = best?.typed && (save || !address);
  return html`<div class="reach">
    ${best ? html`<p role="status">${anyone ? t("invite-anyone") : t("invite-this-wifi")}</p>` : nothing}
    ${save && !anyone ? link(t("invite-elsewhere"), open) : nothing}
    ${changeable ? link(t("invite-change"), address ? open : forget) : nothing}
  </div>`;
}

/** @param {Invited} invited */
export function inviteCard(invited) {
  const { code, fragment = inviteFragment(code), locked } = invited;
  const link = invitation(invited);
  const answered = aboutServer(redraw);
  const use = (/** @type {string} */ typed) => useAddress(invited, typed);
  return html`<div class="invite">
    ${link ? qrCode(link) : nothing}
    <div class="invite-text">
      <p class="hint">${link ? t("invite-scan") : t("invite-code")}</p>
      <p class="room-code">${code}</p>
      ${
        link
          ? html`<button class="button share" @click=${(/** @type {Event} */ event) => share(event, link)}>
              ${icon("link")}${"share" in navigator ? t("invite-share") : t("invite-copy")}
            </button>`
          : nothing
      }
    </div>
    ${link ? html`<p class="address" dir="ltr">${invitation({ ...invited, fragment: "" })}<span>${fragment}</span></p>` : nothing}
    ${locked ? html`<p class="row">${icon("lock")}<b>${t("invite-locked")}</b></p>` : nothing}
    ${
      answered && !link
        ? html`<div class="stack ask-address">
          <p>${t("invite-localhost")}</p>${fieldForm(t("invite-address"), t("invite-use"), "", use, "url")}
        </div>`
        : nothing
    }
    ${answered ? reachLine(invited) : nothing}
  </div>`;
}

/** @param {Joined} session @param {() => unknown} [afterSaving] */
export function invite(session, afterSaving) {
  const { code, table, you } = session.state;
  const { address, club, locked } = table;
  const save =
    you.host && (!club || you.organiser)
      ? (/** @type {string} */ address) => session.submit({ type: "set_table", address })
      : undefined;
  return inviteCard({ code, address, locked, lasting: Boolean(club), save, afterSaving });
}

/** @param {Joined} session @returns {void} */
export const openInvite = (session) =>
  openSheet(t("invite-title"), () => invite(session, () => openInvite(session)));
