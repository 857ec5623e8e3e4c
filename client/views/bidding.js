// The hand and the bid panel. They offer what `legal` allows, and know no rules of their own.

import { recall, remember } from "../memory.js";
import { markOf } from "../room/narration.js";
import { redraw } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { dice, die, icon } from "./art.js";
import { iconButton } from "./controls.js";

/** @import { Command, Legal, Raise } from "../types.js" */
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
  return html`<div class="hand ${state.game.bids.length ? "" : "fresh"}">
    ${
      hand
        ? dice(hand.faces, (face) => markOf(face, bid?.face, state.game.wild))
        : html`<button class="veil" @click=${flip}>${text.tapToSee}</button>`
    }
    ${iconButton(hidden ? "eye" : "hide", hidden ? text.showDice : text.hideDice, flip)}
  </div>`;
}

/** Odds give a hand away, so they are shown only with it.
 * @param {Playing} session @param {Raise | undefined} bid */
export function oddsOf({ hand, state }, bid) {
  const chance = hand && bid ? state.you.odds?.[bid.face]?.[bid.count - 1] : undefined;
  return chance === undefined || !bid ? null : text.odds(bid, chance);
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
  /** @param {Command} move */
  const make = (move) => () => session.act({ ...move, turn: game.turn });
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
        aria-disabled=${session.busy} @click=${make({ type: "liar" })}>
        ${words.calls.shout(words.calls.liar)}
      </button>
      ${
        legal.exact
          ? html`<button class="button exact" data-keys="e" ?disabled=${off}
            aria-disabled=${session.busy} @click=${make({ type: "exact" })}>
            ${words.calls[rules.exact]}</button>`
          : nothing
      }
      <button class="button primary wide" data-keys="enter" ?disabled=${off || !bid}
        aria-disabled=${session.busy} @click=${make({ type: "bid", ...bid })}>
        <span aria-live="polite">${bid ? text.bid(bid) : text.noRaise}</span>
      </button>
    </div>`;
}
