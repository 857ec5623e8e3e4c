// The bar of a page that is read rather than played.

import { html } from "../../vendor/lit-html.js";
import { languageButton } from "../language.js";
import { icon } from "./art.js";

/** Returns to the table or home page that the reader came from. @param {Event} event */
function goBack(event) {
  if (history.length < 2 || !document.referrer.startsWith(document.baseURI)) return;
  event.preventDefault();
  history.back();
}

/** @param {string} title @param {string} label @param {string} href where Back leads a newcomer */
export const pageBar = (title, label, href) =>
  html`<header class="bar page-bar">
    <a class="icon-button" href=${href} aria-label=${label} title=${label} @click=${goBack}>${icon("back")}</a>
    <h1>${title}</h1>
    ${languageButton()}
  </header>`;
