// A showdown in sound, vibration and spoken lines. Each comes with its step, and none ahead of it.

import { callText, speakerFor, verdict } from "../../model/table/narration.js";
import { countAfter } from "../../model/table/showdown.js";
import { celebrates, resultLines } from "../../model/table/winners.js";
import { announce } from "../toasts.js";
import { callerOf, moodOf, tenseSeat } from "./reveal.js";
import { buzz, play } from "./sound.js";

/** @import { Position } from "../../model/table/position.js" */
/** @import { Step } from "../../model/table/reveal-pace.js" */

/** @param {Position} position */
export function cueCall(position) {
  const { game, rules, pace } = position;
  const [caller, bid] = [callerOf(position), game.bids.at(-1)];
  if (caller === null || !bid || (pace.witnessed && !pace.calling)) return;
  announce(callText(game.reveal ?? { call: "liar", caller, bid }, rules, speakerFor(position)));
  if (pace.calling) play("call");
  else tellVerdict(position);
}

/** @param {Position} position */
export function tellVerdict(position) {
  const { game, rules } = position;
  const { reveal } = game;
  if (!reveal) return;
  const { count, outcome } = verdict({ ...game, reveal }, rules, speakerFor(position));
  announce(`${count} ${outcome}`);
  if (game.winners.length) announce(Object.values(resultLines(position)).join(" ").trim());
}

/** @param {Position} position @param {Step} step */
export function cueStep(position, step) {
  const { game, seats, pace } = position;
  const { reveal } = game;
  if (!reveal) return;
  if (step === "lift") {
    const { found } = countAfter({ ...game, reveal }, pace.lifted);
    play("lift", Math.min(1, found.length / reveal.bid.count));
  }
  if (tenseSeat(position) !== undefined) play("heartbeat");
  if (step === "win") play(celebrates(position) ? "win" : "over");
  if (step !== "verdict") return;
  tellVerdict(position);
  const mood = moodOf(position);
  play(mood || "stamp");
  if (mood) buzz(mood === "won" ? [40, 50, 40] : [320]);
  const out = seats.some(({ id, dice }) => !dice && reveal.cups.some(({ seat }) => seat === id));
  if (out || game.winners.length) play("gong");
}
