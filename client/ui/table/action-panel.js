// The panel of controls below the table. What it holds follows from whose turn it is.

import { EMOJI } from "../../generated/game.js";
import { callName, isolate, speakerFor } from "../../model/table/narration.js";
import { reasonText } from "../../model/table/reasons.js";
import { reactionName, seriesOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cup } from "../parts/art.js";
import { lineAbout } from "../parts/name.js";
import { sizeFor } from "../parts/round.js";
import { bidPanel, handView, keepFocus, moveOdds, standingOdds } from "./bidding.js";
import { guessButtons, guessClock } from "./guessing.js";
import { revealVerdict } from "./reveal.js";

/** @import { Legal, Reveal, Seat } from "../../generated/protocol.js" */
/** @import { Callbacks, Position } from "../../model/table/position.js" */

/** What the table's owner adds: its own `buttons`, and a `note` for a screen that has no hand.
 * @typedef {{buttons: unknown[], note?: string}} Extras */

/** @param {Position} position @param {Callbacks} on @param {Extras} extras */
export function actionPanel(position, on, extras = { buttons: [] }) {
  const [mode, content] = contents(position, on, extras);
  const { hand, advice, guesser } = position;
  queueMicrotask(() => keepInView(guesser, advice));
  const spoken =
    hand && t("play-hand", { ...speakerFor(position)(hand.seat), faces: seriesOf(hand.faces) });
  return html`<div class="advice-card" role="status">${adviceText(position, on)}</div>
    ${panel(mode, html`${content}<p class="unseen" role="status">${spoken || nothing}</p>`)}`;
}

/** What was last scrolled to. @type {unknown} */
let inView;

/** With large text the page scrolls. There is no time to look for the guesses, which move when the
 * odds arrive, and advice appears far above the button that asked for it.
 * @param {Position["guesser"]} guesser @param {Position["advice"]} advice */
