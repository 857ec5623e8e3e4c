// The organiser corrects a name, or merges it into another.

import { isolate } from "../../model/narration.js";
import { naming, Refusal } from "../../model/refusals.js";
import { mergeCandidates, mergesWith } from "../../model/standings/mending.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, fieldForm, formError, submitting } from "../parts/controls.js";

/** @import { Page, Visit } from "./visit.js" */

/** @param {Visit} visit @param {string} name @returns {Page} */
export function mendPage(visit, name) {
  const askToMerge = (/** @type {string} */ to) => visit.open(surePage(visit, name, to, true));
  return () => {
    const reading = visit.archive.standings("all");
    if (!reading.value) return visit.status(reading);
    const { seats, table } = visit.session.state;
    const known = [...reading.value.players, ...seats, ...table.waiting];
    const save = (/** @type {string} */ to) => {
      if (!to) throw new Refusal("bad_name");
      const other = mergesWith(name, to, known);
      // A name that is only in struck games is in no standings, so any new name may be a merge.
      visit.open(surePage(visit, name, other ?? to, Boolean(other)));
    };
    /** @type {[string, string][]} */
    const others = mergeCandidates(name, reading.value).map((other) => [other, isolate(other)]);
    return html`<div class="stack narrow">
      ${fieldForm(t("standings-mend-label"), t("standings-mend-save"), name, save)}
      <p class="hint">${t("standings-mend-hint")}</p>
      ${others.length ? choice(t("standings-merge-with"), others, undefined, askToMerge, "separate wrap") : nothing}
    </div>`;
  };
}

/** @param {Visit} visit @param {string} name @param {string} to @param {boolean} merging
 * @returns {Page} */
const surePage = (visit, name, to, merging) => () => {
  const names = { name: isolate(name), to: isolate(to) };
  return html`<form class="stack narrow" @submit=${submitting(() => mend(visit, name, to))}>
    <p>${merging ? t("standings-merge-sure", names) : t("standings-mend-sure", names)}</p>
    <div class="row">
      <button type="button" class="button" @click=${() => visit.back()}>${t("cancel")}</button>
      <button class="button ${merging ? "danger" : "primary"}">${merging ? t("standings-merge") : t("standings-mend-save")}</button>
    </div>
    ${formError}
  </form>`;
};

/** The old name's pages have nothing left to show, so the reader goes back to the table.
 * @param {Visit} visit @param {string} name @param {string} to */
async function mend(visit, name, to) {
  await naming(visit.session.submit({ type: "mend_name", name, to }));
  while (visit.page) visit.back();
  visit.archive.refresh();
}
