// What this browser remembers: preferences, and a token for each room.

/** @import { Level, Rules } from "./types.js" */

/**
 * @typedef {{token: string, at: number, tv?: boolean, shared?: boolean, notice?: number,
 *   played?: number, removed?: boolean}} Visit
 * @typedef {{name: string, muted: boolean, hideDice: boolean, address: string,
 *   setup: {level: Level, players: number, rules: Rules, names: string[], bots: number}}} Saved
 */

const PREFIX = "liars-dice:";
/** Stands in where the browser refuses storage. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @type {<K extends keyof Saved>(key: K) => Saved[K] | null} */
export const recall = read;

/** @type {<K extends keyof Saved>(key: K, value: Saved[K]) => void} */
export const remember = write;

/** @param {string} code @returns {Visit | null} */
export const visitTo = (code) => read(`room:${code}`);

/** @param {string} code @param {Partial<Visit>} changes */
export function noteVisit(code, changes) {
  write(`room:${code}`, { ...visitTo(code), ...changes, at: Date.now() });
}

/** @param {string} code */
export const forgetRoom = (code) => write(`room:${code}`, null);

/** The codes of the rooms that this browser can go back to, newest first. */
export function visitedRooms() {
  try {
    const start = `${PREFIX}room:`;
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length))
      .filter((code) => !visitTo(code)?.removed)
      .sort((a, b) => (visitTo(b)?.at ?? 0) - (visitTo(a)?.at ?? 0));
  } catch {
    return [];
  }
}
