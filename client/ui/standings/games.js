// A night's games, each leading to its review while that is kept.

import { outcomeOf, timeOf } from "../../model/standings/board.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { redraw } from "../screen.js";

/** @import { Result } from "../../model/standings/board.js" */
/** @import { Visit } from "./visit.js" */

/** @param {() => void} onClick */
export const moreButton = (onClick) =>
  html`<button class="link" @click=${onClick}>${icon("down")}${t("standings-more")}</button>`;

/** @param {Visit} visit @returns {(night: number) => unknown} */
export function gameList(visit) {
  let pages = 1;
  const showMore = () => {
    pages += 1;
    redraw();
  };
  return (night) => {
    const reading = visit.archive.results(night, pages);
    const { value, more } = reading;
    if (!value?.length) return reading.problem ? visit.status(reading) : nothing;
    return html`<h3>${t("standings-games-title")}</h3>
      <ol class="ledger">${value.map((result) => game(visit, result))}</ol>
      ${visit.status(reading)}${more ? moreButton(showMore) : nothing}`;
  };
}

/** @param {Visit} visit @param {Result} result */
function game(visit, result) {
  const { code, state } = visit.session;
  const { game: number, at, struck, recorded } = result;
  const { won, rest } = outcomeOf(result);
  return html`<li class="past-game ${struck ? "struck" : ""}">
    <p>
      <small>${t("standings-game-at", { number, time: timeOf(at) })}</small>
      <b>${won}</b>
      <small>${struck ? t("standings-struck") : rest}</small>
    </p>
    <div>
      ${recorded ? html`<a class="link" href="review/${code}/${number}" aria-label=${t("standings-review", { number })}>${t("result-review")}</a>` : nothing}
      ${state.you.organiser ? strikeButton(visit, result) : nothing}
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
