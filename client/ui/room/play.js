// A game in a room: joins the session to the table, and adds the buttons that only a room has.

import { positionOf } from "../../model/room/session.js";
import { saveRoom } from "../../model/rooms.js";
import { isolate } from "../../model/table/narration.js";
import { loadWords, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { busyUntil } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { actionPanel, actions, panel, reactions } from "../table/action-panel.js";
import { bidLog, openBids } from "../table/bid-log.js";
import { result } from "../table/result.js";
import { table } from "../table/table.js";
import { toast } from "../toasts.js";
import { openStandings } from "./items.js";
import { keepOffer, lobbyPart, rungPart, workingPart } from "./lazy-parts.js";
import { openLastRound } from "./menu.js";

/** @import { Playing } from "../../model/room/session.js" */
/** @import { Callbacks } from "../../model/table/position.js" */
/** @import { Command } from "../../net/socket.js" */

/** @param {Playing} session @param {unknown} [wayOut] at a tournament's table, the way back to it */
export function playView(session, wayOut = tournamentLink(session, "r")) {
  const [position, on] = [positionOf(session), callbacksOf(session)];
  const over = session.state.phase === "over" && session.pace.resultShown;
  const buttons = position.legal ? takeBacks(session) : tableActions(session);
  const onlooker = wayOut && session.pace.settled && !session.mine.some(({ dice }) => dice);
  const extras = { buttons: onlooker ? [...buttons, wayOut] : buttons, note: watcherNote(session) };
  const ending = over ? rungPart.code?.ending(session, storyFor(session)) : undefined;
  const after = () => (wayOut ? actions([wayOut], "") : afterGame(session, ending?.buttons));
  return html`<main class="play">
    ${over ? (ending?.felt ?? result(position, storyFor(session))) : table(position, on)}${bidLog(position)}
    ${rungPart.code?.greeting(session)}
    ${over ? panel("over", html`${reactions(position, on)}${after()}`) : actionPanel(position, on, extras)}
  </main>`;
}

/** @param {Playing} session @param {"r" | "tv"} page */
export function tournamentLink({ state: { table } }, page) {
  if (!table.tournament) return undefined;
  return html`<a class="button" href="${page}/${table.tournament}">${t("tournament-back")}</a>`;
}

/** @param {Playing} session @returns {Callbacks} */
export function callbacksOf(session) {
  const { own } = session;
  const { turn } = session.state.game;
  const current = () => (session.state?.game?.turn === turn ? positionOf(session) : undefined);
  return {
    select: (changes) => own.select(changes),
    move: (move) => own.move(move),
    flipDice: () => own.flipDice(),
    uncover: (seat, by) => own.uncover(seat, by),
    cover: (by) => own.cover(by),
    showBids: () => openBids(() => session.state),
    skip: () => session.pace.settle(),
    guess: (seat, lie) => own.guess(seat, lie),
    showResult: () => session.pace.showResult(),
    nextRound: () => session.act({ type: "next", turn }),
    react: session.hasAudience ? (emoji) => session.send({ type: "react", emoji }) : undefined,
    askForHint: session.offersHints ? () => busyUntil(askForHint(session, turn)) : undefined,
    showWorking: (about) => workingPart.use((part) => part.openWorking(current, about)),
    keepWatching: session.knockedOut ? () => session.watchOn() : undefined,
  };
}

/** The words for a hint load with the first one. @param {Playing} session @param {number} turn */
const askForHint = (session, turn) =>
  loadWords("coach").then(
    () => {
      saveRoom(session.code, { hinted: true });
      session.send({ type: "hint", turn });
    },
    () => toast(t("error-server_down")),
  );

/** @param {Playing} session */
const isQueued = ({ state: { table, you } }) =>
  table.waiting.some(({ device }) => device === you.device);

/** @param {Playing} session */
function watcherNote(session) {
  if (isQueued(session)) return t("play-queued");
  return session.hasSpace || session.state.table.tournament ? t("play-watching") : t("lobby-full");
}

/** @param {Playing} session @param {string} label @param {Command} command */
const action = (session, label, command, kind = "", keys = "") =>
  html`<button class="button ${kind}" data-keys=${keys || nothing} ?disabled=${!session.live}
    data-meaning=${JSON.stringify(command)} @click=${() => session.act(command)}><span>${label}</span></button>`;

/** @param {Playing} session */
const takeBacks = (session) =>
  session.mine
    .filter((seat) => seat.stand_in && seat.dice)
    .slice(0, 2)
    .map(({ id }) =>
      action(
        session,
        t("play-take-back", session.speaker(id)),
        { type: "take_back", seat: id },
        "exact",
      ),
    );

/** What a late arrival can ask for. @param {Playing} session */
function seatOffers(session) {
  const { table, you } = session.state;
  if (session.tv || you.seats.length || table.tournament || isQueued(session)) return [];
  const offers = [
    html`<button class="button" @click=${() => lobbyPart.use((part) => part.openClaims(session))}>${t("play-reclaim")}</button>`,
    html`<button class="button primary" @click=${() => lobbyPart.use((part) => part.openAddPerson(session))}>${t("play-play-next")}</button>`,
  ];
  return session.hasSpace ? offers : offers.slice(0, 1);
}

/** The ways to get a waiting table moving again. @param {Playing} session */
export function tableActions(session) {
  const { game, seats, table, you, phase } = session.state;
  if (phase === "over") return [];
  const offered = takeBacks(session);
  if (table.paused) {
    if (you.host) offered.push(action(session, t("play-resume"), { type: "resume" }, "primary"));
    return [...seatOffers(session), ...offered];
  }
  const people = seats.filter((seat) => seat.dice && seat.device && !seat.stand_in);
  // A reveal waits for any one person, so it stalls only when all of them are away.
  const awaited = game.reveal ? people : people.filter(({ id }) => id === game.to_move);
  const absent = awaited.some(({ online }) => online) ? undefined : awaited[0];
  if (you.host && absent) {
    const label = t("play-stand-in-for", { name: isolate(absent.name) });
    offered.push(action(session, label, { type: "stand_in", seat: absent.id }));
  }
  if ((you.host || you.seats.length) && seats.every((seat) => !seat.dice || !seat.device)) {
    offered.push(action(session, t("play-skip"), { type: "skip" }, "primary", "enter"));
  }
  return offered.length ? offered : seatOffers(session);
}

/** @param {Playing} session @param {unknown[]} [buttons] in place of the usual ones */
function afterGame(session, buttons) {
  const { you, game } = session.state;
  const offered = you.host ? [keepOffer(session), playAgain(session)] : seatOffers(session);
  return html`<div class="actions minor">
      <button class="button" @click=${() => openLastRound(session)}>${icon("again")}${t("menu-last-round")}</button>
      <a class="button" href="review/${session.code}/${game.number}">${icon("chart")}${t("result-review")}</a>
      <button class="button" @click=${() => openStandings(session)}>${icon("crown")}${t("standings-title")}</button>
    </div>
    ${actions(buttons ?? offered, t("result-waiting"))}`;
}

/** A table with everyone on this device has nobody to wait for, so it skips the lobby.
 * Anyone else who has the room open, other than a TV, may be about to sit down.
 * @param {Playing} session */
export function playAgain(session) {
  const { seats, table, you } = session.state;
  const joining =
    table.waiting.length || table.watchers.some(({ tv, device }) => !tv && device !== you.device);
  const allHere = !joining && seats.every((seat) => seat.bot || seat.device === you.device);
  const commands = allHere && !session.tv ? ["rematch", "start"] : ["rematch"];
  return html`<button class="button primary" data-keys="enter" ?disabled=${!session.live}
    @click=${() => session.act(...commands.map((type) => ({ type })))}>
    ${t("result-again")}
  </button>`;
}

/** @type {WeakMap<Playing, {number: number, busy: boolean, tell?: () => string}>} */
const stories = new WeakMap();

/** The result is whole without its story, so a failure to load one goes unreported.
 * @param {Playing} session */
export function storyFor(session) {
  const { game, table } = session.state;
  // Its sentences tell of games that were played to their end, which a heat's clock may prevent.
  if (table.tournament) return undefined;
  if (stories.get(session)?.number !== game.number) {
    const entry = { number: game.number, busy: true };
    stories.set(session, entry);
    import("../../model/room/storytelling.js")
      .then(({ loadStory }) => loadStory(session, game))
      .then((tell) => Object.assign(entry, { tell }))
      .catch(() => {})
      .then(() => {
        entry.busy = false;
        redraw();
      });
  }
  return stories.get(session);
}
