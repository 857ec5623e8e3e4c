// The hand and the bid panel. They offer what `legal` allows, and know no rules of their own.

import { recall, remember } from "../memory.js";
import { markOf } from "../room/narration.js";
import { redraw } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { dice, die, icon } from "./art.js";

/** @import { Legal, Move, Raise } from "../types.js" */
/** @import { Playing } from "../room/session.js" */

const text = words.play;

/** The bid on the button: the player's choices, brought within what is legal.
 * @param {Playing} session @param {Legal} legal @returns {Raise | undefined} */
export function chosenBid({ draft, state }, { min_count, max_count }) {
  const wishes = [draft.face, state.game.bids.at(-1)?.face, 2, 3, 4, 5, 6, 1];
  const face = wishes.find((wish) => wish && min_count[wish]);
  if (!face) return undefined;
  return { face, count: Math.min(Math.max(draft.count ?? 0, min_count[face]), max_count) };
}

/** @param {Playing} session @param {Raise | undefined} bid the bid that the rings follow */
export function handView(session, bid) {
  const { hand, shared, state } = session;
  const hidden = !shared && recall("hideDice");
  const flip = () => {
    if (shared) return session.cover();
    remember("hideDice", !hidden);
    redraw();
  };
  const label = hidden ? text.showDice : text.hideDice;
  return html`<div class="hand ${state.game.bids.length ? "" : "fresh"}">
    ${
      hand
        ? dice(hand.faces, (face) => markOf(face, bid?.face, state.game.wild))
        : html`<button class="veil" @click=${flip}>${text.tapToSee}</button>`
    }
    <button class="icon-button" aria-label=${label} title=${label}
      data-meaning=${hidden ? "show" : "hide"} @click=${flip}>${icon(hidden ? "eye" : "hide")}</button>
  </div>`;
}

/** Odds give a hand away, so they are shown only with it.
 * @param {Playing} session @param {Raise | undefined} bid */
const chanceOf = ({ hand, state }, bid) =>
  hand && bid ? state.you.odds?.[bid.face]?.[bid.count - 1] : undefined;

/** @param {string} line */
const oddsChip = (line) => html`<span class="odds">${line}</span>`;

/** @param {Playing} session */
export function standingOdds(session) {
  const bid = session.state.game.bids.at(-1);
  const chance = chanceOf(session, bid);
  return bid && chance !== undefined ? oddsChip(words.odds.standing(bid, chance)) : nothing;
}

/** The chance that each move on offer is right, in the order of the buttons.
 * @param {Playing} session @param {Legal} legal @param {Raise | undefined} bid */
export function moveOdds(session, legal, bid) {
  const { game, you } = session.state;
  const standing = chanceOf(session, game.bids.at(-1));
  const raise = chanceOf(session, bid);
  const lines = [];
  if (standing !== undefined) {
    // Taking a tiny chance from 1 gives exactly 1, which would read as a certainty.
    lines.push(words.odds.liar(standing ? Math.min(1 - standing, 0.999) : 1));
    if (legal.exact && you.exact_odds != null) lines.push(words.odds.exact(you.exact_odds));
  }
  if (raise !== undefined) lines.push(words.odds.raise(raise));
  return lines.map(oddsChip);
}

/** @param {Playing} session @param {Legal} legal */
export function bidPanel(session, legal) {
  const { game, rules } = session.state;
  const bid = chosenBid(session, legal);
  const off = !session.live;
  /** @param {Partial<Raise>} changes */
  const choose = (changes) => {
    Object.assign(session.draft, changes);
    redraw();
  };
  const make = (/** @type {Move} */ move) => () => session.move(move);
  const ones = legal.min_count[1] || !game.wild;
  const faces = [1, 2, 3, 4, 5, 6].slice(ones ? 0 : 1);
  const count = bid?.count ?? legal.max_count;
  // A click leaves the focus where it was, so that Enter still bids.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  return html`<div class="chooser" @mousedown=${keepFocus}>
      <div class="stepper" role="group" aria-label=${text.count}>
        <button aria-label=${text.fewer} data-keys="- _ arrowdown"
          ?disabled=${off || !bid || count <= legal.min_count[bid.face]}
          @click=${() => choose({ count: count - 1 })}>${icon("minus")}</button>
        <b>${count}</b>
        <button aria-label=${text.more} data-keys="+ = arrowup"
          ?disabled=${off || count >= legal.max_count}
          @click=${() => choose({ count: count + 1 })}>${icon("plus")}</button>
      </div>
      <div class="faces" role="group" aria-label=${text.face}>
        ${faces.map(
          (face) => html`<button aria-label=${words.face(face)} aria-pressed=${face === bid?.face}
            data-keys=${face} ?disabled=${off || !legal.min_count[face]}
            @click=${() => choose({ face })}>
            ${die(face)}${legal.min_count[face] ? nothing : icon("lock")}
          </button>`,
        )}
      </div>
    </div>
    <div class="actions">
      <button class="button danger" data-keys="l" ?disabled=${off || !legal.liar}
        data-meaning="liar ${game.turn}" @click=${make({ type: "liar" })}>
        ${words.calls.shout(words.calls.liar)}
      </button>
      ${
        legal.exact
          ? html`<button class="button exact" data-keys="e" ?disabled=${off}
            data-meaning="exact ${game.turn}" @click=${make({ type: "exact" })}>
            ${words.calls[rules.exact]}</button>`
          : nothing
      }
      <button class="button primary wide" data-keys="enter" ?disabled=${off || !bid}
        data-meaning="bid ${game.turn}" @click=${bid && make({ type: "bid", ...bid })}>
        <span aria-live="polite">${bid ? text.bid(bid) : text.noRaise}</span>
      </button>
    </div>`;
}