function keepInView(guesser, advice) {
  const wanted = guesser ? `${guesser.id} ${document.documentElement.scrollHeight}` : advice;
  if (wanted && wanted !== inView) {
    const part = document.querySelector(guesser ? ".guesses" : ".advice-card");
    part?.scrollIntoView({ block: "nearest" });
  }
  inView = wanted;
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

/** @param {Position} position @param {Callbacks} on @param {Extras} extras
 * @returns {[string, unknown]} */
function contents(position, on, extras) {
  const { game, legal, mine, hand, guesser } = position;
  const mover = mine.find(({ id }) => id === game.to_move);
  if (game.reveal) return ["reveal", atReveal(position, on, extras, game.reveal)];
  if (guesser) return ["guess", guessing(position, on, guesser)];
  if (!legal || !mover) return ["waiting", waiting(position, on, extras)];
  if (mine.length > 1 && hand?.seat !== mover.id) {
    return ["cover", cover(position, on, extras, mover)];
  }
  return ["turn", onTurn(position, on, legal, mover)];
}

/** A hint, or the question before a call that cannot win.
 * @param {Position} position @param {Callbacks} on */
function adviceText({ advice, game, rules }, on) {
  if (!advice) return nothing;
  if (advice === "proved") {
    return html`<p><b>${t("bidding-sure")}</b> ${t("bidding-proved", game.bids.at(-1))}</p>`;
  }
  const { move } = advice;
  const heading =
    move.type === "bid"
      ? t("bidding-hint-bid", move)
      : t("bidding-hint-call", { call: callName(move.type, rules) });
  return html`<p><b>${heading}</b> ${reasonText(advice)}
    <button class="ask-why" data-keys="w" @mousedown=${keepFocus} @click=${() => on.showWorking?.("hint")}>${t("bidding-why")}</button></p>`;
}

/** @param {Position} position @param {Callbacks} on */
export const reactions = ({ offline }, { react }) =>
  react
    ? html`<div class="reactions" role="group" aria-label=${t("play-react")}>
      ${EMOJI.map(
        (emoji) => html`<button aria-label=${reactionName(emoji)} ?disabled=${offline}
          @click=${() => react(emoji)}>${emoji}</button>`,
      )}
    </div>`
    : nothing;

/** The lowest row. @param {unknown[]} buttons @param {string} line shown if there are none */
export const actions = (buttons, line, kind = "waiting-line") =>
  html`<div class="actions">${buttons.length ? buttons : html`<p class=${kind}>${line}</p>`}</div>`;

/** @param {Position} position @param {Callbacks} on @param {Legal} legal @param {Seat} seat */
const onTurn = (position, on, legal, seat) =>
  html`<p class="status">
      <b>${position.moveSent ? t("play-sending") : lineAbout(position, seat.id, (who) => t("play-turn", who))}</b>
      ${moveOdds(position, on)}
    </p>
    ${handView(position, on)}${bidPanel(position, on, legal)}`;

/** A repeat of the tap or key that passed the turn on must not lift the cover. So the cover has a
 * key of its own, and stays out of the two lowest rows.
 * @param {Position} position @param {Callbacks} on @param {Extras} extras @param {Seat} seat */
const cover = (position, on, { buttons }, seat) =>
  html`${coverButton(position, on, seat)}
    ${reactions(position, on)}${actions(buttons, t("play-hold-to-peek"), "hint")}`;

/** @param {Position} position @param {Callbacks} on @param {Seat} seat */
function coverButton({ game, moveSent, offline }, on, seat) {
  const label = moveSent
    ? html`<b>${t("play-sending")}</b>`
    : html`<b class=${sizeFor(seat.name)}>${t("play-pass-to", { name: isolate(seat.name) })}</b><small>${t("play-tap-to-see")}</small>`;
  return html`<button class="cover" data-shows-dice data-keys="space" data-colour=${seat.colour}
    data-meaning="cover ${game.turn} ${seat.id} ${moveSent}" ?disabled=${offline}
    @click=${() => on.uncover?.(seat.id, "cover")}>
    ${cup(seat.colour, seat.emblem)}<span>${label}</span>
  </button>`;
}

/** Time is short, so on a shared device a person may guess without lifting the cover.
 * @param {Position} position @param {Callbacks} on @param {Seat} seat */
function guessing(position, on, seat) {
  const covered = position.mine.length > 1 && position.hand?.seat !== seat.id;
  return html`<p class="status">
      <b>${position.moveSent ? t("play-sending") : lineAbout(position, seat.id, (who) => t("guess-turn", who))}</b>
      ${guessClock(position)}${standingOdds(position, on)}
    </p>
    ${covered ? coverButton(position, on, seat) : handView(position, on)}
    ${guessButtons(position, on, seat)}`;
}

/** @param {Position} position @param {Callbacks} on @param {Extras} extras */
function waiting(position, on, { buttons, note }) {
  const { game, hand, mine, paused } = position;
  const who = speakerFor(position);
  const shared = mine.length > 1;
  const playing = mine.some((seat) => seat.dice);
  if (mine.length) note = playing ? t("play-hold-to-peek") : t("play-you-are-out", { shared });
  const awaited = game.to_move === null ? t("guess-waiting") : t("play-turn", who(game.to_move));
  const turn = paused ? t("play-paused") : awaited;
  const heading = hand && shared ? t("play-dice-of", who(hand.seat)) : nothing;
  return html`<p class="status">${buttons.length ? turn : heading}</p>
    ${hand || (playing && !shared) ? handView(position, on) : html`<p class="hand note">${note}</p>`}
    ${reactions(position, on)}${actions(buttons, turn)}`;
}

/** @param {Position} position @param {Callbacks} on @param {Extras} extras @param {Reveal} reveal */
function atReveal(position, on, { buttons }, reveal) {
  const { pace, paused, secondsLeft: seconds } = position;
  const line = paused ? t("play-paused") : t("play-next-soon", { seconds });
  const skip = html`<button class="button skip" data-keys="enter" @click=${on.skip}>${t("reveal-skip")}</button>`;
  return html`${revealVerdict(position, reveal)}${reactions(position, on)}
    ${actions(pace.settled ? waysOn(position, on, buttons) : [skip], line)}`;
}

/** The buttons after a verdict.
 * @param {Position} position @param {Callbacks} on @param {unknown[]} buttons */
function waysOn({ game, mine, paused, offline, secondsLeft: seconds }, on, buttons) {
  if (game.winners.length) {
    return [
      html`<button class="button primary" data-keys="enter"
        @click=${on.showResult}>${t("play-see-result")}</button>`,
    ];
  }
  if (on.keepWatching) {
    const alone = !buttons.length;
    const watch = html`<button class="button ${alone ? "primary" : ""}" data-keys=${alone ? "enter" : nothing}
      ?disabled=${offline} @click=${on.keepWatching}>${t("play-keep-watching")}</button>`;
    return [watch, ...buttons];
  }
  if (paused || mine.every(({ id, dice }) => !dice || game.ready.includes(id))) return buttons;
  const next = html`<button class="button primary wide" data-keys="enter" ?disabled=${offline}
    data-meaning="next ${game.turn}" @click=${on.nextRound}><span>${t("play-next", { seconds })}</span></button>`;
  return [...buttons, next];
}
