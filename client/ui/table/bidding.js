// The hand and the bid panel. They offer what `legal` allows, and know no rules of their own.

import {
  chanceOf,
  chosenBid,
  handProvesBid,
  isFei,
  offers,
  rangeFor,
  selectFace,
} from "../../model/bidding.js";
import { callName, markOf, wildFor } from "../../model/narration.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { dice, die, icon } from "../parts/art.js";
import { redraw } from "../screen.js";

/** @import { Legal, Move, Raise } from "../../generated/protocol.js" */
/** @import { Playing } from "../../model/session.js" */

/** @param {Playing} session @param {Raise | undefined} bid the bid that the rings follow */
export function handView(session, bid) {
  const { hand, legal, diceHidden: hidden, state } = session;
  const flip = () => session.flipDice();
  const label = hidden ? t("play-show-dice") : t("play-hide-dice");
  const withSwitch = legal && bid && offers(legal, true);
  return html`<div class="hand ${state.game.bids.length ? "" : "fresh"} ${withSwitch ? "with-switch" : ""}"
    .style=${`--held: ${hand?.faces.length ?? 1}`}>
    <span class="label">${t("play-your-dice")}</span>
    ${withSwitch ? zhaiSwitch(session, legal, bid) : nothing}
    ${
      hand
        ? dice(hand.faces, (face) => markOf(face, bid?.face, wildFor(state.game, bid)))
        : html`<button class="veil" data-shows-dice @click=${flip}>${t("play-tap-to-see")}</button>`
    }
    <button class="icon-button" aria-label=${label} title=${label} ?data-shows-dice=${hidden}
      data-meaning=${hidden ? "show" : "hide"} @click=${flip}>${icon(hidden ? "eye" : "hide")}</button>
  </div>`;
}

/** @param {Playing} session @param {Partial<Raise>} changes */
function select(session, changes) {
  Object.assign(session.selection, changes);
  redraw();
}

/** A click leaves the focus where it was, so that Enter still bids. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/** What the switch means as it stands. @param {Playing} session @param {Legal} legal
 * @param {Raise} bid */
function zhaiNote(session, legal, bid) {
  if (isFei(session, bid)) return t("bidding-fei", { least: rangeFor(legal, bid)?.min });
  if (!bid.zhai) return t("bidding-wild");
  const stuck = session.state.game.bids.at(-1)?.zhai && !offers(legal, false);
  return stuck ? t("bidding-no-fei") : t("bidding-not-wild");
}

/** @param {Playing} session @param {Legal} legal @param {Raise} bid */
const zhaiSwitch = (session, legal, bid) =>
  html`<button class="toggle zhai-switch" role="switch" aria-checked=${Boolean(bid.zhai)}
    aria-label=${t("bidding-zhai")} aria-describedby="zhai-note" data-keys="z"
    ?disabled=${!session.live || !offers(legal, !bid.zhai)}
    @mousedown=${keepFocus} @click=${() => select(session, { zhai: !bid.zhai })}>
    ${t("bidding-zhai")}<small id="zhai-note">${zhaiNote(session, legal, bid)}</small>
  </button>`;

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

/** @param {Playing} session @param {Raise | undefined} bid */
function bidLabel(session, bid) {
  if (!bid) return t("play-no-raise");
  return isFei(session, bid) ? t("bidding-bid-fei", bid) : t("play-bid", bid);
}

/** @param {Playing} session */
const hintButton = (session) =>
  html`<button class="button ask-hint" data-keys="h" ?disabled=${!session.live || !session.hand}
    @mousedown=${keepFocus} @click=${() => session.askForHint()}>${t("bidding-hint")}</button>`;

/** @param {Playing} session @param {Legal} legal */
export function bidPanel(session, legal) {
  const { game, rules } = session.state;
  const bid = chosenBid(session, legal);
  const off = !session.live;
  const choose = (/** @type {Partial<Raise>} */ changes) => select(session, changes);
  const make = (/** @type {Move} */ move) => () => session.move(move);
  const warned = session.advice === "proved";
  const callLiar = () =>
    session.solo && !warned && handProvesBid(session)
      ? session.warnOfProof()
      : session.move({ type: "liar" });
  const range = rangeFor(legal, bid);
  const ones = selectFace(legal, 1, bid) || !game.wild;
  const faces = [1, 2, 3, 4, 5, 6].slice(ones ? 0 : 1);
  const count = bid?.count ?? legal.max_count;
  return html`<div class="chooser" @mousedown=${keepFocus}>
      <div class="stepper" role="group" aria-label=${t("play-count")}>
        <span class="label" aria-hidden="true">${t("play-count")}</span>
        <button aria-label=${t("play-fewer")} data-keys="- _ arrowdown"
          ?disabled=${off || !range || count <= range.min}
          @click=${() => choose({ count: count - 1 })}>${icon("minus")}</button>
        <b>${count}</b>
        <button aria-label=${t("play-more")} data-keys="+ = arrowup"
          ?disabled=${off || !range || count >= range.max}
          @click=${() => choose({ count: count + 1 })}>${icon("plus")}</button>
      </div>
      <div class="faces" role="group" aria-label=${t("play-face")}>
        <span class="label" aria-hidden="true">${t("play-face")}</span>
        ${faces.map((face) => {
          const selected = selectFace(legal, face, bid);
          return html`<button aria-label=${t("face", { face })} aria-pressed=${face === bid?.face}
            data-keys=${face} ?disabled=${off || !selected}
            @click=${() => selected && choose(selected)}>
            ${die(face)}${selected ? nothing : icon("lock")}
          </button>`;
        })}
      </div>
    </div>
    <div class="actions">
      <button class="button danger" data-keys="l" ?disabled=${off || !legal.liar}
        data-meaning="liar ${game.turn}${warned ? " anyway" : ""}" @click=${callLiar}>
        ${t("call-shout", { call: t("call-liar") })}
      </button>
      ${
        legal.exact
          ? html`<button class="button exact" data-keys="e" ?disabled=${off}
            data-meaning="exact ${game.turn}" @click=${make({ type: "exact" })}>
            ${callName("exact", rules)}</button>`
          : nothing
      }
      ${session.offersHints ? hintButton(session) : nothing}
      <button class="button primary wide" data-keys="enter" ?disabled=${off || !bid}
        data-meaning="bid ${game.turn}" @click=${bid && make({ type: "bid", ...bid })}>
        <span aria-live="polite">${bidLabel(session, bid)}</span>
      </button>
    </div>`;
}
