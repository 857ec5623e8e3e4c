// Loads the English words from disk, and builds small states.

import { readdirSync, readFileSync } from "node:fs";
import { POSITIONS, RULES } from "../../client/generated/lesson.js";
import { setLanguage } from "../../client/model/words.js";

const ENGLISH = new URL("../../client/locales/en/", import.meta.url);

export const english = readdirSync(ENGLISH, { recursive: true })
  .filter((name) => name.endsWith(".ftl"))
  .map((name) => readFileSync(new URL(name, ENGLISH), "utf8"))
  .join("\n");

export const speakEnglish = () => setLanguage("en", async () => english);

/** The text without the direction marks round its names. */
export const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

export const cupsOf = (...cups) => cups.map((faces, seat) => ({ seat, faces }));

/** Gives the same whole numbers, each below `limit`, in every run. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** A room's state in which seat 0 is to open the bidding, for a device with these seats. */
export function openingState(ownSeats) {
  const { seats, game, hand } = structuredClone(POSITIONS[0]);
  const table = { paused: false, notices: [] };
  const you = { seats: ownSeats, hand };
  return { phase: "bidding", available: true, rules: RULES, table, seats, game, you };
}

/** Gives the page an empty `localStorage`, and returns what it holds. */
export function emptyStorage() {
  const saved = new Map();
  const value = {
    getItem: (key) => saved.get(key) ?? null,
    setItem: (key, text) => saved.set(key, text),
    removeItem: (key) => saved.delete(key),
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return saved;
}
