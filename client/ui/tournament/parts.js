// What a tournament's phones and its TV both show.

import { isolate } from "../../model/table/narration.js";
import { clockLabel, clockText, risen } from "../../model/tournament/news.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { inviteCard } from "../lobby/invite.js";
import { icon } from "../parts/art.js";

/** @import { RankedEntrant } from "../../generated/protocol.js" */
/** @import { Attending } from "../../model/tournament/attendance.js" */

/** @param {Attending} attendance */
export function clock({ frame, secondsLeft }) {
  const label = clockLabel(frame);
  if (secondsLeft === null && !label) return nothing;
  return html`<p class="heat-clock" role="timer">
    ${label ? html`<span>${label}</span>` : nothing}
    ${secondsLeft === null ? nothing : html`<b dir="ltr">${clockText(secondsLeft)}</b>`}
  </p>`;
}

/** @param {Attending} attendance @param {() => unknown} [afterSaving] */
export function tournamentInvite(attendance, afterSaving) {
  const { code, address, you } = attendance.frame;
  const save = (/** @type {string} */ address) =>
    attendance.submit({ type: "set_address", address });
  return inviteCard({ code, address, save: you.organiser ? save : undefined, afterSaving });
}

/** @param {{name: string, bot?: string | null}} entrant */
export const entrantName = ({ name, bot }) =>
  html`<span class="entrant-name"><bdi>${name}</bdi>${bot ? html`${icon("bot")}<span class="unseen">${t(`level-${bot}`)}</span>` : nothing}</span>`;

/** @param {RankedEntrant} entrant */
function movement(entrant) {
  const places = risen(entrant);
  if (!places) return html`<span class="movement"></span>`;
  const count = Math.abs(places);
  const label = places > 0 ? t("tournament-rose", { count }) : t("tournament-fell", { count });
  return html`<span class="movement ${places > 0 ? "rose" : "fell"}" role="img" aria-label=${label}>${icon(places > 0 ? "up" : "down")}${count}</span>`;
}

/** @param {RankedEntrant[]} entrants @param {(entrant: RankedEntrant) => boolean} isMarked */
export const rankList = (entrants, isMarked, moves = true) =>
  html`<ol class="ranks">
    ${entrants.map(
      (entrant) => html`<li class=${isMarked(entrant) ? "marked" : ""}>
        <b>${entrant.rank}</b>${entrantName(entrant)}${moves ? movement(entrant) : nothing}
        <span class="total-score" role="img" aria-label=${t("points-count", { points: entrant.score })}>${entrant.score}</span>
      </li>`,
    )}
  </ol>`;

/** Says why the top ranks are not in the order of their scores. @param {Attending["frame"]} frame */
export const finalNote = ({ phase }) =>
  phase === "over" ? html`<p class="hint">${t("tournament-final-decides")}</p>` : nothing;

/** @param {Attending} attendance */
export function championLine({ frame: { leaders, you }, tv }) {
  const [champion] = leaders;
  const own = !tv && champion?.id === you.entrant;
  return champion ? t("tournament-champion", { name: isolate(champion.name), you: own }) : "";
}
