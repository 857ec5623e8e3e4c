// Learn to play: the real table and bid panel, with a coach between them.

import { DEFAULT_RULES } from "../generated/game.js";
import { chosenBid } from "../model/bidding.js";
import { Lesson } from "../model/lesson/lesson.js";
import { speakerFor, verdict } from "../model/narration.js";
import { recall, remember } from "../model/preferences.js";
import { explain } from "../model/refusals.js";
import { createRoom } from "../model/rooms.js";
import { Session } from "../model/session.js";
import { saveSetup } from "../model/setup.js";
import { t } from "../model/words.js";
import { languageButton } from "../ui/language.js";
import { icon } from "../ui/parts/art.js";
import { verdictText } from "../ui/parts/round.js";
import { reducedMotion } from "../ui/room/cues.js";
import { pressKey } from "../ui/room/keys.js";
import { play } from "../ui/room/sound.js";
import { announce, go, redraw, setTitle, show, toast } from "../ui/screen.js";
import { actionPanel, panel } from "../ui/table/action-panel.js";
import { bidLog } from "../ui/table/bid-log.js";
import { handView } from "../ui/table/bidding.js";
import { table } from "../ui/table/table.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Playing } from "../model/session.js" */
/** @import { Prompt } from "../model/lesson/lesson.js" */

let starting = false;
let lastSaid = "";

/** @returns {() => void} closes the lesson */
export function openLesson() {
  const lesson = new Lesson();
  const ignore = () => {};
  const observer = {
    onChange: redraw,
    onState: () => showState(session, lesson),
    onRevealStep: play,
    reducedMotion: () => reducedMotion.matches,
    onTrouble: ignore,
    onRefusal: ignore,
    onReaction: ignore,
    onBuild: ignore,
  };
  const session = /** @type {Playing} */ (
    new Session("", false, observer, (listener) => lesson.connect(listener))
  );
  lastSaid = "";
  remember("learned", true);
  setTitle(() => t("home-learn"));
  addEventListener("keydown", pressKey);
  lesson.show();
  return () => {
    removeEventListener("keydown", pressKey);
    session.close();
    show(() => nothing);
  };
}

/** @param {Playing} session @param {Lesson} lesson */
function showState(session, lesson) {
  const { game, rules } = session.state;
  const { reveal } = game;
  const bid = game.bids.at(-1);
  const who = speakerFor(session);
  if (reveal) announce(Object.values(verdict({ ...game, reveal }, rules, who)).join(" "));
  else if (bid) announce(t("play-bids", { ...who(bid.seat), ...bid }));
  play(reveal ? "call" : bid ? "bid" : "shake");
  show(() => lessonView(session, lesson));
}

async function playEasy() {
  if (starting) return;
  starting = true;
  try {
    const code = await createRoom(DEFAULT_RULES, [
      { type: "sit", name: recall("name") || t("setup-anonymous") },
      { type: "add_bot", level: "easy" },
      { type: "set_table", show_odds: true, hints: true },
      { type: "start" },
    ]);
    if (!recall("setup")) saveSetup({ level: "easy", players: 2, odds: true });
    go(`r/${code}`);
  } catch (error) {
    toast(explain(error));
  } finally {
    starting = false;
  }
}

/** Speaks a new prompt, and rings the control that it names. @param {Prompt} prompt
 * @param {number} mistakes */
function point({ line, key }, mistakes) {
  if (lastSaid !== `${mistakes} ${line}`) announce(line);
  lastSaid = `${mistakes} ${line}`;
  for (const control of document.querySelectorAll("[data-keys]")) {
    const keys = control.getAttribute("data-keys")?.split(" ") ?? [];
    control.toggleAttribute("data-pointed", keys.includes(key ?? ""));
  }
}

/** @param {Playing} session @param {Lesson} lesson */
function lessonView(session, lesson) {
  const { legal, pace } = session;
  const chosen = legal ? chosenBid(session, legal) : undefined;
  const prompt = pace.settled ? lesson.prompt(chosen) : { line: t("learn-counting") };
  queueMicrotask(() => point(prompt, lesson.mistakes));
  return html`<div class="room playing lesson">
    <header class="bar">
      <a class="icon-button" href="./" aria-label=${t("menu-home")} title=${t("menu-home")}>${icon("back")}</a>
      <h1>${t("home-learn")}</h1>
      ${languageButton()}
      <button class="link" @click=${playEasy}>${t("learn-skip")}</button>
    </header>
    <main class="play">
      ${table(session)}${bidLog(session)}
      <section class="coach" aria-label=${t("learn-coach")}>
        <p data-beat=${lesson.mistakes % 2}>${prompt.line}</p>
        <progress aria-label=${t("learn-progress")} value=${lesson.progress}></progress>
      </section>
      ${controls(session, lesson, prompt.line)}
    </main>
  </div>`;
}

/** @param {Playing} session @param {Lesson} lesson @param {string} line the coach's */
function controls(session, lesson, line) {
  const { game, phase, rules } = session.state;
  const { reveal } = game;
  if (phase === "over" && reveal && session.pace.settled) {
    return panel(
      "reveal",
      html`${verdictText({ ...game, reveal }, rules, speakerFor(session))}
        <p class="hint">${t("learn-play-hint")}</p>
        <div class="actions">
          <button class="button primary" data-keys="enter" @click=${playEasy}>${t("learn-play")}</button>
        </div>`,
    );
  }
  if (!lesson.reading) return actionPanel(session);
  const readOn = () => {
    lesson.readOn();
    redraw();
  };
  return panel(
    "reading",
    html`${handView(session, game.bids.at(-1))}
      <div class="actions">
        <button class="button primary" data-keys="enter" data-meaning=${line}
          @click=${readOn}>${t("learn-next")}</button>
      </div>`,
  );
}
