// A guest's name box, shown while the room's code loads and its socket opens.
// The room draws the same three frames, so the box is never replaced while somebody types in it.

import { recall } from "../../model/preferences.js";
import { savedRoom } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { languageButton } from "../language.js";
import { fieldForm } from "../parts/controls.js";
import { problemPage } from "../parts/problem.js";
import { redraw, show } from "../screen.js";

/** @import { State } from "../../generated/protocol.js" */
/** @import { Session } from "../../model/room/session.js" */

/** @param {State | null} state @param {unknown} bar @param {unknown} banners @param {unknown} body */
export const roomFrame = (state, bar, banners, body) =>
  html`<div class="room ${state?.game ? "playing" : ""}" data-phase=${state?.phase ?? nothing}>
    ${bar}
    <div class="banners">${banners}</div>
    ${body}
  </div>`;

/** @param {string} kind @param {unknown} form if this device has no seat
 * @param {unknown} under the rest of the first column @param {unknown} beside */
export const lobbyFrame = (kind, form, under, beside = nothing) =>
  html`<main class="lobby ${kind}">
    <div class="column">
      ${form ? html`<section class="card welcome"><h2>${t("lobby-welcome")}</h2>${form}</section>` : nothing}
      ${under}
    </div>
    ${beside}
  </main>`;

/** @param {unknown} box @param {unknown} under */
export const sitFrame = (box, under = nothing) => html`${box}${under}`;

/** The door that each session came in by. @type {WeakMap<Session, Door>} */
export const doors = new WeakMap();

export class Door {
  /** Whether the room has yet to take over. */
  waiting = true;
  /** Whether the guest has gone to the box, which must then stay. */
  used = false;
  #sent = false;

  constructor() {
    show(() => this.page());
    this.box = /** @type {HTMLInputElement} */ (document.querySelector(".welcome input"));
    this.box.addEventListener("focus", () => {
      this.used = true;
    });
    this.box.addEventListener("input", () => this.#setSent(false));
  }

  /** @param {string | null} [trouble] */
  page(trouble) {
    const bar = html`<header class="bar"><h1>${t("title")}</h1>${languageButton()}</header>`;
    const send = () => this.#setSent(true);
    const box = fieldForm(t("lobby-your-name"), t("people-sit"), recall("name") ?? "", send);
    const news = html`<p class="waiting-line" role="status" aria-busy=${!trouble}>${trouble ?? t("connecting")}</p>`;
    const kind = this.#sent ? "guest busy" : "guest";
    return roomFrame(null, bar, nothing, lobbyFrame(kind, sitFrame(box), news));
  }

  /** @param {boolean} sent */
  #setSent(sent) {
    this.#sent = sent;
    this.used = true;
    redraw();
  }

  /** Lets the room draw itself, and takes the guest's name to whichever box it shows.
   * @param {() => unknown} [openForm] for a screen that has its box in a sheet */
  leave(openForm) {
    if (!this.waiting) return;
    const focused = document.activeElement === this.box;
    this.waiting = false;
    redraw();
    if (!this.used) return;
    openForm?.();
    const box = document.querySelector(".field-form.name input");
    if (!(box instanceof HTMLInputElement)) return;
    if (box !== this.box) box.value = this.box.value;
    if (focused) box.focus();
    // At a locked room or a closed entry the button asks for a seat, which the guest has not chosen.
    if (this.#sent && !box.closest(".problem, details")) box.form?.requestSubmit();
  }
}

/** Shows the name box to a device that has no seat in the room, as far as it knows.
 * @param {{code: string, organiserKey?: string}} address */
export function openDoor({ code, organiserKey }) {
  const saved = savedRoom(code);
  if ((!saved?.token || saved.unseated) && !organiserKey && !history.state?.knock)
    return new Door();
  show(() => problemPage(t("connecting"), false, true));
}
