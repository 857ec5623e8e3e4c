// Between games the TV takes turns between its usual panel and the standings.

import { shortName } from "../../model/names.js";
import { Archive } from "../../model/standings/archive.js";
import { linesOf, periodName } from "../../model/standings/board.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { honours, leagueTable } from "./board.js";

/** @import { Standings } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/room/session.js" */

/** @typedef {"usual" | Standings["period"]} Slide */

const SLIDE_MS = 12_000;
const MOST_LINES = 12;
const MOST_ABOVE_TITLES = 6;

export class Slides {
  /** @type {Slide | undefined} */
  #showing;
  /** @type {Slide[]} */
  #order = [];
  #held = false;
  #timer = 0;
  #session;
  #archive;

  /** @param {Joined} session @param {Slide} [first] otherwise the first standings there are */
  constructor(session, first) {
    this.#session = session;
    this.#archive = new Archive(session.code, redraw);
    this.#showing = first;
  }

  /** Somebody is using what is on show, so it stays. */
  hold() {
    this.#held = true;
  }

  /** The switch, and the standings if it is their turn.
   * @param {string} usual the name of the usual panel */
  draw(usual) {
    const boards = this.#boards();
    if (!boards.length) return { tabs: nothing, board: null };
    /** @type {[Slide, string][]} */
    const slides = boards.map((standings) => [standings.period, periodName(standings)]);
    slides.unshift(["usual", usual]);
    if (this.#held) this.#showing ??= "usual";
    const found = slides.findIndex(([slide]) => slide === this.#showing);
    const index = found < 0 ? 1 : found;
    this.#showing = slides[index][0];
    this.#order = slides.map(([slide]) => slide);
    this.#turnLater();
    const pick = (/** @type {Slide} */ slide) => {
      this.#showing = slide;
      this.hold();
      redraw();
    };
    const { game, table } = this.#session.state;
    // In the lobby, the bar has the club's name already.
    const club = game ? table.club?.name : undefined;
    return {
      tabs: choice(t("tv-showing"), slides, this.#showing, pick, "periods slide-tabs"),
      board: index ? board(boards[index - 1], club) : null,
    };
  }

  /** Only drawing sets the timer, so it stops by itself once the page has moved on. */
  #turnLater() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      if (this.#held) return;
      const index = this.#order.indexOf(this.#showing ?? "usual");
      this.#showing = this.#order[(index + 1) % this.#order.length];
      redraw();
    }, SLIDE_MS);
  }

  /** A season of one night would only repeat that night. @returns {Standings[]} */
  #boards() {
    const { state } = this.#session;
    this.#archive.follow(state);
    const night = this.#archive.standings("night").value;
    if (!night) return [];
    const season = state.table.club && this.#archive.standings("season").value;
    const both = season && season.games !== night.games ? [night, season] : [night];
    return both.filter(({ games }) => games);
  }
}

/** @param {Standings} standings @param {string} [club] */
function board(standings, club) {
  const lines = linesOf(standings);
  const shown = lines.slice(0, MOST_LINES);
  const holders = lines.map((line) => ({ ...line, name: shortName(line.name, lines) }));
  const unlisted = lines.length - shown.length;
  const length = shown.length > MOST_ABOVE_TITLES ? "long" : "short";
  return html`<section class="card tv-standings ${length}" .style=${`--lines: ${shown.length}`}>
    <header>
      <h2><bdi>${club ?? t("standings-title")}</bdi></h2>
      <p class="hint">${t("standings-game-count", standings)}</p>
    </header>
    <div>
      ${leagueTable(shown)}
      ${unlisted ? html`<p class="hint">${t("standings-unlisted", { count: unlisted })}</p>` : nothing}
    </div>
    ${standings.titles.length ? honours(standings.titles, holders) : nothing}
  </section>`;
}
