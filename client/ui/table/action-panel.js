// The panel of controls below the table. What it holds follows from the phase and from whose turn it is.

import { EMOJI } from "../../generated/game.js";
import { chosenBid } from "../../model/bidding.js";
import { isolate, speakerFor } from "../../model/narration.js";
import { reactionName, seriesOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { keepOffer } from "../club/entry.js";
import { cup, icon } from "../parts/art.js";
import { lineAbout } from "../parts/name.js";
import { sizeFor, verdictText } from "../parts/round.js";
import { openLastRound } from "../room/menu.js";
import { hasSpace, openAddPerson, openClaims } from "../room/people.js";
import { openStandings } from "../standings/open.js";
import { adviceCard } from "./advice.js";
import { bidPanel, handView, moveOdds, standingOdds } from "./bidding.js";
import { playAgain } from "./result.js";

/** @import { Legal, Reveal, Seat } from "../../generated/protocol.js" */
/** @import { Command } from "../../net/socket.js" */
/** @import { Playing } from "../../model/session.js" */

/** @param {Playing} session */
export function actionPanel(session) {
  const [mode, content] = contents(session);
  const { hand } = session;
  const spoken =
    hand && t("play-hand", { ...speakerFor(session)(hand.seat), faces: seriesOf(hand.faces) });
  return html`${adviceCard(session)}${panel(mode, html`${content}<p class="unseen" role="status">${spoken || nothing}</p>`)}`;
}

/** @param {string} mode @param {unknown} content */
export function panel(mode, content) {
  // A control that is replaced takes the focus with it.
  queueMicrotask(() => {
    const section = document.querySelector(".action-panel");
    if (document.activeElement === document.body && section instanceof HTMLElement) {
      section.focus({ preventScroll: true });
    }
  });
  return html`<section class="action-panel" data-mode=${mode} tabindex="-1" aria-label=${t("play-controls")}>
    ${content}
  </section>`;
}

/** @param {Playing} session @returns {[string, unknown]} */
function contents(session) {
  const { game, phase, table } = session.state;
  const { mover, shared, hand, peek } = session;
  if (phase === "over" && session.pace.resultShown) return ["over", afterGame(session)];
  if (game.reveal) return ["reveal", atReveal(session, game.reveal)];
  if (!mover || !game.legal || table.paused || (peek && peek.by !== "cover")) {
    return ["waiting", waiting(session)];
  }
  if (shared && hand?.seat !== mover.id) return ["cover", cover(session, mover)];
  return ["turn", onTurn(session, mover, game.legal)];
}

/** @param {Playing} session @param {string} label @param {Command} command */
const action = (session, label, command, kind = "", keys = "") =>
  html`<button class="button ${kind}" data-keys=${keys || nothing} ?disabled=${!session.live}
    data-meaning=${JSON.stringify(command)} @click=${() => session.act(command)}><span>${label}</span></button>`;

/** @param {Playing} session */
const reactions = (session) =>
  html`<div class="reactions" role="group" aria-label=${t("play-react")}>
    ${EMOJI.map(
      (emoji) => html`<button aria-label=${reactionName(emoji)} ?disabled=${!session.live}
        @click=${() => session.send({ type: "react", emoji })}>${emoji}</button>`,
    )}
  </div>`;

/** @param {Playing} session @param {Seat} seat @param {Legal} legal */
function onTurn(session, seat, legal) {
  const bid = chosenBid(session, legal);
  const standing = session.state.game.bids.at(-1);
  return html`<p class="status">
      <b>${lineAbout(session, seat.id, (who) => t("play-turn", who))}</b>
      ${moveOdds(session, legal, bid)}
    </p>
    ${handView(session, bid ?? standing)}${bidPanel(session, legal)}`;
}

/** No tap or key that passes the turn on may lift the cover if it comes again. So the cover has a
 * key of its own, and stays out of the two lowest rows.
 * @param {Playing} session @param {Seat} seat */
function cover(session, seat) {
  const { moved, state } = session;
  const label = moved
    ? html`<b>${t("play-sending")}</b>`
    : html`<b class=${sizeFor(seat.name)}>${t("play-pass-to", { name: isolate(seat.name) })}</b><small>${t("play-tap-to-see")}</small>`;
  const others = takeBacks(session);
  return html`<button class="cover" data-shows-dice data-keys="space" data-colour=${seat.colour}
      data-meaning="cover ${state.game.turn} ${moved}" ?disabled=${!session.live}
      @click=${() => session.uncover(seat.id, "cover")}>
      ${cup(seat.colour, seat.emblem)}<span>${label}</span>
    </button>
    ${reactions(session)}
    <div class="actions">${others.length ? others : html`<p class="hint">${t("play-hold-to-peek")}</p>`}</div>`;
}

/** @param {Playing} session */
function waiting(session) {
  const { game, table, you } = session.state;
  const { hand, shared, mine } = session;
  const who = speakerFor(session);
  const standing = game.bids.at(-1);
  const playing = mine.some((seat) => seat.dice);
  let note = hasSpace(session) ? t("play-watching") : t("lobby-full");
  if (mine.length) note = t("play-you-are-out", { shared });
  if (playing) note = t("play-hold-to-peek");
  if (!mine.length && table.waiting.some(({ device }) => device === you.device))
    note = t("play-queued");
  const turn = table.paused ? t("play-paused") : t("play-turn", who(game.to_move ?? -1));
  const offered = tableActions(session);
  const heading = hand && shared ? t("play-dice-of", who(hand.seat)) : nothing;
  return html`<p class="status">
      ${offered.length ? turn : heading}${standingOdds(session)}
    </p>
    ${hand || (playing && !shared) ? handView(session, standing) : html`<p class="hand note">${note}</p>`}
    ${reactions(session)}
    <div class="actions">${offered.length ? offered : html`<p class="waiting-line">${turn}</p>`}</div>`;
}

/** @param {Playing} session @param {Reveal} reveal */
function atReveal(session, reveal) {
  const { game, rules, phase, table } = session.state;
  const { pace, secondsLeft } = session;
  const unready = session.mine.some(({ id, dice }) => dice && !game.ready.includes(id));
  /** @type {unknown[]} */
  let offered = tableActions(session);
  if (!pace.settled) {
    offered = [];
  } else if (phase === "over") {
    offered = [
      html`<button class="button primary" data-keys="enter"
        @click=${() => pace.showResult()}>${t("play-see-result")}</button>`,
    ];
  } else if (session.knockedOut) {
    const alone = !offered.length;
    offered.unshift(
      html`<button class="button ${alone ? "primary" : ""}" data-keys=${alone ? "enter" : nothing}
        ?disabled=${!session.live} @click=${() => session.watchOn()}>${t("play-keep-watching")}</button>`,
    );
  } else if (unready && !table.paused) {
    const next = { type: "next", turn: game.turn };
    offered.push(
      action(session, t("play-next", { seconds: secondsLeft }), next, "primary wide", "enter"),
    );
  }
  const line = table.paused ? t("play-paused") : t("play-next-soon", { seconds: secondsLeft });
  return html`${verdictText({ ...game, reveal }, rules, speakerFor(session), pace.settled)}
    ${reactions(session)}
    <div class="actions">
      ${offered.length || !pace.settled ? offered : html`<p class="waiting-line">${line}</p>`}
    </div>`;
}

/** @param {Playing} session */
function afterGame(session) {
  const { you, game } = session.state;
  const offered = you.host ? [keepOffer(session), playAgain(session)] : seatOffers(session);
  return html`${reactions(session)}
    <div class="actions minor">
      <button class="button" @click=${() => openLastRound(session)}>${icon("again")}${t("menu-last-round")}</button>
      <a class="button" href="review/${session.code}/${game.number}">${icon("chart")}${t("result-review")}</a>
      <button class="button" @click=${() => openStandings(session)}>${icon("crown")}${t("standings-title")}</button>
    </div>
    <div class="actions">
      ${offered.length ? offered : html`<p class="waiting-line">${t("result-waiting")}</p>`}
    </div>`;
}

/** @param {Playing} session */
const takeBacks = (session) =>
  session.mine
    .filter((seat) => seat.stand_in && seat.dice)
    .slice(0, 2)
    .map(({ id }) =>
      action(
        session,
        t("play-take-back", speakerFor(session)(id)),
        { type: "take_back", seat: id },
        "exact",
      ),
    );

/** What a late arrival can ask for. @param {Playing} session */
function seatOffers(session) {
  const { you, table } = session.state;
  const queued = table.waiting.some(({ device }) => device === you.device);
  if (session.tv || you.seats.length || queued) return [];
  const offers = [
    html`<button class="button" @click=${() => openClaims(session)}>${t("play-reclaim")}</button>`,
    html`<button class="button primary" @click=${() => openAddPerson(session)}>${t("play-play-next")}</button>`,
  ];
  return hasSpace(session) ? offers : offers.slice(0, 1);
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
