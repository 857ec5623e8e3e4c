// One seat on the felt: its cup, what it said, its name and its dice left or its points.

import { playsForPoints } from "../../model/rules.js";
import { hasLeft, isolate } from "../../model/table/narration.js";
import { changeOf, fateOf } from "../../model/table/showdown.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, cup, icon, portrait } from "../parts/art.js";
import { nameAmong } from "../parts/name.js";
import { callerOf, revealedDice, shout, tenseSeat } from "./reveal.js";

/** @import { Rules, Seat } from "../../generated/protocol.js" */
/** @import { Callbacks, Position } from "../../model/table/position.js" */

// A brush of the finger must not show somebody else's dice.
const HOLD_MS = 250;
let holdTimer = 0;

/** @param {number} held @param {Rules} rules */
const diceLeft = (held, rules) =>
  html`<span class="left" role="img" aria-label=${t("play-dice-left", { dice: held })}>
    ${Array.from({ length: rules.dice }, (_, slot) => html`<i class=${slot < held ? "kept" : ""}></i>`)}
  </span>`;

/** @param {number} points @param {Rules} rules */
function pointsTaken(points, { points: limit }) {
  const nearLimit = points > 0 && points >= limit - 1;
  return html`<span class="points ${nearLimit ? "near-limit" : ""}" role="img"
    aria-label=${t("play-points-taken", { points, limit })}>${t("play-points", { points, limit })}</span>`;
}

/** A score as a track that runs towards the goal. @param {number} points @param {Rules} rules */
export const raceTrack = (points, { points: goal }) =>
  html`<span class="points track" role="img" aria-label=${t("play-race-points", { points, goal })}
    .style=${`--share: ${Math.min(1, points / goal)}`}>${points}/${goal}</span>`;

/** @param {Seat} seat @param {Rules} rules */
function score({ dice, points }, rules) {
  if (!playsForPoints(rules)) return diceLeft(dice, rules);
  return (rules.loss === "race" ? raceTrack : pointsTaken)(points, rules);
}

/** What the verdict cost a seat, or won it. @param {Position} position @param {Seat} seat */
function cost({ game, rules, pace }, { id }) {
  const { delta = 0, good } = game.reveal && pace.settled ? changeOf(game.reveal, rules, id) : {};
  if (!delta) return null;
  const count = Math.abs(delta);
  const text = delta > 0 ? t("reveal-more", { count }) : t("reveal-fewer", { count });
  return html`<b class="change ${good ? "gain" : ""}">${text}</b>
    ${good || playsForPoints(rules) ? nothing : html`<i class="lost-die"></i>`}`;
}

/** @param {Position} position @param {Callbacks} on @param {Seat} seat @param {string} place */
export function seatView(position, on, seat, place) {
  const { game, rules, seats, hand, mine, pace, secondsLeft = null } = position;
  const { reveal } = game;
  const open = revealedDice(position, seat);
  const change = cost(position, seat);
  const onTurn = game.to_move === seat.id;
  const seconds = onTurn ? secondsLeft : null;
  const caller = callerOf(position);
  const undecided = caller !== null && !(reveal && pace.settled);
  const facing = seat.id === caller || seat.id === game.bids.at(-1)?.seat;
  const tense = tenseSeat(position) === seat.id;
  const done = reveal ? game.ready : game.guessed;
  const kinds = [
    onTurn && "on-turn",
    open && "lifted",
    tense && "tense",
    undecided && (facing ? "facing" : !open && !tense && "shaded"),
    reveal && pace.settled && fateOf(reveal, rules, seat.id),
    !reveal && seat.dice && "rolled",
    !open && !seat.dice && "out",
    hand?.seat === seat.id && mine.length > 1 && "peeking",
  ];
  return html`<li class="seat ${kinds.filter(Boolean).join(" ")}" data-seat=${seat.id}
    data-place=${place} data-colour=${seat.colour} aria-current=${onTurn ? "true" : nothing}>
    <div class="plate">
      <span class="seat-name">${nameAmong(seat.name, seats)}</span>
      ${score(seat, rules)}${(open && plateNote(position, seat)) ?? nothing}${change ?? nothing}
      ${seconds === null ? nothing : html`<b class="clock ${seconds <= 5 ? "urgent" : ""}" role="timer">${seconds}</b>`}
      ${done.includes(seat.id) && !change ? html`<b class="ready" role="img" aria-label=${t("tag-ready")}>${icon("tick")}</b>` : nothing}
    </div>
    <div class="spot">
      ${open ?? nothing}
      ${cup(seat.colour, seat.emblem)}${seat.bot ? portrait(seat.character) : nothing}
      ${open ? nothing : tag(seat, seats)}${peekButton(position, on, seat)}
    </div>
    ${open ? nothing : (backing(position, seat, "bubble") ?? bubble(position, seat))}
  </li>`;
}

