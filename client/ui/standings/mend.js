// The organiser corrects a name, or merges it into another.

import { isolate } from "../../model/narration.js";
import { naming, Refusal } from "../../model/refusals.js";
import { mergeCandidates, mergesWith } from "../../model/standings/mending.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, fieldForm } from "../parts/controls.js";
import { question } from "./question.js";

/** @import { Page, Visit } from "./visit.js" */

/** @param {Visit} visit @param {string} name @returns {Page} */
export function mendPage(visit, name) {
  const { session } = visit;
  /** What would be refused is refused before the question. @param {string} to */
  const check = (to) => /** @type {const} */ ({ type: "mend_name", name, to, check: true });
  /** The reader may have gone back during the check. @param {string} to @param {boolean} merging */
  const ask = (to, merging) =>
    visit.page === page && visit.open(surePage(visit, name, to, merging));
  const askToMerge = async (/** @type {string} */ to) =>
    (await session.send(check(to))) && ask(to, true);
  /** @type {Page} */
  const page = () => {
    const reading = visit.archive.standings("all");
    if (!reading.value) return visit.status(reading);
    const { seats, table } = session.state;
    const known = [...reading.value.players, ...seats, ...table.waiting];
    const save = async (/** @type {string} */ to) => {
      if (!to) throw new Refusal("bad_name");
      const other = mergesWith(name, to, known);
      await naming(session.submit(check(other ?? to)));
      // A name whose games do not count is in no standings, so any new name may be a merge.
      ask(other ?? to, Boolean(other));
    };
    /** @type {[string, string][]} */
    const others = mergeCandidates(name, reading.value).map((other) => [other, isolate(other)]);
    return html`<div class="stack narrow">
      ${fieldForm(t("standings-mend-label"), t("standings-mend-save"), name, save)}
      <p class="hint">${t("standings-mend-hint")}</p>
      ${others.length ? choice(t("standings-merge-with"), others, undefined, askToMerge, "separate wrap") : nothing}
    </div>`;
  };
  return page;
}

/** @param {Visit} visit @param {string} name @param {string} to @param {boolean} merging
 * @returns {Page} */
const surePage = (visit, name, to, merging) => () => {
  const names = { name: isolate(name), to: isolate(to) };
  const action = () => mend(visit, name, to);
  return merging
    ? question(visit, t("standings-merge-sure", names), t("standings-merge"), true, action)
    : question(visit, t("standings-mend-sure", names), t("standings-mend-save"), false, action);
};

/** The old name's pages have nothing left to show, so the reader goes back to the table.
 * @param {Visit} visit @param {string} name @param {string} to */
async function mend(visit, name, to) {
  await naming(visit.session.submit({ type: "mend_name", name, to }));
  while (visit.page) visit.back();
  visit.archive.refresh();
}
