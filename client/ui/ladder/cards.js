// The ladder on the progress page: a card for each rival.

import { CAST } from "../../generated/game.js";
import { RUNGS } from "../../generated/ladder.js";
import { habitOf } from "../../model/ladder/habits.js";
import { isOpen, nextRung, rungFacts, standingOn } from "../../model/ladder/ladder.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon, portrait } from "../parts/art.js";
import { playRung } from "./start.js";

/** @import { Rung } from "../../model/ladder/ladder.js" */

export function ladderCard() {
  const beaten = RUNGS.filter((rung) => standingOn(rung).wins).length;
  const next = nextRung();
  return html`<section class="card">
    <h2>${t("ladder-title")} <small class="tally-note">${t("ladder-tally", { beaten, of: RUNGS.length })}</small></h2>
    <ol class="rungs">
      ${RUNGS.map((rung) => html`<li>${rung === next ? nextCard(rung) : card(rung)}</li>`)}
    </ol>
  </section>`;
}

/** @param {Rung} rung @param {unknown} [state] for screen readers, where an icon shows it */
function about(rung, state = nothing) {
  const { wins, unaided } = standingOn(rung);
  return html`${portrait(rung.rival)}<span>
    <b>${CAST[rung.rival]}</b><span class="unseen">${state}</span>
    <small>${rungFacts(rung)}</small>
    ${wins ? html`<small class="habit">${habitOf(rung)}</small>` : nothing}
    ${unaided ? html`<small class="unaided">${t("ladder-unaided")}</small>` : nothing}
  </span>`;
}

/** @param {Rung} rung */
const nextCard = (rung) =>
  html`<div class="rung next-rung felt">
    ${about(rung)}${standingOn(rung).wins ? icon("crown") : nothing}
    <p><q>${t(`greeting-${rung.rival}`)}</q></p>
    <button class="button primary big" @click=${() => playRung(rung)}>${t("ladder-play", { name: CAST[rung.rival] })}</button>
  </div>`;

/** @param {Rung} rung */
function card(rung) {
  if (!isOpen(rung)) {
    return html`<div class="rung locked">${about(rung, t("ladder-locked"))}${icon("lock")}</div>`;
  }
  const { wins } = standingOn(rung);
  return html`<button class="rung" @click=${() => playRung(rung)}>
    ${about(rung, wins ? t("ladder-beaten") : nothing)}${icon(wins ? "crown" : "forward")}
  </button>`;
}
