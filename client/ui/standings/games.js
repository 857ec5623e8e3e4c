// A night's games, each leading to its review while that is kept.

import { dayOf, outcomeOf, timeOf } from "../../model/standings/board.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { redraw } from "../screen.js";
import { question } from "./question.js";

/** @import { Standings } from "../../generated/protocol.js" */
/** @import { Result } from "../../model/standings/board.js" */
/** @import { StandingsNavigator } from "./navigator.js" */

/** @param {() => void} onClick */
export const moreButton = (onClick) =>
  html`<button class="link" @click=${onClick}>${icon("down")}${t("standings-more")}</button>`;

/** @param {StandingsNavigator} nav @returns {(night: Standings) => unknown} */
export function gameList(nav) {
  let pages = 1;
  const showMore = () => {
    pages += 1;
    redraw();
  };
  return (night) => {
    const reading = nav.archive.results(night.number, pages);
    const { value, more } = reading;
    if (!value?.length) return reading.problem ? nav.status(reading) : nothing;
    return html`<h3>${t("standings-games-title")}</h3>
      ${nav.session.state.you.organiser ? wholeNight(nav, night, value) : nothing}
      <ol class="ledger">${value.map((result) => game(nav, result))}</ol>
      ${nav.status(reading)}${more ? moreButton(showMore) : nothing}`;
  };
}

/** @param {StandingsNavigator} nav @param {Standings} night @param {Result[]} results */
function wholeNight(nav, { number, games, started_at }, results) {
  const { session, archive } = nav;
  const label = (/** @type {boolean} */ struck) =>
    struck ? t("standings-strike-night") : t("standings-put-back-night");
  const page = (/** @type {boolean} */ struck) => () => {
    const day = { day: dayOf(started_at ?? results[0].at) };
    const text = struck
      ? t("standings-strike-night-sure", day)
      : t("standings-put-back-night-sure", day);
    const yes = struck ? t("standings-strike") : t("standings-put-back");
    const asked = nav.page;
    return question(nav, text, yes, struck, async () => {
      await session.submit({ type: "strike_night", night: number, struck });
      if (nav.page === asked) nav.back();
      archive.refresh();
    });
  };
  const button = (/** @type {boolean} */ struck) =>
    html`<button class="link ${struck ? "warning" : ""}" ?disabled=${!session.live}
      @click=${() => nav.open(page(struck))}>${label(struck)}</button>`;
  return html`<div class="whole-night">
    ${games ? button(true) : nothing}${results.some(({ struck }) => struck) ? button(false) : nothing}
  </div>`;
}

/** @param {StandingsNavigator} nav @param {Result} result */
function game(nav, result) {
  const { code, state } = nav.session;
  const { game: number, at, struck, solo, recorded } = result;
  const { won, rest } = outcomeOf(result);
  return html`<li class="past-game ${struck ? "struck" : ""}">
    <p>
      <small>${t("standings-game-at", { number, time: timeOf(at) })}</small>
      <b>${won}</b>
      <small>${struck ? t("standings-struck") : rest}</small>
      ${solo ? html`<small>${t("standings-solo")}</small>` : nothing}
    </p>
    <div>
      ${recorded ? html`<a class="link" href="review/${code}/${number}" aria-label=${t("standings-review", { number })}>${t("result-review")}</a>` : nothing}
      ${state.you.organiser && (struck || !solo) ? strikeButton(nav, result) : nothing}
    </div>
  </li>`;
}

/** @param {StandingsNavigator} nav @param {Result} result */
function strikeButton({ session, archive }, { game: number, struck }) {
  const strike = async () => {
    if (await session.send({ type: "strike_game", game: number, struck: !struck }))
      archive.refresh();
  };
  const label = struck
    ? t("standings-put-back-game", { number })
    : t("standings-strike-game", { number });
  return html`<button class="link ${struck ? "" : "warning"}" aria-label=${label}
    ?disabled=${!session.live} @click=${strike}>${struck ? t("standings-put-back") : t("standings-strike")}</button>`;
}
