// The card that states the house rules.

import { ruleLines, rulesName } from "../../model/rules.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Rules, Table } from "../../generated/protocol.js" */

/** @param {Rules} rules @param {Table} [table] */
export const rulesCard = (rules, table) =>
  html`<div class="rules-card">
    <h3>${rulesName(rules)}</h3>
    <ul>${ruleLines(rules, table).map((line) => html`<li>${line}</li>`)}</ul>
  </div>`;
