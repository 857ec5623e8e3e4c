// One of the daily five, on the table: the question, and then the answer with the coach's reason.

import { PUZZLES } from "../../model/daily/days.js";
import { standingBid } from "../../model/daily/sitting.js";
import { giveaway } from "../../model/daily/telling.js";
import { speakerFor } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html } from "../../vendor/lit-html.js";
import { workings } from "../coach/working.js";
import { openSheet, redraw } from "../screen.js";
import { panel } from "../table/action-panel.js";
import { bidLog, openBids } from "../table/bid-log.js";
import { handView } from "../table/bidding.js";
import { guessButtons } from "../table/guessing.js";
import { cueCall, cueStep } from "../table/showdown-cues.js";
import { play } from "../table/sound.js";
import { table } from "../table/table.js";
import { announce } from "../toasts.js";

/** @import { Sitting } from "../../model/daily/sitting.js" */
/** @import { Callbacks } from "../../model/table/position.js" */
/** @import { Step } from "../../model/table/reveal-pace.js" */

/** @param {Sitting} sitting */
const outcome = ({ wasRight, puzzle }) => t("daily-outcome", { right: wasRight, lie: puzzle.lie });

/** Reads out the bids and the hand, which are on the table all at once. @param {Sitting} sitting */
export function cuePuzzle({ position }) {
  const who = speakerFor(position);
  const bids = position.game.bids.map((bid) => t("play-bids", { ...who(bid.seat), ...bid }));
  announce([...bids, t("guess-question")].join(" "));
  play("shake");
}

/** The table's own verdict would tell of a lost die. @param {Sitting} sitting @param {Step} step */
export function cueShowdown(sitting, step) {
  if (step !== "verdict") return cueStep(sitting.position, step);
  announce(`${outcome(sitting)} ${giveaway(sitting.puzzle)}`);
  play(sitting.wasRight ? "won" : "lost");
}

/** @param {Sitting} sitting @returns {Callbacks} */
const callbacksOf = (sitting) => ({
  select() {},
  move() {},
  guess(_, lie) {
    sitting.answer(lie);
    if (sitting.pace.calling) cueCall(sitting.position);
    redraw();
  },
  flipDice() {
    sitting.diceHidden = !sitting.diceHidden;
    redraw();
  },
  nextRound() {
    sitting.next();
    if (!sitting.finished) cuePuzzle(sitting);
    redraw();
    // With large text the table is far above this button.
    scrollTo(0, 0);
  },
  skip: () => sitting.pace.settle(),
  showBids: () => openBids(() => sitting.position),
});

/** @param {Sitting} sitting */
export function puzzleView(sitting) {
  const [{ position }, on] = [sitting, callbacksOf(sitting)];
  const asking = html`<p class="status"><b>${t("guess-question")}</b>${t("play-wild")}</p>
    ${handView(position, on)}${guessButtons(position, on, position.mine[0])}`;
  return html`<main class="play">
    ${table(position, on)}${bidLog(position)}
    ${position.game.reveal ? panel("reveal", answered(sitting, on)) : panel("guess", asking)}
  </main>`;
}

/** @param {Sitting} sitting @param {Callbacks} on */
function answered(sitting, on) {
  if (!sitting.pace.settled) {
    return html`<div class="verdict"><p class="outcome">${t("reveal-counting")}</p></div>
      <div class="actions">
        <button class="button skip" data-keys="enter" @click=${on.skip}>${t("reveal-skip")}</button>
      </div>`;
  }
  const last = sitting.results.length === PUZZLES;
  return html`<div class="verdict">
      <p class="outcome">${outcome(sitting)}</p>
      <p>${giveaway(sitting.puzzle)}</p>
    </div>
    <div class="actions">
      <button class="button" data-keys="w" @click=${() => openWorking(sitting)}>${t("bidding-why")}</button>
      <button class="button primary wide" data-keys="enter" @click=${on.nextRound}>
        <span>${last ? t("daily-see-score") : t("daily-next")}</span>
      </button>
    </div>`;
}

/** @param {Sitting} sitting */
function openWorking({ puzzle, position }) {
  const worked = {
    ...standingBid(puzzle),
    ...puzzle.working,
    chance: puzzle.read,
    own: puzzle.odds,
  };
  openSheet(t("bidding-why"), () => workings([worked], speakerFor(position)));
}
