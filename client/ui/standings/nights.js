// A club's nights, each leading to its standings and games.

import { dayOf, namesOf } from "../../model/standings/board.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { redraw } from "../screen.js";
import { moreButton } from "./games.js";
import { periodPage } from "./period.js";

/** @import { Nights } from "../../generated/protocol.js" */
/** @import { StandingsNavigator, Subpage } from "./navigator.js" */

/** @param {StandingsNavigator} nav @returns {Subpage} */
export function nightsPage(nav) {
  let pages = 1;
  const showMore = () => {
    pages += 1;
    redraw();
  };
  const night = (/** @type {Nights["nights"][number]} */ { number, ...rest }) =>
    html`<li>
      <button class="past-night" @click=${() => nav.open(periodPage(nav, "night", number))}>
        <span>
          <b>${rest.started_at ? dayOf(rest.started_at) : t("standings-none")}</b>
          <span>${rest.games ? t("standings-night-top", namesOf(rest.leaders)) : t("standings-none")}</span>
          ${rest.games ? html`<small>${t("standings-game-count", rest)}</small>` : nothing}
        </span>
        ${icon("forward")}
      </button>
    </li>`;
  return () => {
    const reading = nav.archive.nights(pages);
    const { value, more } = reading;
    return html`<div class="stack narrow">
      <h3>${t("standings-past-nights")}</h3>
      ${value?.length ? html`<ol class="ledger">${value.map(night)}</ol>` : nothing}
      ${value?.length === 0 && !more ? html`<p class="hint">${t("standings-no-nights")}</p>` : nothing}
      ${nav.status(reading)}${value && more ? moreButton(showMore) : nothing}
    </div>`;
  };
}
