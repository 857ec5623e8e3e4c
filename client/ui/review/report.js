// One player's game: their accuracy, their costliest decisions, their habits and their luck.

import { directionOf } from "../../model/names.js";
import {
  costliest,
  decisionAt,
  momentsOf,
  readerOf,
  reasonWithoutAnswer,
  story,
} from "../../model/review/decisions.js";
import { nextTime } from "../../model/review/next-time.js";
import { speaker } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../parts/art.js";
import { comparison, explanation, gradeBadge } from "./judgement.js";

/** @import { Decision, Habit, Moment, PlayerReview } from "../../generated/protocol.js" */
/** @import { Analysed } from "../../model/rooms.js" */

/**
 * `you` is the one seat that this browser played, if there is one. `shown` holds the decisions
 * whose answer the reader has tried for or asked for.
 * @typedef {{seat: number, you: number | undefined, shown: Set<Decision>,
 *   pick: (seat: number) => void, reveal: (moment: Moment) => void,
 *   tryAgain: (moment: Moment) => void, jumpTo: (moment: Moment) => void}} Reader
 */

const GRADES = /** @type {const} */ (["good", "doubtful", "blunder"]);

/** @param {Analysed} game @param {Reader} reader */
export function report(game, reader) {
  const player = game.review.players.find(({ seat }) => seat === reader.seat);
  if (!player) return nothing;
  const worst = costliest(game.review, player.seat);
  const none = player.accuracy === null ? t("review-no-moves") : t("review-no-slips");
  return html`${accuracy(game, player, reader)}
    <section class="costliest">
      <h2>${t("review-costliest")}</h2>
      ${worst.length ? html`<ol>${worst.map((moment) => slip(game, moment, reader))}</ol>` : html`<p class="card">${none}</p>`}
    </section>
    <section class="traits">
      ${player.habits.map((each) => habit(game, player, each))}${luck(player)}
    </section>`;
}

/** @param {Analysed} game @param {PlayerReview} player @param {Reader} reader */
function accuracy({ record, review }, player, { you, pick }) {
  const grades = momentsOf(review, player.seat).map((moment) => decisionAt(review, moment).grade);
  const { name: chosen = "", place } = record.seats.find(({ id }) => id === player.seat) ?? {};
  const tip = you === player.seat && (place ?? 1) > 1 ? nextTime(review, you) : [];
  const picker = html`<label>${t("review-whose")}
    <select dir=${directionOf(chosen)} @change=${(/** @type {{target: HTMLSelectElement}} */ event) => pick(Number(event.target.value))}>
      ${record.seats.map(({ id, name }) => html`<option dir="auto" value=${id} ?selected=${id === player.seat}>${name}</option>`)}
    </select>
  </label>`;
  return html`<section class="card accuracy">
    ${you === undefined ? picker : nothing}
    <p class="score" .style=${`--score: ${player.accuracy ?? 0}%`}><b>${player.accuracy ?? t("review-none")}</b></p>
    <div>
      <h2>${t("review-accuracy", { you: you === player.seat })}</h2>
      <ul class="row">
        ${GRADES.map((grade) => html`<li data-grade=${grade}>${t(`grade-count-${grade}`, { count: grades.filter((each) => each === grade).length })}</li>`)}
      </ul>
      <p class="hint">${t("review-accuracy-hint")}</p>
    </div>
    ${tip.length ? html`<p class="next-time"><b>${tip[0]}</b> ${tip[1] ?? nothing}</p>` : nothing}
  </section>`;
}

/** @param {Analysed} game @param {Moment} moment @param {Reader} reader */
function slip(game, moment, { you, shown, reveal, tryAgain, jumpTo }) {
  const decision = decisionAt(game.review, moment);
  const open = shown.has(decision);
  const round = moment.round + 1;
  return html`<li class="card slip">
    <p class="row">${gradeBadge(decision.grade)}<span class="hint">${t("play-round", { round })}</span></p>
    <h3>${story(game, moment, speaker(game.record.seats, you))}</h3>
    ${open ? explanation(decision, game.record) : html`<p>${reasonWithoutAnswer(decision)}</p>${comparison(decision, game.record.rules, false)}`}
    <div class="row">
      <button class="button primary" @click=${() => tryAgain(moment)}>${icon("again")}${t("review-try")}</button>
      <button class="link" @click=${() => (open ? jumpTo : reveal)(moment)}>${open ? t("review-see", { round }) : t("review-show-answer")}</button>
    </div>
  </li>`;
}

/** @param {Analysed} game @param {PlayerReview} player @param {Habit} found */
function habit({ record }, { seat }, found) {
  const level = found.kind === "never_bluffs" && readerOf(record, seat);
  return html`<div class="card habit">
    <h2>${t(`habit-name-${found.kind}`)}</h2>
    <p>${t(`habit-${found.kind}`, found)} ${level ? t("review-habit-used", { level: t(`level-${level}`) }) : nothing}</p>
  </div>`;
}

/** @param {PlayerReview} player */
const luck = ({ luck }) =>
  html`<div class="card luck">
    <h2>${t("review-luck")}</h2>
    <p>${t("review-showdowns", luck)} ${luck.showdowns ? t("review-luck-split", luck) : nothing}</p>
    <p class="hint">${t("review-luck-hint")}</p>
  </div>`;
