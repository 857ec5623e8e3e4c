// Every sound, synthesized: there are no recordings to load.

import { recall } from "../../model/preferences.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a tap or a key, and suspend it again when a phone sleeps.
// The window hears a tap last, so the tap that turns sound on unlocks it too.
for (const event of ["click", "keydown"]) addEventListener(event, unlock);
// A guest may have tapped before this file came.
if (navigator.userActivation?.hasBeenActive) unlock();

function unlock() {
  const muted = recall("muted");
  // An iPhone on silent plays only "playback", which also stops any music. So that is kept for
  // a player who has turned the game's sound on by hand.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = muted === false ? "playback" : "ambient";
  if (muted) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {number} at @param {number} pitch @param {number} length @param {number} volume
 * @param {OscillatorType} type */
function note(at, pitch, length, volume = 0.2, type = "triangle", slide = 1) {
  if (!audio) return;
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, { type });
  tone.frequency.setValueAtTime(pitch, start);
  tone.frequency.exponentialRampToValueAtTime(pitch * slide, start + length);
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.003);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {number} at */
const thump = (at) => note(at, 190, 0.2, 0.6, "sine", 0.3);

const SOUNDS = {
  shake() {
    for (let click = 0; click < 24; click++) {
      const at = Math.floor(click / 6) * 0.17 + Math.random() * 0.1;
      note(at, 1300 + Math.random() * 1900, 0.025, 0.12, "square", 0.6);
    }
    thump(0.78);
  },
  bid() {
    note(0, 620, 0.07, 0.3, "triangle", 0.6);
  },
  call() {
    thump(0);
    for (const pitch of [196, 233, 277]) note(0.02, pitch, 0.7, 0.09, "sawtooth", 0.94);
  },
  turn() {
    note(0.12, 784, 0.35);
    note(0.26, 1175, 0.6);
  },
  /** It rises as the tally nears the bid. @param {number} share */
  lift(share) {
    note(0, 260, 0.05, 0.25, "square", 0.5);
    note(0.1, 440 * 2 ** share, 0.16, 0.18);
  },
  heartbeat() {
    for (const at of [0.25, 0.42]) note(at, 130, 0.14, 0.5, "sine", 0.5);
  },
  stamp() {
    thump(0.2);
    note(0.2, 900, 0.06, 0.2, "square", 0.3);
  },
  won() {
    SOUNDS.stamp();
    for (const [step, pitch] of [659, 831, 988].entries()) note(0.35 + step * 0.08, pitch, 0.4);
  },
  lost() {
    SOUNDS.stamp();
    note(0.35, 233, 0.25, 0.12, "sawtooth", 0.94);
    note(0.62, 196, 0.7, 0.12, "sawtooth", 0.75);
  },
  gong() {
    for (const pitch of [110, 163, 271, 397]) note(0.9, pitch, 1.8, 0.14, "sine");
  },
  over() {
    note(0, 392, 0.3);
    note(0.2, 523, 0.7);
  },
  win() {
    for (const [step, pitch] of [523, 659, 784, 1047].entries()) note(step * 0.12, pitch, 0.7);
  },
};

/** @param {keyof typeof SOUNDS} name */
export function play(name, share = 0) {
  if (audio?.state === "running" && !recall("muted")) SOUNDS[name](share);
}

/** @param {number[]} pattern */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
