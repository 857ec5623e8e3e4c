// Learn to play: the real table and bid panel, with a coach between them.

import { CAST } from "../generated/game.js";
import { saveSetup } from "../model/home/setup.js";
import { nextRung } from "../model/ladder/ladder.js";
import { Lesson } from "../model/lesson/lesson.js";
import { recall, remember } from "../model/preferences.js";
import { speakerFor } from "../model/table/narration.js";
import { t } from "../model/words.js";
import { playRung } from "../ui/ladder/start.js";
import { languageButton } from "../ui/language.js";
import { icon } from "../ui/parts/art.js";
import { redraw, setTitle, show } from "../ui/screen.js";
import { actionPanel, panel } from "../ui/table/action-panel.js";
import { bidLog, openBids } from "../ui/table/bid-log.js";
import { handView } from "../ui/table/bidding.js";
import { pressKey } from "../ui/table/keys.js";
import { revealVerdict } from "../ui/table/reveal.js";
import { cueCall, cueStep } from "../ui/table/showdown-cues.js";
import { play } from "../ui/table/sound.js";
import { table } from "../ui/table/table.js";
import { announce } from "../ui/toasts.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Prompt } from "../model/lesson/lesson.js" */
/** @import { Callbacks } from "../model/table/position.js" */

let lastSaid = "";
let lastMistakes = 0;

/** @returns {() => void} closes the lesson */
export function open() {
  /** @type {Lesson} */
  const lesson = new Lesson(
    {
      onChange: redraw,
      onPosition: () => showPosition(lesson),
      onShowdown(step) {
        redraw();
        if (step !== "win") cueStep(lesson.position, step);
      },
    },
    history.state?.lessonAt,
  );
  lastSaid = "";
  remember("learned", true);
  setTitle(() => t("home-learn"));
  addEventListener("keydown", pressKey);
  showPosition(lesson);
  return () => {
    removeEventListener("keydown", pressKey);
    lesson.close();
    show(() => nothing);
  };
}

/** @param {Lesson} lesson */
function showPosition(lesson) {
  const { game } = lesson.position;
  // A reload comes back to this position, and a new visit starts afresh.
  history.replaceState({ ...history.state, lessonAt: lesson.at }, "");
  const { reveal } = game;
  const bid = game.bids.at(-1);
  const who = speakerFor(lesson.position);
  if (!lesson.pace.settled) cueCall(lesson.position);
  else if (bid && !reveal) announce(t("play-bids", { ...who(bid.seat), ...bid }));
  if (!reveal) play(bid ? "bid" : "shake");
  show(() => lessonView(lesson));
}

function playOn() {
  if (!recall("setup")) saveSetup({ level: "easy", players: 2, odds: true });
  playRung(nextRung(), { show_odds: true });
}

/** Speaks a new prompt, and rings the control that it names. @param {Prompt} prompt
 * @param {number} mistakes */
function point({ line, key }, mistakes) {
  if (lastSaid !== `${mistakes} ${line}`) announce(line);
  // With large text the coach is far above the button that was pressed in error.
  if (mistakes > lastMistakes)
    document.querySelector(".coach")?.scrollIntoView({ block: "nearest" });
  lastSaid = `${mistakes} ${line}`;
  lastMistakes = mistakes;
  for (const control of document.querySelectorAll("[data-keys]")) {
    const keys = control.getAttribute("data-keys")?.split(" ") ?? [];
    control.toggleAttribute("data-pointed", keys.includes(key ?? ""));
  }
}

/** @param {Lesson} lesson */
function lessonView(lesson) {
  const { position } = lesson;
  const prompt = lesson.prompt();
  /** @type {Callbacks} */
  const on = {
    select: (changes) => lesson.select(changes),
    move: (move) => lesson.move({ ...move }),
    nextRound: () => lesson.move({ type: "next" }),
    skip: () => lesson.pace.settle(),
    flipDice: () => lesson.flipDice(),
    showBids: () => openBids(() => lesson.position),
  };
  queueMicrotask(() => point(prompt, lesson.mistakes));
  return html`<div class="room playing lesson">
    <header class="bar">
      <a class="icon-button" href="./" aria-label=${t("menu-home")} title=${t("menu-home")}>${icon("back")}</a>
      <h1>${t("home-learn")}</h1>
      ${languageButton()}
      <button class="link" @click=${playOn}>${t("learn-skip")}</button>
    </header>
    <main class="play">
      ${table(position, on)}${bidLog(position)}
      <section class="coach" aria-label=${t("learn-coach")}>
        <p data-beat=${lesson.mistakes % 2}>${prompt.line}</p>
        <progress aria-label=${t("learn-progress")} value=${lesson.progress}></progress>
      </section>
      ${controls(lesson, on, prompt.line)}
    </main>
  </div>`;
}

/** @param {Lesson} lesson @param {Callbacks} on @param {string} line the coach's */
function controls(lesson, on, line) {
  const { position } = lesson;
  const { reveal, winners } = position.game;
  if (winners.length && reveal && position.pace.settled) {
    return panel(
      "reveal",
      html`${revealVerdict(position, reveal)}
        <p class="hint">${t("learn-play-hint")}</p>
        <div class="actions">
          <button class="button primary" data-keys="enter" @click=${playOn}>${t("ladder-play", { name: CAST[nextRung().rival] })}</button>
        </div>`,
    );
  }
  if (!lesson.reading) return actionPanel(position, on);
  return panel(
    "reading",
    html`${handView({ ...position, legal: null }, on)}
      <div class="actions">
        <button class="button primary" data-keys="enter" data-meaning=${line}
          @click=${() => lesson.readOn()}>${t("learn-next")}</button>
      </div>`,
  );
}
