// One seat on the felt: its cup, what it said, its name and its dice left or its points.

import { callName, hasLeft, isolate, markOf, wildFor } from "../../model/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, cup, dice, icon, portrait } from "../parts/art.js";
import { nameAmong } from "../parts/name.js";

/** @import { Change, Rules, Seat } from "../../generated/protocol.js" */
/** @import { Playing } from "../../model/session.js" */

// A brush of the finger must not show somebody else's dice.
const HOLD_MS = 250;
let holdTimer = 0;

/** @param {Change[] | undefined} changes @param {Seat} seat */
const deltaOf = (changes, { id }) => changes?.find(({ seat }) => seat === id)?.delta ?? 0;

/** What a call costs stays hidden until the count is over, so as not to give the ending away.
 * @param {Playing} session @param {Seat} seat */
function scoreOf({ state: { game }, pace }, seat) {
  const dice = deltaOf(game.reveal?.changes, seat);
  const points = deltaOf(game.reveal?.points, seat);
  return pace.settled
    ? { held: seat.dice, points: seat.points, change: dice || points, gain: dice > 0 || points < 0 }
    : { held: seat.dice - dice, points: seat.points - points, change: 0, gain: false };
}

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

/** @param {Playing} session @param {Seat} seat @param {string} place */
export function seatView(session, seat, place) {
  const { game, rules } = session.state;
  const { counted } = session.pace;
  const cups = game.reveal?.cups ?? [];
  const order = cups.findIndex((shown) => shown.seat === seat.id);
  const { held, points, change, gain } = scoreOf(session, seat);
  const called = game.reveal?.bid;
  const onTurn = game.to_move === seat.id;
  const seconds = onTurn ? session.secondsLeft : null;
  const mark = (/** @type {number} */ face) =>
    order < counted ? markOf(face, called?.face, wildFor(game, called)) || "spare" : "";
  const kinds = [
    onTurn && "on-turn",
    order >= 0 && "lifted",
    !game.reveal && held && "rolled",
    order < 0 && !held && "out",
    session.hand?.seat === seat.id && session.shared && "peeking",
  ];
  return html`<li class="seat ${kinds.filter(Boolean).join(" ")}" data-seat=${seat.id}
    data-place=${place} data-colour=${seat.colour} aria-current=${onTurn ? "true" : nothing}>
    <div class="plate">
      <span class="seat-name">${nameAmong(seat.name, session.state.seats)}</span>
      ${rules.loss === "point" ? pointsTaken(points, rules) : diceLeft(held, rules)}
      ${change ? html`<b class="change ${gain ? "gain" : ""}">${change > 0 ? t("reveal-more", { count: change }) : t("reveal-fewer", { count: -change })}</b>` : nothing}
      ${seconds === null ? nothing : html`<b class="clock ${seconds <= 5 ? "urgent" : ""}" role="timer">${seconds}</b>`}
      ${game.ready.includes(seat.id) && !change ? html`<b class="ready" role="img" aria-label=${t("tag-ready")}>${icon("tick")}</b>` : nothing}
    </div>
    <div class="spot">
      ${order >= 0 ? dice(cups[order].faces, mark) : nothing}
      ${cup(seat.colour, seat.emblem)}${seat.bot ? portrait(seat.character) : nothing}
      ${tag(seat, order >= 0, held)}${peekButton(session, seat)}
    </div>
    ${bubble(session, seat)}
  </li>`;
}

/** @param {Seat} seat @param {boolean} lifted @param {number} held */
function tag(seat, lifted, held) {
  if (lifted) return nothing;
  const label =
    (hasLeft(seat) && t("tag-left")) ||
    (!held && t("tag-out")) ||
    (seat.stand_in && t("tag-stand-in")) ||
    (!seat.online && t("tag-away")) ||
    (seat.moved && t("tag-moved"));
  if (label) return html`<span class="tag">${label}</span>`;
  return seat.bot ? html`<span class="level">${t(`level-${seat.bot}`)}</span>` : nothing;
}

/** @param {Playing} session @param {Seat} seat */
function bubble({ state: { game, rules } }, { id }) {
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
 * @param {Playing} session @param {Seat} seat */
function peekButton(session, seat) {
  const { phase } = session.state;
  if (!session.shared || !session.mine.includes(seat) || !seat.dice || phase !== "bidding") {
    return nothing;
  }
  const open = session.peek?.seat === seat.id;
  const press = () => {
    clearTimeout(holdTimer);
    if (open) return;
    holdTimer = setTimeout(() => session.uncover(seat.id, "finger"), HOLD_MS);
    // Heard on the window, as this button may be gone by the time the finger lifts.
    const lifted = new AbortController();
    const release = () => {
      lifted.abort();
      clearTimeout(holdTimer);
      if (session.peek?.by === "finger") session.cover();
    };
    for (const event of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(event, release, { signal: lifted.signal });
    }
  };
  // A keyboard or a screen reader cannot hold, so its press opens and closes.
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.detail) return;
    if (open) session.cover();
    else session.uncover(seat.id, "key");
  };
  return html`<button class="peek" data-shows-dice aria-label=${t("play-peek", { name: isolate(seat.name) })}
    aria-pressed=${open} ?disabled=${!session.live} @pointerdown=${press} @click=${click}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}></button>`;
}
