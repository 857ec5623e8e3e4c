// What is on the screen: one page and at most one sheet over it, and their entries in the history.

import { t } from "../model/words.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { iconButton } from "./parts/controls.js";

/** @typedef {() => unknown} View */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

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
  const state = {
    ...history.state,
    sheet: false,
    knock: undefined,
    link: undefined,
    lessonAt: undefined,
  };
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

/** The sheet or else the page, to tell whether the player has moved on. */
export const topView = () => sheet?.view ?? page;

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
