// The hand and the bid panel. They offer what `legal` allows, and know no rules of their own.

import {
  chanceOf,
  chosenBid,
  isFei,
  offers,
  rangeFor,
  selectFace,
} from "../../model/table/bidding.js";
import { callName, markOf, wildFor } from "../../model/table/narration.js";
import { percent, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { bidChip, dice, die, icon } from "../parts/art.js";

/** @import { Legal, Move, Raise } from "../../generated/protocol.js" */
/** @import { Callbacks, Position, Turn, TurnCallbacks } from "../../model/table/position.js" */

/** @param {Position} position @param {Callbacks} on */
export function handView(position, on) {
  const { game, hand, legal, diceHidden: hidden } = position;
  const bid = chosenBid(position) ?? game.bids.at(-1);
  const label = hidden ? t("play-show-dice") : t("play-hide-dice");
  const withSwitch = legal && bid && offers(legal, true);
  return html`<div class="hand ${game.bids.length ? "" : "fresh"} ${withSwitch ? "with-switch" : ""}"
    .style=${`--held: ${hand?.faces.length ?? 1}`}>
    <span class="label">${t("play-your-dice")}</span>
    ${withSwitch ? zhaiSwitch(position, on, legal, bid) : nothing}
    ${
      hand
        ? dice(hand.faces, (face) => markOf(face, bid?.face, wildFor(game, bid)))
        : html`<button class="veil" data-shows-dice @click=${on.flipDice}>${t("play-tap-to-see")}</button>`
    }
    <button class="icon-button" aria-label=${label} title=${label} ?data-shows-dice=${hidden}
      data-meaning=${hidden ? "show" : "hide"} @click=${on.flipDice}>${icon(hidden ? "eye" : "hide")}</button>
  </div>`;
}

/** A click leaves the focus where it was, so that Enter still bids. @param {Event} event */
export const keepFocus = (event) => event.preventDefault();

/** What the switch means as it stands. @param {Turn} turn @param {Legal} legal
 * @param {Raise} bid */
function zhaiNote(turn, legal, bid) {
  if (isFei(turn, bid)) return t("bidding-fei", { least: rangeFor(legal, bid)?.min });
  if (!bid.zhai) return t("bidding-wild");
  const stuck = turn.game.bids.at(-1)?.zhai && !offers(legal, false);
  return stuck ? t("bidding-no-fei") : t("bidding-not-wild");
}

/** @param {Turn} turn @param {TurnCallbacks} on @param {Legal} legal @param {Raise} bid */
export const zhaiSwitch = (turn, on, legal, bid) =>
  html`<button class="toggle zhai-switch" role="switch" aria-checked=${Boolean(bid.zhai)}
    aria-label=${t("bidding-zhai")} aria-describedby="zhai-note" data-keys="z"
    ?disabled=${turn.offline || !offers(legal, !bid.zhai)}
    @mousedown=${keepFocus} @click=${() => on.select({ zhai: !bid.zhai })}>
    ${t("bidding-zhai")}<small id="zhai-note">${zhaiNote(turn, legal, bid)}</small>
  </button>`;

/** @param {Callbacks} on @param {string[]} lines */
const oddsButton = (on, lines) =>
  lines.length
    ? html`<button class="all-odds" data-keys="w" @mousedown=${keepFocus} @click=${() => on.showWorking?.("odds")}>
      ${lines.map((line) => html`<span class="odds">${line}</span>`)}<span class="unseen">${t("bidding-why")}</span>
    </button>`
    : nothing;

/** @param {Position} position @param {Callbacks} on */
export function standingOdds(position, on) {
  const bid = position.game.bids.at(-1);
  const chance = chanceOf(position, bid);
  if (chance === undefined) return nothing;
  return oddsButton(on, [t("odds-standing", { ...bid, chance: percent(chance) })]);
}

/** The chance that each move on offer is right, in the order of the buttons.
 * @param {Position} position @param {Callbacks} on */
export function moveOdds(position, on) {
  const { game, legal, read } = position;
  const standing = chanceOf(position, game.bids.at(-1));
  const raise = chanceOf(position, chosenBid(position));
  const lines = [];
  if (standing !== undefined) {
    lines.push(t("odds-liar", { chance: percent(1 - standing) }));
    if (legal?.exact && read?.exact != null)
      lines.push(t("odds-exact", { chance: percent(read.exact) }));
  }
  if (raise !== undefined) lines.push(t("odds-raise", { chance: percent(raise) }));
  return oddsButton(on, lines);
}

/** @param {Turn} turn @param {Raise | undefined} bid */
function bidLabel(turn, bid) {
  if (!bid) return t("play-no-raise");
  return isFei(turn, bid) ? t("bidding-bid-fei", bid) : t("play-bid", bid);
}

/** @param {Turn} turn @param {TurnCallbacks} on */
const hintButton = ({ offline, hand }, on) =>
  html`<button class="button ask-hint" data-keys="h" ?disabled=${offline || !hand}
    @mousedown=${keepFocus} @click=${on.askForHint}>${t("bidding-hint")}</button>`;

/** @param {Turn} turn @param {TurnCallbacks} on @param {Legal} legal */
export function bidPanel(turn, on, legal) {
  const { game, rules, offline } = turn;
  const bid = chosenBid(turn);
  const make = (/** @type {Move} */ move) => () => on.move(move);
  const standing = game.bids.at(-1);
  const warned = turn.advice === "proved";
  const range = rangeFor(legal, bid);
  const ones = selectFace(legal, 1, bid) || !game.wild;
  const faces = [1, 2, 3, 4, 5, 6].slice(ones ? 0 : 1);
  const count = bid?.count ?? legal.max_count;
  return html`<div class="chooser" @mousedown=${keepFocus}>
      <div class="stepper" role="group" aria-label=${t("play-count")}>
        <span class="label" aria-hidden="true">${t("play-count")}</span>
        <button aria-label=${t("play-fewer")} data-keys="- _ arrowdown"
          ?disabled=${offline || !range || count <= range.min}
          @click=${() => on.select({ count: count - 1 })}>${icon("minus")}</button>
        <b>${count}</b>
        <button aria-label=${t("play-more")} data-keys="+ = arrowup"
          ?disabled=${offline || !range || count >= range.max}
          @click=${() => on.select({ count: count + 1 })}>${icon("plus")}</button>
      </div>
      <div class="faces" role="group" aria-label=${t("play-face")}>
        <span class="label" aria-hidden="true">${t("play-face")}</span>
        ${faces.map((face) => {
          const selected = selectFace(legal, face, bid);
          return html`<button aria-label=${t("face", { face })} aria-pressed=${face === bid?.face}
            data-keys=${face} ?disabled=${offline || !selected}
            @click=${() => selected && on.select(selected)}>
            ${die(face)}${selected ? nothing : icon("lock")}
          </button>`;
        })}
      </div>
    </div>
    ${standing ? html`<p class="to-beat">${t("bidding-to-beat")} ${bidChip(standing)}</p>` : nothing}
    <div class="actions">
      <button class="button danger" data-keys="l" ?disabled=${offline || !legal.liar}
        data-meaning="liar ${game.turn}${warned ? " anyway" : ""}" @click=${make({ type: "liar" })}>
        ${t("call-shout", { call: t("call-liar") })}
      </button>
      ${
        legal.exact
          ? html`<button class="button exact" data-keys="e" ?disabled=${offline}
            data-meaning="exact ${game.turn}" @click=${make({ type: "exact" })}>
            ${callName("exact", rules)}</button>`
          : nothing
      }
      ${on.askForHint ? hintButton(turn, on) : nothing}
      <button class="button primary wide" data-keys="enter" ?disabled=${offline || !bid}
        data-meaning="bid ${game.turn}" @click=${bid && make({ type: "bid", ...bid })}>
        <span aria-live="polite">${bidLabel(turn, bid)}</span>
      </button>
    </div>`;
}
