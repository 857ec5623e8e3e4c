// The TV: the table and a commentary, with no seat and no hidden dice.

import { positionOf } from "../model/room/session.js";
import { rulesName } from "../model/rules.js";
import { isolate, wildFor } from "../model/table/narration.js";
import { t } from "../model/words.js";
import { invitation, qrCode } from "../ui/lobby/invite.js";
import { lobby } from "../ui/lobby/lobby.js";
import { sizeFor } from "../ui/parts/round.js";
import { hasPlayed } from "../ui/room/items.js";
import { callbacksOf, playAgain, storyFor, tableActions, tournamentLink } from "../ui/room/play.js";
import { Slides } from "../ui/standings/slides.js";
import { headlineOf, leaders } from "../ui/table/commentary.js";
import { guessClock } from "../ui/table/guessing.js";
import { result } from "../ui/table/result.js";
import { table } from "../ui/table/table.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as room from "./room.js";

/** @import { Joined, Playing } from "../model/room/session.js" */

const ROOMY_HEADLINE = 36;
/** The time between two games. @type {{session: Joined, game?: number, slides: Slides} | null} */
let interval = null;

/** @param {{code: string}} address */
export function open({ code }) {
  document.documentElement.classList.add("tv");
  return room.open({ code }, tvView);
}

/** @param {Joined} session */
function tvView(session) {
  if (!session.state.game) return lobbyWithStandings(session);
  const playing = /** @type {Playing} */ (session);
  if (session.state.phase === "over" && session.pace.resultShown) return ending(playing);
  interval = null;
  return html`<main class="show">${wayBack(playing)}${table(positionOf(playing), callbacksOf(playing))}${commentary(playing)}</main>`;
}

/** A device with a seat may be showing this view, from which it cannot play.
 * @param {Playing} session */
function wayBack({ state, code, pace }) {
  const { game, seats, you, table, phase } = state;
  if (phase === "over" || table.paused || (game.reveal && !pace.settled)) return nothing;
  const own = seats.filter(({ id, dice }) => dice && you.seats.includes(id));
  const onTurn = own.find(({ id }) => id === game.to_move);
  const unready = game.reveal && own.find(({ id }) => !game.ready.includes(id));
  const awaited = onTurn ?? unready ?? own.find(({ stand_in }) => stand_in);
  if (!awaited) return nothing;
  const name = isolate(awaited.name);
  return html`<div class="banner way-back" role="alert">
    <p>${awaited.stand_in ? t("notice-stand_in", { name }) : t("tv-awaited", { name })}</p>
    <a class="button" href="r/${code}">${t("menu-play-here")}</a>
  </div>`;
}

/** Each result and each lobby starts its slides afresh. A result opens on the game just played.
 * @param {Joined} session */
function slidesFor(session) {
  const game = session.state.game?.number;
  if (interval?.session !== session || interval.game !== game) {
    interval = { session, game, slides: new Slides(session, game ? "usual" : undefined) };
  }
  return interval.slides;
}

/** @param {Joined} session */
function lobbyWithStandings(session) {
  const slides = slidesFor(session);
  const { tabs, board } = hasPlayed(session) ? slides.draw(t("rules-title")) : {};
  // The rules must not slide away from a host who is changing them.
  const hold = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest(".house") && slides.hold();
  return html`<div @pointerdown=${hold} @focusin=${hold}>${lobby(session, html`${tabs}${board}`)}</div>`;
}

/** @param {Playing} session */
function commentary(session) {
  const { game, rules, table, phase } = session.state;
  const { settled } = session.pace;
  const position = positionOf(session);
  const headline = headlineOf(position);
  const link = table.locked ? null : invitation({ code: session.code, address: table.address });
  return html`<section class="commentary" aria-label=${t("tv-commentary")}>
    <h2 class=${headline.length > ROOMY_HEADLINE ? "lengthy" : ""}>${table.paused ? t("play-paused") : headline}</h2>
    ${phase === "guessing" ? guessClock(position) : nothing}
    ${settled && phase === "reveal" ? html`<p class="hint">${t("play-next-soon", { seconds: session.secondsLeft })}</p>` : nothing}
    <div class="actions">${settled ? tableActions(session) : nothing}</div>
    ${rules.loss === "race" ? leaders(position) : nothing}
    <div class="join">
      ${link ? qrCode(link) : nothing}
      <div>
        <p class="room-code">${session.code}</p>
        <p class="hint">${rulesName(rules)}</p>
        <p class="hint">${wildFor(game, game.bids.at(-1)) ? t("play-wild") : t("play-not-wild")}</p>
      </div>
    </div>
  </section>`;
}

/** The result has the whole screen, and makes room when it is the standings' turn.
 * @param {Playing} session */
function ending(session) {
  const { seats, you } = session.state;
  const size = seats.map(({ name }) => sizeFor(name)).find(Boolean);
  const { tabs, board } = slidesFor(session).draw(t("tv-this-game"));
  return html`<main class="ending ${size} ${board ? "" : "alone"}" .style=${`--seats: ${seats.length}`}>
    <div class="podium">
      ${result(positionOf(session), storyFor(session))}
      <div class="actions">
        ${you.host ? playAgain(session) : (tournamentLink(session, "tv") ?? html`<p class="waiting-line">${t("result-waiting")}</p>`)}
      </div>
    </div>
    ${tabs}${board}
  </main>`;
}