/** A bot's level is news only where the bots differ. @param {Seat} seat @param {Seat[]} seats */
function tag(seat, seats) {
  const label =
    (hasLeft(seat) && t("tag-left")) ||
    (!seat.dice && t("tag-out")) ||
    (seat.stand_in && t("tag-stand-in")) ||
    (!seat.online && t("tag-away")) ||
    (seat.moved && t("tag-moved"));
  if (label) return html`<span class="tag">${label}</span>`;
  const mixed = seat.bot && seats.some(({ bot }) => bot && bot !== seat.bot);
  return mixed ? html`<span class="level">${t(`level-${seat.bot}`)}</span>` : nothing;
}

/** @param {Position} position @param {Seat} seat @param {string} kind */
function backing({ game }, { id }, kind) {
  const guess = game.reveal?.guesses?.find(({ seat }) => seat === id);
  if (!guess) return null;
  const word = t("reveal-stamp", { met: !guess.lie });
  return html`<span class="${kind} backing ${guess.lie ? "lie" : "true"}">${word}</span>`;
}

/** A bubble would cover the dice of a lifted cup, so its plate speaks for it.
 * @param {Position} position @param {Seat} seat */
function plateNote(position, seat) {
  const { winners } = position.game;
  if (winners.length === 1 && winners[0] === seat.id) {
    return html`<span class="plate-crown" aria-hidden="true">${icon("crown")}</span>`;
  }
  if (!seat.dice) return html`<span class="plate-note knocked-out">${t("tag-out")}</span>`;
  return position.pace.settled ? null : backing(position, seat, "plate-note");
}

/** @param {Position} position @param {Seat} seat */
function bubble(position, { id }) {
  const { game, tv } = position;
  const caller = callerOf(position);
  if (caller === id) return html`<span class="bubble shout">${shout(position)}</span>`;
  const said = game.bids.filter(({ seat }) => seat === id).at(-1);
  const standing = said === game.bids.at(-1);
  // From across a room, the bid in the middle is the only one that matters.
  if (!said || (standing ? tv : caller !== null)) return nothing;
  return html`<span class="bubble ${standing ? "latest" : "earlier"}">${bidChip(said)}</span>`;
}

/** On a shared device, a person holds their own cup to see under it.
 * @param {Position} position @param {Callbacks} on @param {Seat} seat */
function peekButton({ game, mine, peeking, offline }, on, seat) {
  if (mine.length < 2 || !mine.includes(seat) || !seat.dice || game.reveal) return nothing;
  const open = peeking === seat.id;
  const press = () => {
    clearTimeout(holdTimer);
    if (open) return;
    holdTimer = setTimeout(() => on.uncover?.(seat.id, "finger"), HOLD_MS);
    // The window listens, as this button may be gone by the time the finger lifts.
    const lifted = new AbortController();
    const release = () => {
      lifted.abort();
      clearTimeout(holdTimer);
      on.cover?.("finger");
    };
    for (const event of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(event, release, { signal: lifted.signal });
    }
  };
  // A keyboard or a screen reader cannot hold, so its press opens and closes.
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.detail) return;
    if (open) on.cover?.();
    else on.uncover?.(seat.id, "key");
  };
  return html`<button class="peek" data-shows-dice aria-label=${t("play-peek", { name: isolate(seat.name) })}
    aria-pressed=${open} ?disabled=${offline} @pointerdown=${press} @click=${click}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}></button>`;
}
