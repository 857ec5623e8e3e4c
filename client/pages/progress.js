// Progress: the ladder, the record against each, accuracy over time and past games.

import { LEVELS } from "../generated/game.js";
import { clearDays, playedDays, streak } from "../model/daily/days.js";
import { lookUpGames } from "../model/home/my-games.js";
import { clearLadder, hasClimbed } from "../model/ladder/ladder.js";
import { canSave } from "../model/preferences.js";
import {
  clearProgress,
  fetchAccuracy,
  pastGames,
  tallyAgainst,
} from "../model/progress/history.js";
import { explain } from "../model/refusals.js";
import { groupOf, isolate } from "../model/table/narration.js";
import { locale, seriesOf, t } from "../model/words.js";
import { ladderCard } from "../ui/ladder/cards.js";
import { icon } from "../ui/parts/art.js";
import { item } from "../ui/parts/controls.js";
import { pageBar } from "../ui/parts/page-bar.js";
import { askFirst, closeSheet, redraw, setTitle, show } from "../ui/screen.js";
import { toast } from "../ui/toasts.js";
import { html, nothing, svg } from "../vendor/lit-html.js";

/** @import { PastGame } from "../model/progress/history.js" */

const GAMES_CHARTED = 20;
/** Each costs the server a review. */
const MOST_FETCHED = 5;

/** The rooms that the server still has. @type {string[]} */
let rooms = [];

export async function open() {
  setTitle(() => t("page-title", { page: t("progress-title") }));
  show(page);
  if (!pastGames().length) return;
  try {
    rooms = (await lookUpGames()).map(({ code }) => code);
  } catch (error) {
    return toast(explain(error));
  }
  redraw();
  const ungraded = pastGames().filter(
    ({ code, accuracy }) => accuracy === undefined && rooms.includes(code),
  );
  for (const game of ungraded.slice(0, MOST_FETCHED)) await fetchAccuracy(game).then(redraw);
}

function clear() {
  clearProgress();
  clearLadder();
  clearDays();
  closeSheet();
  redraw();
}

function page() {
  const games = pastGames();
  const anything =
    games.length ||
    LEVELS.some((level) => tallyAgainst(level).played) ||
    hasClimbed() ||
    Object.keys(playedDays()).length;
  return html`${pageBar(t("progress-title"), t("back"), "./")}
    <main class="progress">
      <div class="stack">${ladderCard()}</div>
      <div class="stack">
        ${dailyCard()}${levels()}${accuracyChart(games)}
        <section class="card">
          <h2>${t("progress-games")}</h2>
          ${games.length ? html`<ol class="past-games">${games.map(gameRow)}</ol>` : html`<p class="hint">${t("progress-no-games")}</p>`}
        </section>
        <p class="hint">${canSave() ? t("progress-kept") : t("progress-not-kept")}</p>
        ${anything ? item("close", t("progress-clear"), () => askFirst(t("progress-clear"), t("progress-sure"), clear), "warning") : nothing}
      </div>
    </main>`;
}

const dailyCard = () =>
  html`<a class="card daily-link" href="daily">
    ${icon("calendar")}
    <div><h2>${t("home-daily")}</h2><small>${t("progress-streak", { days: streak() })}</small></div>
    ${icon("forward")}
  </a>`;

const levels = () =>
  html`<section class="card">
    <h2>${t("progress-levels")}</h2>
    <ul class="level-records">
      ${LEVELS.map((level) => {
        const tally = tallyAgainst(level);
        return html`<li class=${tally.won ? "beaten" : ""}>
          ${icon(tally.won ? "crown" : "bot")}<b>${t(`level-${level}`)}</b><span>${t("progress-tally", tally)}</span>
        </li>`;
      })}
    </ul>
  </section>`;

/** @param {PastGame[]} games */
function accuracyChart(games) {
  const scores = games
    .flatMap(({ accuracy }) => accuracy ?? [])
    .slice(0, GAMES_CHARTED)
    .reverse();
  if (!scores.length) return nothing;
  const points = scores.map(
    (score, index) => `${((index + 0.5) * 100) / scores.length} ${100 - score}`,
  );
  const mean = Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
  return html`<section class="card">
    <h2>${t("progress-accuracy")}</h2>
    <div class="trend">
      <p aria-hidden="true">${[100, 50, 0].map((mark) => html`<span>${mark}</span>`)}</p>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
        aria-label=${t("progress-scores", { scores: seriesOf(scores) })}>
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <path d="M${points.join("L")}" />
        ${points.map((point) => svg`<path class="dot" d="M${point}h.001" />`)}
      </svg>
    </div>
    <p class="hint">${t("progress-mean", { count: scores.length, mean })}</p>
  </section>`;
}

/** @param {PastGame} game */
function gameRow({ code, number, at, won, rivals, level, accuracy }) {
  const { names } = groupOf(rivals.map((name) => ({ name: isolate(name), you: false })));
  const date = new Date(at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    date,
    level && t(`level-${level}`),
    accuracy != null && t("progress-score", { accuracy }),
  ];
  const text = html`<span>
    <b class=${won ? "beaten" : ""}>${t("progress-game", { won, names })}</b>
    <small>${facts.filter(Boolean).join(" · ")}</small>
  </span>`;
  return html`<li>
    ${rooms.includes(code) ? html`<a href="review/${code}/${number}">${text}${icon("forward")}</a>` : html`<p>${text}</p>`}
  </li>`;
}
