// How a game on the ladder ends: the rival's last word, their habit, and the way on.

import { CAST } from "../../generated/game.js";
import { habitOf, loadTell, tellAddress, tellText } from "../../model/ladder/habits.js";
import { nextRung } from "../../model/ladder/ladder.js";
import { positionOf } from "../../model/room/session.js";
import { savedRoom } from "../../model/rooms.js";
import { resultLines } from "../../model/table/winners.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { portrait } from "../parts/art.js";
import { redraw } from "../screen.js";
import { confettiFor } from "../table/result.js";
import { playRung } from "./start.js";

/** @import { Tell } from "../../generated/protocol.js" */
/** @import { Rung } from "../../model/ladder/ladder.js" */
/** @import { Playing } from "../../model/room/session.js" */

/** Null where the habit did not show, and undefined until that is known.
 * @type {WeakMap<Playing, Tell | null | undefined>} */
const tells = new WeakMap();

/** The result is whole without it, so a failure goes unreported.
 * @param {Playing} session @param {Rung} rung */
function tellIn(session, rung) {
  if (!tells.has(session)) {
    tells.set(session, undefined);
    loadTell(session.code, rung).then(
      (tell) => tells.set(session, tell) && redraw(),
      () => {},
    );
  }
  return tells.get(session);
}

/** @param {Playing} session @param {Rung} rung */
function clue(session, rung) {
  const tell = tellIn(session, rung);
  const name = CAST[rung.rival];
  if (!tell) return tell === null ? t("ladder-no-tell", { name }) : nothing;
  return html`<b>${t("ladder-spotted", { name })}</b>
    <span>${tellText(rung, tell)} <a href=${tellAddress(session.code, tell)}>${t("ladder-see-it")}</a></span>`;
}

/** @param {Playing} session @param {Rung} rung */
const prize = (session, rung) =>
  html`<b>${t("ladder-habit", { name: CAST[rung.rival] })}</b><span>${habitOf(rung)}</span>
    ${savedRoom(session.code)?.hinted ? nothing : html`<span class="unaided">${t("ladder-unaided")}</span>`}`;

/** @param {Playing} session @param {Rung} rung @param {{busy?: boolean, tell?: () => string}} [story] */
export function endingOf(session, rung, { busy = false, tell } = {}) {
  const position = positionOf(session);
  const won = position.game.winners.includes(position.mine[0].id);
  const line = won ? t(`beaten-${rung.rival}`) : t(`unbeaten-${rung.rival}`);
  const felt = html`<section class="table" aria-labelledby="winner">
    <div class="felt rail result rung-result">
      ${confettiFor(position)}
      <div class="last-word">${portrait(rung.rival)}<q>${line}</q></div>
      <h2 id="winner">${won ? t("result-wins", { count: 1, you: true }) : resultLines(position).headline}</h2>
      <p class="story" role="status" aria-busy=${busy}>${tell?.() ?? nothing}</p>
      <p class="habit-card" role="status">${won ? prize(session, rung) : clue(session, rung)}</p>
    </div>
  </section>`;
  const next = won ? nextRung() : rung;
  const label = next === rung ? t("result-again") : t("ladder-play", { name: CAST[next.rival] });
  const buttons = [
    html`<a class="button" href="progress">${t("ladder-title")}</a>`,
    html`<button class="button primary wide" data-keys="enter" @click=${() => playRung(next)}>
      ${next === rung ? nothing : portrait(next.rival)}<span>${label}</span>
    </button>`,
  ];
  return { felt, buttons };
}
