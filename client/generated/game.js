// Written by ./scripts/generate from the server's types. Do not edit.

/** @import { Level, Rules, Table } from "./protocol.js" */

/** @type {Record<keyof Rules, (string | number)[]>} */
export const OPTIONS = {
  "dice": [
    1,
    2,
    3,
    4,
    5,
    6
  ],
  "ones": [
    "wild",
    "plain",
    "aces",
    "stars",
    "zhai"
  ],
  "exact": [
    "off",
    "spot_on",
    "calza"
  ],
  "palifico": [
    "off",
    "strict",
    "lenient"
  ],
  "raises": [
    "any_face",
    "no_lower_face",
    "count_or_face"
  ],
  "loss": [
    "die",
    "difference",
    "point",
    "race"
  ],
  "points": [
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    10
  ],
  "opens": [
    "loser",
    "winner"
  ]
};

/** @type {Rules} */
export const DEFAULT_RULES = {
  "dice": 5,
  "ones": "wild",
  "exact": "off",
  "palifico": "off",
  "raises": "any_face",
  "loss": "die",
  "points": 3,
  "opens": "loser"
};

/** @type {Record<string, Rules>} */
export const PRESETS = {
  "classic": {
    "dice": 5,
    "ones": "wild",
    "exact": "off",
    "palifico": "off",
    "raises": "any_face",
    "loss": "die",
    "points": 3,
    "opens": "loser"
  },
  "no_wilds": {
    "dice": 5,
    "ones": "plain",
    "exact": "off",
    "palifico": "off",
    "raises": "any_face",
    "loss": "die",
    "points": 3,
    "opens": "loser"
  },
  "spot_on": {
    "dice": 5,
    "ones": "wild",
    "exact": "spot_on",
    "palifico": "off",
    "raises": "any_face",
    "loss": "die",
    "points": 3,
    "opens": "loser"
  },
  "perudo": {
    "dice": 5,
    "ones": "aces",
    "exact": "calza",
    "palifico": "lenient",
    "raises": "any_face",
    "loss": "die",
    "points": 3,
    "opens": "loser"
  },
  "party": {
    "dice": 5,
    "ones": "wild",
    "exact": "off",
    "palifico": "off",
    "raises": "any_face",
    "loss": "race",
    "points": 10,
    "opens": "loser"
  },
  "bluff": {
    "dice": 5,
    "ones": "stars",
    "exact": "off",
    "palifico": "off",
    "raises": "any_face",
    "loss": "difference",
    "points": 3,
    "opens": "winner"
  },
  "chui_niu": {
    "dice": 5,
    "ones": "zhai",
    "exact": "off",
    "palifico": "off",
    "raises": "any_face",
    "loss": "point",
    "points": 3,
    "opens": "loser"
  }
};

/** @type {Level[]} */
export const LEVELS = [
  "easy",
  "medium",
  "hard",
  "expert",
  "master"
];

/** @type {Record<string, string>} */
export const CAST = {
  "pepper": "Pepper",
  "jinx": "Jinx",
  "biscuit": "Biscuit",
  "barnacle": "Barnacle",
  "rusty": "Rusty",
  "domino": "Domino",
  "gizmo": "Gizmo",
  "marbles": "Marbles",
  "pickle": "Pickle",
  "truffle": "Truffle",
  "comet": "Comet",
  "waffles": "Waffles"
};

/** @type {string[]} */
export const EMOJI = [
  "😂",
  "😱",
  "🤔",
  "👏",
  "🔥",
  "🤥"
];

/** @type {string[]} */
export const PHRASES = [
  "doubt",
  "trust_me",
  "hurry",
  "nice_bluff",
  "good_game",
  "again"
];

/** @type {number} */
export const FEWEST_SEATS = 2;

/** @type {number} */
export const MOST_SEATS = 12;

/** @type {number} */
export const CALL_MS = 1100;

/** @type {number} */
export const SHOWDOWN_MS = 2400;

/** @type {number} */
export const SHOWDOWN_MS_A_SEAT = 300;

/** @type {Record<Table["speed"], number>} */
export const SHOWDOWN_BY_SPEED = {
  "relaxed": 1.25,
  "normal": 1.0,
  "fast": 0.6
};

/** @type {number} */
export const LONGEST_NAME = 32;
