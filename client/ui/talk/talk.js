// Emoji and phrases: the tray that sends them, and how they are shown. Both keep to the top of the
// screen or to a seat, clear of the standing bid and the bid panel.

import { EMOJI, PHRASES } from "../../generated/game.js";
import { isolate } from "../../model/table/narration.js";
import { hasMessage, language, reactionName, t } from "../../model/words.js";
import { html, render } from "../../vendor/lit-html.js";
import { closeSheet, openSheet } from "../screen.js";
import { announce } from "../toasts.js";

/** @import { Reaction } from "../../generated/protocol.js" */
/** @import { Session } from "../../model/room/session.js" */

const EMOJI_MS = 2400;
const REMARK_MS = 4000;
const MOST_REMARKS = 2;
const ANNOUNCE_EVERY_MS = 2000;

/** @param {string} phrase */
const phraseText = (phrase) => t(`phrase-${phrase}`);

/** It is a sheet, so a tap beside it only closes it, and a second tap reaches nothing under it.
 * @param {Session} session */
export function openTray(session) {
  /** @param {{emoji: string} | {phrase: string}} what */
  const say = (what) => {
    // Whoever lifted a shared device's cover is the one holding it.
    const seat = session.own.peek?.by === "cover" ? session.own.peek.seat : undefined;
    session.send({ type: "react", ...what, seat });
    closeSheet();
  };
  openSheet(
    t("play-talk"),
    () => html`<div class="tray">
      <div class="tray-emoji">
        ${EMOJI.map(
          (emoji) => html`<button aria-label=${reactionName(emoji)} ?disabled=${!session.live}
            @click=${() => say({ emoji })}>${emoji}</button>`,
        )}
      </div>
      <div class="tray-phrases">
        ${PHRASES.map(
          (phrase) => html`<button ?disabled=${!session.live}
            @click=${() => say({ phrase })}>${phraseText(phrase)}</button>`,
        )}
      </div>
    </div>`,
  );
  document.getElementById("sheet-title")?.classList.add("unseen");
}

/** When each sender was last read out. @type {Map<string, number>} */
const announcedAt = new Map();

/** What a phrase shows on its sender's seat. @type {Record<string, string>} */
const PHRASE_EMOJI = {
  doubt: "🤥",
  trust_me: "🔥",
  hurry: "🤔",
  nice_bluff: "👏",
  good_game: "👏",
  again: "🔥",
};

/** A sender's new reaction replaces their last, so nobody can fill the screen or the reader's ears.
 * @param {Session} session @param {Reaction} reaction */
export function showReaction(session, { emoji: sent, seat, phrase, seats = [] }) {
  const emoji = sent ?? PHRASE_EMOJI[phrase ?? ""] ?? "💬";
  const ids = seat === null ? seats : [seat];
  const senders = session.state?.seats.filter(({ id }) => ids.includes(id)) ?? [];
  const names = senders.map(({ name }) => isolate(name));
  const name =
    new Intl.ListFormat(language(), { type: "disjunction" }).format(names) || t("play-someone");
  const sender = ids.join();
  // A newer server may know a phrase that this page does not.
  const words = phrase && hasMessage(`phrase-${phrase}`) ? phraseText(phrase) : "";
  const place = document.querySelector(`[data-seat="${seat}"]`);
  if (place) showOnSeat(sender, emoji, place);
  if (words || !place) showRemark(sender, name, words || emoji, senders[0]?.colour);

  const now = performance.now();
  const kind = `${sender} ${Boolean(words)}`;
  if (now - (announcedAt.get(kind) ?? -Infinity) < ANNOUNCE_EVERY_MS) return;
  announcedAt.set(kind, now);
  announce(t("play-reacted", { name, reaction: words || reactionName(emoji) }));
}

/** @param {Element} parent @param {string} kind @param {string} sender @param {number} ms */
function replaceLast(parent, kind, sender, ms) {
  parent.querySelector(`.${kind}[data-sender="${sender}"]`)?.remove();
  const element = Object.assign(document.createElement("span"), { className: kind });
  element.dataset.sender = sender;
  element.setAttribute("aria-hidden", "true");
  parent.append(element);
  setTimeout(() => element.remove(), ms);
  return element;
}

/** @param {string} sender @param {string} emoji @param {Element} place */
function showOnSeat(sender, emoji, place) {
  const bubble = replaceLast(document.body, "reaction", sender, EMOJI_MS);
  bubble.textContent = emoji;
  // Left behind by a change of screen, it could lie over a button.
  const follow = () => {
    if (!place.isConnected || !bubble.isConnected) return bubble.remove();
    const { x, y, width, height } = place.getBoundingClientRect();
    bubble.style.left = `${x + width / 2}px`;
    bubble.style.top = `${y + height / 2}px`;
    bubble.style.fontSize = `max(1.4rem, ${Math.min(width, height) / 2}px)`;
    requestAnimationFrame(follow);
  };
  follow();
}

const remarks = Object.assign(document.createElement("div"), { className: "remarks" });
document.body.append(remarks);

/** @param {string} sender @param {string} name @param {string} words @param {number} [colour] */
function showRemark(sender, name, words, colour) {
  const remark = replaceLast(remarks, "remark", sender, REMARK_MS);
  if (colour !== undefined) remark.dataset.colour = String(colour);
  render(html`<small>${name}</small><b>${words}</b>`, remark);
  while (remarks.children.length > MOST_REMARKS) remarks.children[0].remove();
}
