// The invitation: a code, a link and a QR code that a phone can really reach.

import { inviteFragment } from "../../model/club/links.js";
import { recall, remember } from "../../model/preferences.js";
import { Refusal } from "../../model/refusals.js";
import { aboutServer } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { fieldForm } from "../parts/controls.js";
import { openSheet, redraw } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { State } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/room/session.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const ownBase = new URL(document.baseURI);

function knownBase() {
  const server = aboutServer(redraw);
  const own = LOOPBACK.test(ownBase.hostname) ? null : ownBase.href.replace(/\/$/, "");
  return server?.public_url ?? own ?? server?.lan_url;
}

/** Null while there is no address that another device could open. @param {string} code */
export function invitation(code, fragment = inviteFragment(code)) {
  const base = aboutServer(redraw) && (knownBase() ?? recall("address"));
  return base ? `${base}/r/${code}${fragment}` : null;
}

/** @param {string} typed */
function useAddress(typed) {
  const bare = !typed.includes("://");
  let url;
  try {
    url = new URL(bare ? `${ownBase.protocol}//${typed}` : typed);
  } catch {
    throw new Refusal("bad_address");
  }
  if (!/^https?:$/.test(url.protocol) || LOOPBACK.test(url.hostname) || /\s/.test(typed)) {
    throw new Refusal("bad_address");
  }
  // A bare host means this same server under another name.
  if (bare && !/:\d+(\/|$)/.test(typed)) url.port = ownBase.port;
  if (bare && url.pathname === "/") url.pathname = ownBase.pathname;
  setAddress(url.origin + url.pathname.replace(/\/(r\/\w+)?$/, ""));
}

/** @param {string} address */
function setAddress(address) {
  remember("address", address);
  redraw();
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

/** @param {State} state */
export function invite({ code, table }) {
  const link = invitation(code);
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
      ${link && !knownBase() ? html`<button class="link" @click=${() => setAddress("")}>${t("invite-change")}</button>` : nothing}
    </div>
    ${link ? html`<p class="address" dir="ltr">${invitation(code, "")}<span>${inviteFragment(code)}</span></p>` : nothing}
    ${table.locked ? html`<p class="row">${icon("lock")}<b>${t("invite-locked")}</b></p>` : nothing}
    ${
      aboutServer(redraw) && !link
        ? html`<div class="stack ask-address">
          <p>${t("invite-localhost")}</p>${fieldForm(t("invite-address"), t("invite-use"), "", useAddress, "url")}
        </div>`
        : nothing
    }
  </div>`;
}

/** @param {Joined} session */
export const openInvite = (session) => openSheet(t("invite-title"), () => invite(session.state));
