// The invitation: a code, a link and a QR code that a phone can really reach.

import { Refusal, request } from "../api.js";
import { recall, remember } from "../memory.js";
import { redraw, toast } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { icon } from "./art.js";
import { fieldForm } from "./controls.js";

/** @import { State } from "../types.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const ASK_AGAIN_MS = 3000;
const ownBase = new URL(document.baseURI);

/** @type {{public_url: string | null, lan_url: string | null} | undefined} */
let server;
let asked = false;

async function askServer() {
  asked = true;
  try {
    server = await request("api/server");
  } catch {
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    asked = false;
  }
  redraw();
}

function knownBase() {
  const own = LOOPBACK.test(ownBase.hostname) ? null : ownBase.href.replace(/\/$/, "");
  return server?.public_url ?? own ?? server?.lan_url;
}

/** Null while there is no address that another device could open. @param {string} code */
export function invitation(code) {
  if (!asked) askServer();
  const base = server && (knownBase() ?? recall("address"));
  return base ? `${base}/r/${code}` : null;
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
  if (navigator.share) return navigator.share({ title: words.title, url: link }).catch(() => {});
  // Plain HTTP has no clipboard API, but copying a selection works everywhere.
  const shown = /** @type {Element} */ (event.target).closest(".invite")?.querySelector(".address");
  if (shown) getSelection()?.selectAllChildren(shown);
  toast(document.execCommand("copy") ? words.invite.copied : words.invite.copyByHand);
}

/** @param {string} link */
export const qrCode = (link) =>
  html`<img class="qr" src="api/qr?url=${encodeURIComponent(link)}" alt=${words.invite.qr}>`;

/** @param {State} state */
export function invite({ code, table }) {
  const link = invitation(code);
  const text = words.invite;
  return html`<div class="invite">
    ${link ? qrCode(link) : nothing}
    <div class="invite-text">
      <p class="hint">${link ? text.scan : text.code}</p>
      <p class="room-code">${code}</p>
      ${
        link
          ? html`<button class="button share" @click=${(/** @type {Event} */ event) => share(event, link)}>
              ${icon("link")}${"share" in navigator ? text.share : text.copy}
            </button>`
          : nothing
      }
      ${link && !knownBase() ? html`<button class="link" @click=${() => setAddress("")}>${text.change}</button>` : nothing}
    </div>
    ${link ? html`<p class="address" dir="ltr">${link}</p>` : nothing}
    ${table.locked ? html`<p class="row">${icon("lock")}<b>${text.locked}</b></p>` : nothing}
    ${
      server && !link
        ? html`<div class="stack ask-address">
          <p>${text.localhost}</p>${fieldForm(text.address, text.use, "", useAddress, "url")}
        </div>`
        : nothing
    }
  </div>`;
}
