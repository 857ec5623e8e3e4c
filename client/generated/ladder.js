// Written by ./scripts/generate from the server's types. Do not edit.

/** @import { Level, Rules, Tell } from "./protocol.js" */

/** @type {{rival: string, level: Level, habit: Tell["trait"], preset: string, others: string[], dice: Rules["dice"]}[]} */
export const RUNGS = [
  {"rival": "gizmo", "level": "easy", "habit": "calls_late", "preset": "classic", "others": [], "dice": 3},
  {"rival": "biscuit", "level": "medium", "habit": "calls_late", "preset": "classic", "others": [], "dice": 3},
  {"rival": "barnacle", "level": "medium", "habit": "bids_low", "preset": "classic", "others": ["gizmo"], "dice": 5},
  {"rival": "jinx", "level": "medium", "habit": "bluffs", "preset": "no_wilds", "others": ["biscuit"], "dice": 5},
  {"rival": "rusty", "level": "hard", "habit": "calls_soon", "preset": "classic", "others": ["gizmo"], "dice": 5},
  {"rival": "waffles", "level": "hard", "habit": "calls_late", "preset": "chui_niu", "others": [], "dice": 5},
  {"rival": "truffle", "level": "hard", "habit": "calls_soon", "preset": "perudo", "others": ["rusty"], "dice": 5},
  {"rival": "pepper", "level": "expert", "habit": "bids_high", "preset": "spot_on", "others": ["waffles"], "dice": 5},
  {"rival": "marbles", "level": "expert", "habit": "calls_late", "preset": "bluff", "others": [], "dice": 5},
  {"rival": "comet", "level": "expert", "habit": "bids_high", "preset": "party", "others": ["jinx", "truffle"], "dice": 5},
  {"rival": "pickle", "level": "expert", "habit": "calls_soon", "preset": "classic", "others": ["rusty", "pepper"], "dice": 5},
  {"rival": "domino", "level": "master", "habit": "bluffs", "preset": "classic", "others": [], "dice": 5},
];
