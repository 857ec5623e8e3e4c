// Sitting down in a club: your own name in one tap, the club's list, or a new name.

import { loadMembers, namesOnOffer } from "../../model/club/names.js";
import { explain } from "../../model/refusals.js";
import { isolate } from "../../model/table/narration.js";
import { listOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { Joined } from "../../model/room/session.js" */

/**
 * `first` is whether nobody on this device has a seat yet, and `usual` is its last name anywhere.
 * @typedef {{first: boolean, usual: string, sit: (...names: string[]) => Promise<void>,
 *   field: (draft: string) => unknown}} Seating
 */

/** A longer list is folded, so that the field for a new name stays in reach. */
const SHORT_LIST = 8;
/** A picker drawn after this long asks again, as games and renaming change the list. */
const FRESH_MS = 5000;

/** @type {WeakMap<Joined, {at: number, members?: string[] | null}>} */
const lists = new WeakMap();
let sitting = false;

/** Gives undefined until the server has answered, and null if it failed to. @param {Joined} session */
function membersOf(session) {
  const list = lists.get(session) ?? { at: -Infinity };
  lists.set(session, list);
  if (performance.now() - list.at > FRESH_MS) {
    list.at = Infinity;
    loadMembers(session.code)
      .catch(() => list.members ?? null)
      .then((members) => {
        Object.assign(list, { at: performance.now(), members });
        redraw();
      });
  }
  return list.members;
}

/** @param {Joined} session @param {Seating} seating */
export function picker(session, { first, usual, sit, field }) {
  const members = membersOf(session);
  if (members === undefined) return nothing;
  const { own, others, draft } = namesOnOffer(session.state, members, usual);
  const pick = async (/** @type {string[]} */ ...names) => {
    if (sitting) return;
    sitting = true;
    try {
      await sit(...names);
    } catch (error) {
      toast(explain(error));
    } finally {
      sitting = false;
    }
  };
  /** @param {string} label @param {string[]} names */
  const buttons = (label, names) =>
    choice(
      label,
      names.map((name) => [name, isolate(name)]),
      undefined,
      pick,
      "separate wrap names",
    );
  const listed = own.length > 1 ? [...own, ...others] : others;
  const [short, rest] = [listed.slice(0, SHORT_LIST), listed.slice(SHORT_LIST)];
  const anyName = html`
    ${short.length ? buttons(t("club-pick", { first }), short) : nothing}
    ${rest.length ? html`<details><summary>${t("club-more-names")}</summary>${buttons(t("club-pick-more"), rest)}</details>` : nothing}
    ${field(draft)}`;
  if (!own.length) return html`<div class="name-picker">${anyName}</div>`;
  return html`<div class="name-picker">
    <button class="button primary big" @click=${() => pick(...own)}>
      <span>${t("club-sit-as", { names: listOf(own.map(isolate)), count: own.length })}</span>
    </button>
    <details><summary>${t("club-someone-else")}</summary><div class="name-picker">${anyName}</div></details>
  </div>`;
}
