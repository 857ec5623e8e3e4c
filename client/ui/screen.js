// What is on the screen: one page, at most one sheet over it, toasts and spoken lines.

import { t } from "../model/words.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { iconButton, item } from "./parts/controls.js";

/** @import { Joined } from "../model/session.js" */
/** @import { Command } from "../net/socket.js" */
/** @import { Icon } from "./parts/art.js" */
/** @typedef {() => unknown} View */

const TOAST_MS = 4500;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const overlay = byId("overlay");

/** @type {View} */
let page = () => nothing;
/** @type {{title: string, view: View, lasting: boolean} | null} */
let sheet = null;
let route = () => {};
let tabTitle = () => document.title;
let shownPath = location.pathname;
let shownFragment = "";
// The first sheet adds a history entry, so that Back closes it. The entry stays for the next
// sheet, because taking it back is asynchronous and would race with whatever the player does next.
let onSheetEntry = Boolean(history.state?.sheet);

/** Sets the tab's title, which then follows the language. @param {() => string} title */
export function setTitle(title) {
  tabTitle = title;
  if (document.title !== title()) document.title = title();
}

export function redraw() {
  setTitle(tabTitle);
  render(page(), byId("page"));
  if (!sheet) return;
  render(
    html`<div class="sheet-head">
        <h2 id="sheet-title" tabindex="-1" autofocus>${sheet.title}</h2>
        ${iconButton("close", t("close"), closeSheet)}
      </div>
      <div class="sheet-body" tabindex="0">${sheet.view()}</div>`,
    dialog,
  );
}

/** @param {View} view */
export function show(view) {
  page = view;
  redraw();
}

/** @param {() => void} open shows the page for the current address */
export function onNavigation(open) {
  route = open;
}

/** Changes page with no load, so that sound stays unlocked. @param {string} path */
export function go(path) {
  const state = { ...history.state, sheet: false, knock: undefined };
  history[onSheetEntry ? "replaceState" : "pushState"](state, "", new URL(path, document.baseURI));
  onSheetEntry = false;
  shownPath = location.pathname;
  route();
  scrollTo(0, 0);
}

/** Changes the end of the address, and not the page. @param {string} fragment */
export function showFragment(fragment) {
  const { hash, pathname, search } = location;
  shownFragment = fragment;
  if (hash !== fragment) history.replaceState(history.state, "", pathname + search + fragment);
}

addEventListener("popstate", () => {
  const leftSheetEntry = onSheetEntry;
  onSheetEntry = Boolean(history.state?.sheet);
  // A link with another key, opened over its own room, changes only the fragment.
  if (location.pathname !== shownPath || (location.hash && location.hash !== shownFragment)) {
    shownPath = location.pathname;
    route();
  } else if (sheet) {
    closeSheet();
  } else if (leftSheetEntry) {
    history.back();
  }
});

/** Whether the open sheet stays when the table goes back to the lobby. */
export const sheetLasts = () => Boolean(sheet?.lasting);

/** @param {string} title @param {View} view */
export function openSheet(title, view, lasting = false) {
  closeSheet();
  if (!onSheetEntry) history.pushState({ ...history.state, sheet: true }, "");
  onSheetEntry = true;
  shownPath = location.pathname;
  sheet = { title, view, lasting };
  redraw();
  // Everything outside a modal dialog is hidden from screen readers.
  dialog.append(overlay);
  dialog.showModal();
}

/** Opens a sheet at once, and fills it when its code has come.
 * @param {string} title @param {() => Promise<View>} load */
export async function openLazySheet(title, load, waiting = "…", lasting = false) {
  /** @type {View} */
  let view = () => html`<p class="waiting-line" aria-busy="true">${waiting}</p>`;
  openSheet(title, () => view(), lasting);
  try {
    view = await load();
  } catch {
    // A browser remembers that a module failed to load, until the page is loaded again.
    view = () => html`<div class="stack">
      <p role="alert">${t("error-server_down")}</p>
      <button class="button" @click=${() => location.reload()}>${t("retry")}</button>
    </div>`;
  }
  redraw();
}

/** @param {string} label @param {string} question @param {() => unknown} action */
export function askFirst(label, question, action) {
  openSheet(
    label,
    () => html`<div class="stack">
      <p>${question}</p>
      <div class="row">
        <button class="button" @click=${closeSheet}>${t("cancel")}</button>
        <button class="button danger" @click=${action}>${label}</button>
      </div>
    </div>`,
  );
}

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

export function closeSheet() {
  if (!sheet) return;
  sheet = null;
  dialog.close();
  document.body.append(overlay);
  render(nothing, dialog);
  // In a game Enter belongs to the move, not to the button that opened the sheet.
  const panel = document.querySelector(".action-panel");
  if (panel instanceof HTMLElement) panel.focus({ preventScroll: true });
}

dialog.addEventListener("close", () => dialog.open || closeSheet());
dialog.addEventListener("mousedown", (event) => event.target === dialog && closeSheet());

/** @param {string} region @param {string} text @param {number} keep */
function addLine(region, text, keep) {
  const line = document.createElement("p");
  line.textContent = text;
  const lines = byId(region);
  lines.append(line);
  while (lines.children.length > keep) lines.children[0].remove();
  return line;
}

/** @param {string} text */
export function toast(text, lasting = false) {
  const line = addLine("toasts", text, 3);
  setTimeout(() => line.remove(), lasting ? 2 * TOAST_MS : TOAST_MS);
}

/** Says something to screen readers only. @param {string} text */
export function announce(text) {
  addLine("spoken", text, 12);
}

/** Loads style sheets that the first load leaves out. @param {string[]} names */
export function addStyles(...names) {
  const load = (/** @type {string} */ name) =>
    new Promise((resolve, reject) => {
      const href = `static/styles/${name}.css`;
      if (document.querySelector(`link[href="${href}"]`)) return resolve(null);
      const link = document.createElement("link");
      // A link that failed is removed, so that the next try fetches it again.
      const onerror = () => {
        link.remove();
        reject(new Error(`${href} did not load.`));
      };
      document.head.append(
        Object.assign(link, { rel: "stylesheet", href, onload: resolve, onerror }),
      );
    });
  return Promise.all(names.map(load));
}
