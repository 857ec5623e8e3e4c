// A night's games, each leading to its review while that is kept.

import { dayOf, outcomeOf, timeOf } from "../../model/standings/board.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { redraw } from "../screen.js";
import { question } from "./question.js";

/** @import { Standings } from "../../generated/protocol.js" */
/** @import { Result } from "../../model/standings/board.js" */
/** @import { Visit } from "./visit.js" */

/** @param {() => void} onClick */
export const moreButton = (onClick) =>
  html`<button class="link" @click=${onClick}>${icon("down")}${t("standings-more")}</button>`;

/** @param {Visit} visit @returns {(night: Standings) => unknown} */
export function gameList(visit) {
  let pages = 1;
  const showMore = () => {
    pages += 1;
    redraw();
  };
  return (night) => {
    const reading = visit.archive.results(night.number, pages);
    const { value, more } = reading;
    if (!value?.length) return reading.problem ? visit.status(reading) : nothing;
    return html`<h3>${t("standings-games-title")}</h3>
      ${visit.session.state.you.organiser ? wholeNight(visit, night, value) : nothing}
      <ol class="ledger">${value.map((result) => game(visit, result))}</ol>
      ${visit.status(reading)}${more ? moreButton(showMore) : nothing}`;
  };
}

/** @param {Visit} visit @param {Standings} night @param {Result[]} results */
function wholeNight(visit, { number, games, started_at }, results) {
  const { session, archive } = visit;
  const label = (/** @type {boolean} */ struck) =>
    struck ? t("standings-strike-night") : t("standings-put-back-night");
  const page = (/** @type {boolean} */ struck) => () => {
    const day = { day: dayOf(started_at ?? results[0].at) };
    const text = struck
      ? t("standings-strike-night-sure", day)
      : t("standings-put-back-night-sure", day);
    const yes = struck ? t("standings-strike") : t("standings-put-back");
    const asked = visit.page;
    return question(visit, text, yes, struck, async () => {
      await session.submit({ type: "strike_night", night: number, struck });
      if (visit.page === asked) visit.back();
      archive.refresh();
    });
  };
  const button = (/** @type {boolean} */ struck) =>
    html`<button class="link ${struck ? "warning" : ""}" ?disabled=${!session.live}
      @click=${() => visit.open(page(struck))}>${label(struck)}</button>`;
  return html`<div class="whole-night">
    ${games ? button(true) : nothing}${results.some(({ struck }) => struck) ? button(false) : nothing}
  </div>`;
}

/** @param {Visit} visit @param {Result} result */
function game(visit, result) {
  const { code, state } = visit.session;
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
      ${state.you.organiser && (struck || !solo) ? strikeButton(visit, result) : nothing}
    </div>
  </li>`;
}

/** @param {Visit} visit @param {Result} result */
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
