// The organiser renames a person, or merges two people into one.

import { naming, Refusal } from "../../model/refusals.js";
import { mergeCandidates, mergesWith } from "../../model/standings/merging.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, fieldForm } from "../parts/controls.js";
import { question } from "./question.js";

/** @import { StandingsNavigator, Subpage } from "./navigator.js" */

/** @param {StandingsNavigator} nav @param {string} name @returns {Subpage} */
export function renamePage(nav, name) {
  const { session } = nav;
  /** The server checks a change first, so that the organiser is not asked about one it would refuse.
   * @param {string} to */
  const check = (to) => /** @type {const} */ ({ type: "mend_name", name, to, check: true });
  /** The reader may have gone back during the check. @param {string} to @param {boolean} merging */
  const ask = (to, merging) => nav.page === page && nav.open(surePage(nav, name, to, merging));
  const askToMerge = async (/** @type {string} */ to) =>
    (await session.send(check(to))) && ask(to, true);
  /** @type {Subpage} */
  const page = () => {
    const reading = nav.archive.standings("all");
    if (!reading.value) return nav.status(reading);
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
      ${fieldForm(t("standings-rename-label"), t("standings-rename-save"), name, save)}
      <p class="hint">${t("standings-rename-hint")}</p>
      ${others.length ? choice(t("standings-merge-with"), others, undefined, askToMerge, "separate wrap") : nothing}
    </div>`;
  };
  return page;
}

/** @param {StandingsNavigator} nav @param {string} name @param {string} to @param {boolean} merging
 * @returns {Subpage} */
const surePage = (nav, name, to, merging) => () => {
  const names = { name: isolate(name), to: isolate(to) };
  const action = () => rename(nav, name, to);
  return merging
    ? question(nav, t("standings-merge-sure", names), t("standings-merge"), true, action)
    : question(nav, t("standings-rename-sure", names), t("standings-rename-save"), false, action);
};

/** The old name's pages have nothing left to show, so the reader goes back to the table.
 * @param {StandingsNavigator} nav @param {string} name @param {string} to */
async function rename(nav, name, to) {
  await naming(nav.session.submit({ type: "mend_name", name, to }));
  while (nav.page) nav.back();
  nav.archive.refresh();
}
