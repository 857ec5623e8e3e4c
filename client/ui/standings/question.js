// A page of the standings that asks the organiser before a change.

import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { formError, submitting } from "../parts/controls.js";

/** @import { StandingsNavigator } from "./navigator.js" */

/** @param {StandingsNavigator} nav @param {string} text @param {string} label @param {boolean} grave
 * @param {() => Promise<void>} action */
export const question = (nav, text, label, grave, action) =>
  html`<form class="stack narrow" @submit=${submitting(action)}>
    <p>${text}</p>
    <div class="row">
      <button type="button" class="button" @click=${() => nav.back()}>${t("cancel")}</button>
      <button class="button ${grave ? "danger" : "primary"}">${label}</button>
    </div>
    ${formError}
  </form>`;
