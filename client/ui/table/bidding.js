// The hand and the bid panel. They offer what `legal` allows, and know no rules of their own.

import { chosenBid, rangeFor } from "../../model/bidding.js";
import { callName, markOf } from "../../model/narration.js";
import { recall, remember } from "../../model/preferences.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { dice, die, icon } from "../parts/art.js";
import { redraw } from "../screen.js";

/** @import { Legal, Move, Raise } from "../../generated/protocol.js" */
/** @import { Playing } from "../../model/session.js" */

/** @param {Playing} session @param {Raise | undefined} bid the bid that the rings follow */
export function handView(session, bid) {
  const { hand, shared, state } = session;
  const hidden = !shared && recall("hideDice");
  const flip = () => {
    if (shared) return session.cover();
    remember("hideDice", !hidden);
    redraw();
  };
  const label = hidden ? t("play-show-dice") : t("play-hide-dice");
  return html`<div class="hand ${state.game.bids.length ? "" : "fresh"}">
    ${
      hand
        ? dice(hand.faces, (face) => markOf(face, bid?.face, state.game.wild))
        : html`<button class="veil" @click=${flip}>${t("play-tap-to-see")}</button>`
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
  return bid && chance !== undefined
    ? oddsChip(t("odds-standing", { ...bid, chance: percent(chance) }))
    : nothing;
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
    lines.push(t("odds-liar", { chance: percent(standing ? Math.min(1 - standing, 0.999) : 1) }));
    if (legal.exact && you.exact_odds != null)
      lines.push(t("odds-exact", { chance: percent(you.exact_odds) }));
  }
  if (raise !== undefined) lines.push(t("odds-raise", { chance: percent(raise) }));
  return lines.map(oddsChip);
}

/** @param {Playing} session @param {Legal} legal */
export function bidPanel(session, legal) {
  const { game, rules } = session.state;
  const bid = chosenBid(session, legal);
  const off = !session.live;
  /** @param {Partial<Raise>} changes */
  const choose = (changes) => {
    Object.assign(session.selection, changes);
    redraw();
  };
  const make = (/** @type {Move} */ move) => () => session.move(move);
  const range = rangeFor(legal, bid?.face);
  const ones = rangeFor(legal, 1) || !game.wild;
  const faces = [1, 2, 3, 4, 5, 6].slice(ones ? 0 : 1);
  const count = bid?.count ?? legal.max_count;
  // A click leaves the focus where it was, so that Enter still bids.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  return html`<div class="chooser" @mousedown=${keepFocus}>
      <div class="stepper" role="group" aria-label=${t("play-count")}>
        <button aria-label=${t("play-fewer")} data-keys="- _ arrowdown"
          ?disabled=${off || !range || count <= range.min}
          @click=${() => choose({ count: count - 1 })}>${icon("minus")}</button>
        <b>${count}</b>
        <button aria-label=${t("play-more")} data-keys="+ = arrowup"
          ?disabled=${off || !range || count >= range.max}
          @click=${() => choose({ count: count + 1 })}>${icon("plus")}</button>
      </div>
      <div class="faces" role="group" aria-label=${t("play-face")}>
        ${faces.map(
          (
            face,
          ) => html`<button aria-label=${t("face", { face })} aria-pressed=${face === bid?.face}
            data-keys=${face} ?disabled=${off || !rangeFor(legal, face)}
            @click=${() => choose({ face })}>
            ${die(face)}${rangeFor(legal, face) ? nothing : icon("lock")}
          </button>`,
        )}
      </div>
    </div>
    <div class="actions">
      <button class="button danger" data-keys="l" ?disabled=${off || !legal.liar}
        data-meaning="liar ${game.turn}" @click=${make({ type: "liar" })}>
        ${t("call-shout", { call: t("call-liar") })}
      </button>
      ${
        legal.exact
          ? html`<button class="button exact" data-keys="e" ?disabled=${off}
            data-meaning="exact ${game.turn}" @click=${make({ type: "exact" })}>
            ${callName("exact", rules)}</button>`
          : nothing
      }
      <button class="button primary wide" data-keys="enter" ?disabled=${off || !bid}
        data-meaning="bid ${game.turn}" @click=${bid && make({ type: "bid", ...bid })}>
        <span aria-live="polite">${bid ? t("play-bid", bid) : t("play-no-raise")}</span>
      </button>
    </div>`;
}
