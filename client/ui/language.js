// Choosing the device's language, and changing the page to it with no reload.

import { linkedLanguage, recall, remember } from "../model/preferences.js";
import {
  bestLanguage,
  direction,
  language,
  nameOf,
  setLanguage,
  setRegions,
  t,
} from "../model/words.js";
import { html } from "../vendor/lit-html.js";
import { fetched } from "./lazy.js";
import { iconButton } from "./parts/controls.js";
import { closeSheet, openSheet, redraw } from "./screen.js";
import { toast } from "./toasts.js";

const OFFERED = (document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "")
  .split(" ")
  .map((tag) => ({ tag, name: nameOf(tag) }))
  .sort((a, b) => a.name.localeCompare(b.name, "en"));

/** The one chosen on this device, else the one in its link, else the browser's. */
export const preferredLanguage = () =>
  bestLanguage(
    [recall("language"), linkedLanguage(), ...navigator.languages],
    OFFERED.map(({ tag }) => tag),
  );

/** @param {string} tag */
export async function showIn(tag) {
  setRegions(navigator.languages);
  await fetched(setLanguage(tag));
  Object.assign(document.documentElement, { lang: language(), dir: direction() });
  document
    .querySelector("link[rel=manifest]")
    ?.setAttribute("href", new URL(`../${language()}.webmanifest`, import.meta.url).href);
  redraw();
}

/** @param {string} tag */
async function choose(tag) {
  closeSheet();
  try {
    await showIn(tag);
    remember("language", language());
  } catch {
    toast(t("error-server_down"));
  }
}

/** The names keep their places in every language, so a wrong tap is easily undone. */
export const languageList = () =>
  html`<div class="languages" role="group" aria-label=${t("language")} dir="ltr" translate="no">
    ${OFFERED.map(
      ({ tag, name }) =>
        html`<button type="button" lang=${tag} aria-pressed=${tag === language()}
          @click=${() => choose(tag)}>${name}</button>`,
    )}
  </div>`;

export const openLanguages = () => openSheet(t("language"), languageList);

export const languageButton = () => iconButton("globe", t("language"), openLanguages);
