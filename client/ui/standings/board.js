// The pieces of the standings that the sheet and the TV share: the table and the titles.

import { againstPar, figure, namesOf } from "../../model/standings/board.js";
import { attributesOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cup, portrait } from "../parts/art.js";
import { nameAmong } from "../parts/name.js";

/** @import { Line, Title } from "../../model/standings/board.js" */

/** Past this many characters, a narrow phone sets a line's figures under its name. */
const ROOMY_LINE = 20;

/** A flame, a magnifying glass, a mask, a diamond and a key. */
const MEDALS = {
  streak: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 2-5 1 2 3 2-1-6 2-10z",
  lie_detector: "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10l2 2 4-4",
  bluffer: "M4 4q8 3 16 0v8c0 6-4 9-8 9s-8-3-8-9zM8 10h1.5M14.5 10H16M8.5 15q4 3 7-1",
  flawless: "M7 4h10l5 6-10 11L2 10zM2 10h20M10 4l-2 6 4 11 4-11-2-6",
  comeback: "M8 11a5 5 0 1 0 .1 0M12 12l9-9M17 7l3 3M20 4l2 2",
};

/** @param {Title} title */
const medal = ({ kind }, labelled = false) =>
  html`<i class="medal" data-kind=${kind} role=${labelled ? "img" : nothing}
    aria-label=${labelled ? t(`honour-${kind}`) : nothing} title=${t(`honour-${kind}`)}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${MEDALS[kind]} /></svg>
  </i>`;

/** @param {Pick<Line, "bot" | "character" | "colour" | "emblem">} player */
export const avatar = ({ bot, character, colour, emblem }) =>
  bot ? portrait(character) : cup(colour, emblem);

/** @param {Line} line @param {Line[]} lines */
const nameOf = (line, lines) =>
  html`${avatar(line)}<span class="named">${nameAmong(line.name, lines)}${
    line.titles.length
      ? html`<span class="medals">${line.titles.map((title) => medal(title, true))}</span>`
      : nothing
  }</span>`;

/** Its rows are grids, and some browsers then forget that it is a table unless told.
 * @param {Line[]} lines @param {string} [reader] @param {(line: Line) => void} [onPick] */
export function leagueTable(lines, reader, onPick) {
  const longest = (/** @type {(line: Line) => string} */ text) =>
    Math.max(...lines.map((line) => text(line).length));
  const digits = {
    games: longest(({ games }) => figure(games)),
    wins: longest(({ wins }) => figure(wins)),
    // Arabic puts a direction mark before the sign, which takes no room.
    par: longest(({ above_par }) => againstPar(above_par).replace(/\p{Cf}/gu, "")),
  };
  const widths = Object.entries(digits).map(([column, count]) => `--${column}: ${count}`);
  const roomForName = ROOMY_LINE - digits.games - digits.wins - digits.par;
  const row = (/** @type {Line} */ line) => {
    const { name, bot, rank, games, wins, above_par } = line;
    return html`<tr role="row" class="${!bot && name === reader ? "own" : ""} ${name.length > roomForName ? "lengthy" : ""}"
      data-rank=${wins ? rank : nothing}>
      <th role="rowheader" scope="row">
        <b class="position-mark">${figure(rank)}</b>
        ${
          onPick
            ? html`<button class="entrant" data-name=${name} @click=${() => onPick(line)}>${nameOf(line, lines)}</button>`
            : html`<span class="entrant">${nameOf(line, lines)}</span>`
        }
      </th>
      <td role="cell" data-label=${t("standings-games")}>${figure(games)}</td>
      <td role="cell" data-label=${t("standings-wins")} class="won">${figure(wins)}</td>
      <td role="cell" data-label=${t("standings-par")} data-side=${Math.sign(above_par)}>${againstPar(above_par)}</td>
    </tr>`;
  };
  const columns = [
    t("standings-player"),
    t("standings-games"),
    t("standings-wins"),
    t("standings-par"),
  ];
  return html`<table class="league" role="table" aria-label=${t("standings-title")} .style=${widths.join(";")}>
    <thead role="rowgroup">
      <tr role="row">${columns.map((column) => html`<th role="columnheader" scope="col">${column}</th>`)}</tr>
    </thead>
    <tbody role="rowgroup">${lines.map(row)}</tbody>
  </table>`;
}

/** With no `lines`, the holders go unnamed. @param {Title[]} titles @param {Line[]} [lines] */
export const honours = (titles, lines) =>
  html`<ul class="honours" aria-label=${t("standings-titles")}>
    ${titles.map(
      (title) => html`<li data-kind=${title.kind}>
        ${medal(title)}
        <p>
          <b>${t(`honour-${title.kind}`)}</b>
          ${lines ? html`<strong dir=${title.players.length > 1 ? nothing : "auto"}>${namesOf(title.players.map((index) => lines[index].name)).names}</strong>` : nothing}
          <small>${attributesOf(`honour-${title.kind}`, { count: title.count }).feat}</small>
        </p>
      </li>`,
    )}
  </ul>`;
