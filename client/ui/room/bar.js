// The top of a room: its bar, and the banners that stay until they are dealt with.

import { recall, remember } from "../../model/preferences.js";
import { savedRoom } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { languageButton } from "../language.js";
import { icon } from "../parts/art.js";
import { banner, iconButton } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { lobbyPart, talkButton } from "./lazy-parts.js";
import { openMenu, openRules } from "./menu.js";

/** @import { Joined } from "../../model/room/session.js" */

/** @param {Joined} session @param {string | null} trouble */
export function banners(session, trouble) {
  const { diceCheck, state } = session;
  const dismiss = () => {
    diceCheck.warning = null;
    redraw();
  };
  const outage = trouble ?? (state.available ? null : t("error-unavailable"));
  const { warning } = diceCheck;
  return html`${outage ? banner(outage, "bad") : nothing}
    ${warning ? banner(t("fair-warning", warning), "bad", { [t("dismiss")]: dismiss }) : nothing}
    ${lobbyPart.code?.requestBanners(session) ?? nothing}`;
}

/** @param {Joined} session @param {{menu?: () => unknown, note?: string}} [own] a tournament's */
export function bar(session, { menu = () => openMenu(session), note } = {}) {
  const { game, seats, phase, table } = session.state;
  const muted = Boolean(recall("muted"));
  const mute = () => {
    remember("muted", !muted);
    redraw();
  };
  const counts =
    game?.reveal?.cups.map(({ faces }) => faces.length) ?? seats.map(({ dice }) => dice);
  const total = counts.reduce((sum, dice) => sum + dice, 0);
  // A watcher gets the language button, as they may have arrived without seeing the lobby's.
  const playing = game && session.mine.length > 0;
  let title = table.club ? html`<bdi class="club-name">${table.club.name}</bdi>` : t("title");
  if (game) title = t("play-heading", { round: game.round, dice: total });
  if (game && phase === "over" && session.pace.resultShown && !table.tournament)
    title = t("result-game", { number: game.number });
  return html`<header class="bar">
    ${iconButton("menu", t("menu-title"), menu)}
    <h1>${title}${note ? html`<small>${note}</small>` : nothing}</h1>
    ${playing && phase !== "over" ? lastReview(session.code) : nothing}
    ${playing || note ? nothing : languageButton()}
    ${game && !session.tv && session.hasAudience ? talkButton(session) : nothing}
    ${iconButton("rules", t("rules-title"), () => openRules(session))}
    ${iconButton(muted ? "muted" : "sound", muted ? t("menu-unmute") : t("menu-mute"), mute)}
  </header>`;
}

/** This link is for a game in play, as the lobby and the result have their own. @param {string} code */
function lastReview(code) {
  const played = savedRoom(code)?.played;
  const label = t("lobby-last-game");
  return played
    ? html`<a class="icon-button last-review" href="review/${code}/${played}" aria-label=${label} title=${label}>${icon("chart")}</a>`
    : nothing;
}
