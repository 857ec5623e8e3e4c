// A page that has only a message to show.

import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { languageList } from "../language.js";
import { cup } from "./art.js";

/** @param {string} message @param {unknown} controls */
export const messagePage = (message, controls, waiting = false) => html`
  <main class="problem ${waiting ? "waiting" : ""}">
    ${cup(0)}
    <h1>${t("title")}</h1>
    <p role="alert">${message}</p>
    ${controls}${waiting ? nothing : languageList()}
  </main>`;

/** @param {boolean} retry @param {boolean} primary */
export const waysOut = (retry, primary) => html`<div class="row">
  ${retry ? html`<button class="button" @click=${() => location.reload()}>${t("retry")}</button>` : nothing}
  <a class="button ${primary ? "primary" : ""}" href="./">${t("menu-home")}</a>
</div>`;

/** @param {string} message */
export const problemPage = (message, retry = false, waiting = false) =>
  messagePage(message, waysOut(retry, !waiting), waiting);
