// What this browser last chose when it set up a game.

import { DEFAULT_RULES } from "../../generated/game.js";
import { recall, remember } from "../preferences.js";
import { completeRules } from "../rules.js";

/** @import { Rules } from "../../generated/protocol.js" */
/** @import { Saved } from "../preferences.js" */

/** @typedef {keyof Saved["setup"]["dice"]} Mode */

/** @returns {Saved["setup"]} */
export const savedSetup = () => ({
  level: "medium",
  players: 3,
  dice: {},
  names: ["", ""],
  bots: 0,
  odds: false,
  hints: true,
  speed: "normal",
  ...recall("setup"),
  rules: completeRules(recall("setup")?.rules),
});

/** @param {Partial<Saved["setup"]>} changes */
export const saveSetup = (changes) => remember("setup", { ...savedSetup(), ...changes });

/** The command that sets a solo game's table as this player likes it. */
export function soloTable() {
  const { odds, hints, speed } = savedSetup();
  return { type: "set_table", show_odds: odds, hints, speed };
}

/** The ways to play share their rules, but each has its own number of dice. @param {Mode} mode */
export function savedRules(mode) {
  const { rules, dice } = savedSetup();
  // A setup with no `dice` of its own has one number among its rules, for both quick starts.
  const usual = mode === "lobby" ? DEFAULT_RULES.dice : rules.dice;
  return completeRules({ ...rules, dice: dice[mode] ?? usual });
}

/** @param {Mode} mode @param {Partial<Rules>} changes */
export function saveRules(mode, { dice = savedRules(mode).dice, ...changes }) {
  const setup = savedSetup();
  saveSetup({ rules: { ...setup.rules, ...changes }, dice: { ...setup.dice, [mode]: dice } });
}
