// How a showdown is drawn: the call, the dice under the cups, the tally and the stamp.
// `position.pace` says how far it has got, and model/table/reveal-pace.js sets that.

import { callName, markOf, speakerFor, wildFor } from "../../model/table/narration.js";
import {
  callWasRight,
  countAfter,
  fateOf,
  isDecided,
  liftOrder,
  suspense,
} from "../../model/table/showdown.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, dice, die, likeness } from "../parts/art.js";
import { lineAbout, nameAmong } from "../parts/name.js";
import { verdictText } from "../parts/round.js";

/** @import { Reveal, Seat } from "../../generated/protocol.js" */
/** @import { Position } from "../../model/table/position.js" */

/** From this chance of deciding it, a cup trembles before it lifts. */
const TENSE = 0.3;

/** Who called, once somebody has. @param {Position} position */
export const callerOf = ({ game }) => game.reveal?.caller ?? game.caller;

/** @param {Position} position */
export const shout = ({ game, rules }) =>
  t("call-shout", { call: callName(game.reveal?.call ?? "liar", rules) });

/** The seat whose cup is next, if it may well decide the call. @param {Position} position */
export function tenseSeat({ game, pace }) {
  const { reveal } = game;
  if (!reveal || pace.settled || pace.calling) return undefined;
  const tense = (suspense({ ...game, reveal }, pace.lifted) ?? 0) >= TENSE;
  return tense ? liftOrder(reveal)[pace.lifted].seat : undefined;
}

/** How the verdict feels to the one person at this screen. @param {Position} position */
export const moodOf = ({ game, rules, mine, pace }) =>
  game.reveal && pace.settled && mine.length === 1 ? fateOf(game.reveal, rules, mine[0].id) : "";

/** A word's size follows from its length, in every language. @param {string} word */
const fitted = (word) => html`<b .style=${`--letters: ${Math.max(word.length, 5)}`}>${word}</b>`;

/** The call, across the table while every cup is still down. @param {Position} position */
export function callBand(position) {
  const { game, seats, pace } = position;
  const caller = seats.find(({ id }) => id === callerOf(position));
  const bid = game.bids.at(-1);
  if (!pace.calling || !caller || !bid) return nothing;
  return html`<div class="call" data-colour=${caller.colour} aria-hidden="true">
    <p class="caller">${likeness(caller)}${nameAmong(caller.name, seats)}</p>
    ${fitted(shout(position))}
    <p><span class="bidder">${lineAbout(position, bid.seat, (who) => t("play-bidder", who))}</span>${bidChip(bid)}</p>
  </div>`;
}

/** A seat's dice, once its cup is up. @param {Position} position @param {Seat} seat */
export function revealedDice({ game, pace }, seat) {
  if (!game.reveal) return null;
  const { bid } = game.reveal;
  const cup = liftOrder(game.reveal)
    .slice(0, pace.lifted)
    .find((each) => each.seat === seat.id);
  const mark = (/** @type {number} */ face) =>
    markOf(face, bid.face, wildFor(game, bid)) || "spare";
  return cup ? dice(cup.faces, mark, likeness(seat)) : null;
}

/** The bid as a row of empty places, which the dice that count fill.
 * @param {Position} position @param {Reveal} reveal */
export function tally({ game, pace }, reveal) {
  const { bid } = reveal;
  const { found, covered } = countAfter({ ...game, reveal }, pace.lifted);
  const columns = Math.ceil(bid.count / Math.max(1, Math.round(Math.sqrt(bid.count / 4.5))));
  const needed = bid.count - found.length;
  const open = needed > 0 && !isDecided(reveal, found.length, covered);
  const place = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    html`<i>${at < found.length ? die(found[at]) : nothing}</i>`;
  return html`<div class="tally">
    <p class="count">
      <b class="found" data-bump=${pace.lifted % 2}>${found.length}</b>
      <small>${t("reveal-of")}</small>${bidChip(bid)}
    </p>
    <p class="places-to-fill" .style=${`--columns: ${columns}; --rows: ${Math.ceil(bid.count / columns)}`}>
      ${Array.from({ length: bid.count }, place)}
    </p>
    <div class="under">
      ${pace.settled ? stamp(reveal) : open ? t("reveal-needed", { count: needed }) : nothing}
    </div>
  </div>`;
}

/** @param {Reveal} reveal */
function stamp(reveal) {
  const liar = reveal.call === "liar";
  const met = callWasRight(reveal) !== liar;
  const word = liar ? t("reveal-stamp", { met }) : t("reveal-stamp-exact", { met });
  return html`<p class="stamp ${met ? "true" : "lie"}">${fitted(word)}</p>`;
}

/** Who called what, and once the count is over, who pays.
 * @param {Position} position @param {Reveal} reveal */
export const revealVerdict = (position, reveal) =>
  verdictText(
    { ...position.game, reveal },
    position.rules,
    speakerFor(position),
    position.pace.settled,
  );
