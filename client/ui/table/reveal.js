// How a reveal is drawn: the dice under the cups, the count, the verdict and what the call cost.
// `position.pace` says how far it has got, and model/table/reveal-pace.js sets that.

import { markOf, speakerFor, wildFor } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, dice, icon } from "../parts/art.js";
import { verdictText } from "../parts/round.js";

/** @import { Change, Reveal, Seat } from "../../generated/protocol.js" */
/** @import { Finding, Position } from "../../model/table/position.js" */

const FINDING_ICONS = /** @type {const} */ ({
  checked: "shield",
  unwitnessed: "hide",
  failed: "close",
});

/** A seat's dice, once its cup is up. They are ringed when the count reaches them.
 * @param {Position} position @param {Seat} seat */
export function revealedDice({ game, pace }, { id }) {
  if (!game.reveal) return null;
  const { bid, cups } = game.reveal;
  const order = cups.findIndex(({ seat }) => seat === id);
  const mark = (/** @type {number} */ face) =>
    order < pace.counted ? markOf(face, bid.face, wildFor(game, bid)) || "spare" : "";
  return order < 0 ? null : dice(cups[order].faces, mark);
}

/** @param {Change[] | undefined} changes @param {Seat} seat */
const deltaOf = (changes, { id }) => changes?.find(({ seat }) => seat === id)?.delta ?? 0;

/** A seat's dice and points, and the badge for any change in them. What a call costs stays hidden
 * until the count is over, so as not to give the ending away.
 * @param {Position} position @param {Seat} seat */
export function scoreOf({ game, pace }, seat) {
  const dice = deltaOf(game.reveal?.changes, seat);
  const points = deltaOf(game.reveal?.points, seat);
  if (!pace.settled) return { held: seat.dice - dice, points: seat.points - points };
  const count = dice || points;
  const text = count > 0 ? t("reveal-more", { count }) : t("reveal-fewer", { count: -count });
  const badge = html`<b class="change ${dice > 0 || points < 0 ? "gain" : ""}">${text}</b>`;
  return { held: seat.dice, points: seat.points, change: count ? badge : null };
}

/** The bid and the count so far, in the middle of the felt.
 * @param {Position} position @param {Reveal} reveal */
export function tally({ game, pace, finding }, { bid, cups, found }) {
  const soFar = cups
    .slice(0, pace.counted)
    .flatMap((cup) => cup.faces)
    .filter((face) => markOf(face, bid.face, wildFor(game, bid))).length;
  const count = pace.settled ? found : soFar;
  return html`<div class="tally">
      <p><small>${t("reveal-bid")}</small>${bidChip(bid)}</p>
      <p><small>${t("reveal-counted")}</small><b class="found" data-beat=${count % 2}>${count}</b></p>
    </div>
    ${finding ? fairMark(finding) : nothing}`;
}

/** @param {Finding} finding */
export const fairMark = (finding) =>
  html`<p class="fair ${finding === "failed" ? "unfair" : ""}">
    ${icon(FINDING_ICONS[finding])}${t(`fair-${finding}`)}
  </p>`;

/** Who called what, and once the count is over, who pays.
 * @param {Position} position @param {Reveal} reveal */
export const revealVerdict = (position, reveal) =>
  verdictText(
    { ...position.game, reveal },
    position.rules,
    speakerFor(position),
    position.pace.settled,
  );
