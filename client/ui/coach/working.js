// The working behind the read, as a list, and the sheet that shows it during a turn.

import { chosenBid, faceRead } from "../../model/table/bidding.js";
import { speakerFor } from "../../model/table/narration.js";
import { workedOf, workingLines } from "../../model/table/working.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip } from "../parts/art.js";
import { closeSheet, openSheet } from "../screen.js";

/** @import { Raise } from "../../generated/protocol.js" */
/** @import { Speaker } from "../../model/table/narration.js" */
/** @import { Position } from "../../model/table/position.js" */
/** @import { Worked } from "../../model/table/working.js" */

/** @param {Worked[]} bids @param {Speaker} who */
export const workings = (bids, who) =>
  html`<div class="workings">
    ${bids.map(
      (bid) =>
        html`<div>${bidChip(bid)}<ul>${workingLines(bid, who).map((line) => html`<li>${line}</li>`)}</ul></div>`,
    )}
  </div>`;

/** @param {Position} position @param {Raise | undefined} bid @returns {Worked[]} */
function worked(position, bid) {
  const read = faceRead(position, bid);
  if (!read || !bid) return [];
  const { odds, zhai_odds } = position.ownOdds ?? {};
  const own = (bid.zhai ? zhai_odds : odds)?.[bid.face]?.[bid.count - 1];
  return [{ ...bid, ...read.working, chance: read.chances[bid.count - 1], own }];
}

/** @param {Position} position @param {"hint" | "odds"} about */
function bidsIn(position, about) {
  const { advice, game } = position;
  if (about === "hint") return advice && advice !== "proved" ? [workedOf(advice)] : [];
  return [game.bids.at(-1), chosenBid(position)].flatMap((bid) => worked(position, bid));
}

/** It tells of a hand, so it closes as soon as the table stops showing that hand.
 * @param {() => Position | undefined} current @param {"hint" | "odds"} about */
export function openWorking(current, about) {
  openSheet(t("bidding-why"), () => {
    const position = current();
    const bids = position ? bidsIn(position, about) : [];
    if (!position || !bids.length) {
      queueMicrotask(closeSheet);
      return nothing;
    }
    return html`<div class="stack">
      ${workings(bids, speakerFor(position))}
      <p class="hint">${t("working-source")}</p>
    </div>`;
  });
}
