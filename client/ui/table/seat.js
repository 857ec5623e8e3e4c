// One seat on the felt: its cup, what it said, its name and its dice left or its points.

import { callName, hasLeft, isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, cup, icon, portrait } from "../parts/art.js";
import { nameAmong } from "../parts/name.js";
import { revealedDice, scoreOf } from "./reveal.js";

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

/** @param {Position} position @param {Callbacks} on @param {Seat} seat @param {string} place */
export function seatView(position, on, seat, place) {
  const { game, rules, seats, hand, mine, secondsLeft = null } = position;
  const { held, points, change } = scoreOf(position, seat);
  const open = revealedDice(position, seat);
  const onTurn = game.to_move === seat.id;
  const seconds = onTurn ? secondsLeft : null;
  const kinds = [
    onTurn && "on-turn",
    open && "lifted",
    !game.reveal && held && "rolled",
    !open && !held && "out",
    hand?.seat === seat.id && mine.length > 1 && "peeking",
  ];
  return html`<li class="seat ${kinds.filter(Boolean).join(" ")}" data-seat=${seat.id}
    data-place=${place} data-colour=${seat.colour} aria-current=${onTurn ? "true" : nothing}>
    <div class="plate">
      <span class="seat-name">${nameAmong(seat.name, seats)}</span>
      ${rules.loss === "point" ? pointsTaken(points, rules) : diceLeft(held, rules)}
      ${change ?? nothing}
      ${seconds === null ? nothing : html`<b class="clock ${seconds <= 5 ? "urgent" : ""}" role="timer">${seconds}</b>`}
      ${game.ready.includes(seat.id) && !change ? html`<b class="ready" role="img" aria-label=${t("tag-ready")}>${icon("tick")}</b>` : nothing}
    </div>
    <div class="spot">
      ${open ?? nothing}
      ${cup(seat.colour, seat.emblem)}${seat.bot ? portrait(seat.character) : nothing}
      ${open ? nothing : tag(seat, held)}${peekButton(position, on, seat)}
    </div>
    ${bubble(position, seat)}
  </li>`;
}

/** @param {Seat} seat @param {number} held */
function tag(seat, held) {
  const label =
    (hasLeft(seat) && t("tag-left")) ||
    (!held && t("tag-out")) ||
    (seat.stand_in && t("tag-stand-in")) ||
    (!seat.online && t("tag-away")) ||
    (seat.moved && t("tag-moved"));
  if (label) return html`<span class="tag">${label}</span>`;
  return seat.bot ? html`<span class="level">${t(`level-${seat.bot}`)}</span>` : nothing;
}

/** @param {Position} position @param {Seat} seat */
function bubble({ game, rules }, { id }) {
  if (game.reveal?.caller === id) {
    const call = callName(game.reveal.call, rules);
    return html`<span class="bubble shout">${t("call-shout", { call })}</span>`;
  }
  const said = game.bids.filter(({ seat }) => seat === id).at(-1);
  const standing = said === game.bids.at(-1);
  if (!said || (game.reveal && !standing)) return nothing;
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
