// The round's bids: beside the table on a screen that has room for them, and in a sheet on any other.

import { rulesName } from "../../model/rules.js";
import { markOf, wildFor } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip } from "../parts/art.js";
import { bidList, nameTag } from "../parts/round.js";
import { openSheet, redraw } from "../screen.js";

/** @import { Bid, Game, Seat } from "../../generated/protocol.js" */
/** @import { Position } from "../../model/table/position.js" */

/** The layout in bid-log.css follows from the list being there. */
const wide = matchMedia(
  "(min-width: 60rem) and (min-height: 32.01rem) and (min-aspect-ratio: 5 / 4)",
);
wide.addEventListener("change", () => redraw());

/** @param {Position} position */
export function bidLog({ game, seats, rules, pace }) {
  if (!wide.matches) return nothing;
  const faces = pace.settled ? game.reveal?.cups.flatMap((cup) => cup.faces) : undefined;
  /** Once the dice are counted, each bid shows how many there really were. @param {Bid} bid */
  const truth = (bid) => {
    if (!faces) return nothing;
    const found = faces.filter((face) => markOf(face, bid.face, wildFor(game, bid))).length;
    return html`<b class="truth ${found < bid.count ? "short" : ""}"><small>${t("reveal-counted")}</small> ${found}</b>`;
  };
  const awaited = game.to_move != null;
  return html`<section class="bid-log card">
    <h2 id="bid-log-title">${t("play-all-bids")}</h2>
    <ol tabindex="0" aria-labelledby="bid-log-title">
      ${awaited ? html`<li class="awaited" aria-hidden="true">${nameTag(seats, game.to_move ?? -1)}…</li>` : nothing}
      ${[...game.bids].reverse().map((bid) => html`<li>${nameTag(seats, bid.seat)}${bidChip(bid)}${truth(bid)}</li>`)}
    </ol>
    <p class="hint">
      <span>${rulesName(rules)}</span>
      <span>${wildFor(game, game.bids.at(-1)) ? t("play-wild") : t("play-not-wild")}</span>
    </p>
  </section>`;
}

/** @param {() => {game: Game | null, seats: Seat[]}} latest is read again as bids are made */
export const openBids = (latest) =>
  openSheet(t("play-all-bids"), () => bidList(latest().game?.bids ?? [], latest().seats));
