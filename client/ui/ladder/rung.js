// What a game on the ladder adds to its room: the rival's greeting, and an ending of its own.

import { CAST } from "../../generated/game.js";
import { noteClimb, rungIn } from "../../model/ladder/game.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { LazyPart, load } from "../lazy.js";
import { portrait } from "../parts/art.js";
import { redraw } from "../screen.js";
import { announce } from "../toasts.js";

/** @import { Rung } from "../../model/ladder/ladder.js" */
/** @import { Joined, Playing } from "../../model/room/session.js" */

const endingPart = new LazyPart(() =>
  load(import("./ending.js"), { styles: ["ladder"], words: ["ladder"] }),
);

/** @type {WeakSet<Joined>} */
const greeted = new WeakSet();

/** @param {Joined} session */
const rungOf = (session) => (session.mine.length ? rungIn(session.code) : undefined);

/** The rung, until the game's first bid. @param {Joined} session */
function rungToGreet(session) {
  const { game } = session.state;
  return game?.round === 1 && !game.bids.length ? rungOf(session) : undefined;
}

/** What the rival says, and what is new at this table. @param {Rung} rung */
const linesFor = ({ rival }) => [t(`greeting-${rival}`), t(`news-${rival}`)];

/** @param {Joined} session */
export function follow(session) {
  const { state } = session.outcome;
  if (!state) return;
  noteClimb(state);
  const rung = rungToGreet(session);
  if (rung && !greeted.has(session)) announce(`${CAST[rung.rival]}: ${linesFor(rung).join(" ")}`);
  greeted.add(session);
  if (state.game?.reveal) endingPart.get();
  redraw();
}

/** It lies where a hint does, and gives way to one. @param {Playing} session */
export function greeting(session) {
  const rung = rungToGreet(session);
  if (!rung || session.own.advice) return nothing;
  const [line, news] = linesFor(rung);
  return html`<div class="advice-card greeting">
    <p>${portrait(rung.rival)}<span><q>${line}</q> ${news}</span></p>
  </div>`;
}

/** The felt and the buttons for a game that is over.
 * @param {Playing} session @param {{busy?: boolean, tell?: () => string}} [story] */
export function ending(session, story) {
  const rung = rungOf(session);
  return rung && endingPart.get()?.endingOf(session, rung, story);
}
