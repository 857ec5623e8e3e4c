// One player's record in a period: their titles, and how they fare against each rival.

import { againstPar, figure, isSame, linesOf, periodName } from "../../model/standings/board.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { item } from "../parts/controls.js";
import { avatar, honours } from "./board.js";
import { renamePage } from "./rename.js";

/** @import { Standings } from "../../generated/protocol.js" */
/** @import { Reading } from "../../model/standings/archive.js" */
/** @import { Line } from "../../model/standings/board.js" */
/** @import { StandingsNavigator, Subpage } from "./navigator.js" */

/** @param {StandingsNavigator} nav @param {() => Reading<Standings>} read @param {Line} player
 * @returns {Subpage} */
export function playerPage(nav, read, player) {
  const { name } = player;
  const rename = () => nav.open(renamePage(nav, name));
  return () => {
    const standings = read().value;
    const lines = standings ? linesOf(standings) : [];
    const line = lines.find((other) => isSame(other, player));
    const who = { name: isolate(name) };
    if (!standings || !line) return html`<p class="hint">${t("standings-not-listed", who)}</p>`;
    const { games, wins, titles } = line;
    return html`<div class="halves">
      <div>
        <div class="leader-card felt">
          <div class="crowned"><span>${avatar(line)}</span></div>
          <div>
            <p class="eyebrow">${periodName(standings)}</p>
            <h3><bdi>${name}</bdi></h3>
            <p>${t("standings-record", { wins, games })}</p>
            <p class="hint">${t("standings-versus-par", { figure: againstPar(line.above_par) })}</p>
          </div>
        </div>
        ${titles.length ? honours(titles) : nothing}
        ${nav.session.state.you.organiser && !line.bot ? item("sliders", t("standings-rename"), rename) : nothing}
      </div>
      <div>
        <h3>${t("standings-head-to-head")}</h3>
        <p class="hint">${t("standings-head-to-head-hint", who)}</p>
        <ul class="rivals">${line.rivals.map((record) => rivalry(lines[record.player], record))}</ul>
      </div>
    </div>`;
  };
}

/** @param {Line} rival @param {Line["rivals"][number]} record */
const rivalry = (rival, { ahead, behind }) =>
  html`<li>
    <span class="entrant">${avatar(rival)}<bdi>${rival.name}</bdi></span>
    <span class="tug" role="img" aria-label=${t("standings-ahead-behind", { ahead, behind })}>
      <b>${figure(ahead)}</b>
      <span><i .style=${`flex: ${ahead}`}></i><i .style=${`flex: ${behind}`}></i></span>
      <b>${figure(behind)}</b>
    </span>
  </li>`;
