// How long each preset usually lasts. The figures are what scripts/game_lengths.py prints.

import { PRESETS, SHOWDOWN_MS, SHOWDOWN_MS_A_SEAT } from "../generated/game.js";

const SEATS = [2, 4, 8, 12];

/** @type {Record<string, {rounds: number[], moves: number[]}>} */
const USUAL = {
  classic: { rounds: [7, 17, 37, 58], moves: [26, 87, 254, 459] },
  no_wilds: { rounds: [6, 17, 38, 58], moves: [20, 76, 221, 400] },
  spot_on: { rounds: [7, 17, 37, 57], moves: [26, 84, 247, 452] },
  perudo: { rounds: [7, 18, 39, 59], moves: [26, 87, 248, 437] },
  party: { rounds: [11, 10, 11, 11], moves: [49, 61, 94, 111] },
  bluff: { rounds: [6, 11, 17, 21], moves: [21, 50, 105, 155] },
  chui_niu: { rounds: [4, 6, 8, 11], moves: [16, 34, 65, 108] },
};

// These are assumed, for the normal speed: a person moves in 8 s and a bot in 1 s. A showdown takes
// 3 s at two seats and 6 s at twelve, then 4 s to take in, and a race's guess adds 5 s.
const PERSON_S = 8;
const BOT_S = 1;
const VERDICT_S = 4;
const GUESS_S = 5;
/** A longer game is given to the nearest five minutes. */
const LONGEST_EXACT = 15;

/** Follows a straight line between the measured sizes of table.
 * @param {number[]} figures @param {number} seats */
function atSize(figures, seats) {
  const above = SEATS.findIndex((size, index) => index > 0 && size >= seats);
  const below = above - 1;
  const share = (seats - SEATS[below]) / (SEATS[above] - SEATS[below]);
  return figures[below] + share * (figures[above] - figures[below]);
}

/** @param {string} preset @param {number} seats @param {number} bots how many of the seats */
export function usualMinutes(preset, seats, bots) {
  const { rounds, moves } = USUAL[preset];
  const move = (PERSON_S * (seats - bots) + BOT_S * bots) / seats;
  const guess = PRESETS[preset].loss === "race" && seats > 2 ? GUESS_S : 0;
  const showdown = guess + (SHOWDOWN_MS + SHOWDOWN_MS_A_SEAT * seats) / 1000 + VERDICT_S;
  const minutes = (atSize(moves, seats) * move + atSize(rounds, seats) * showdown) / 60;
  return minutes > LONGEST_EXACT ? 5 * Math.round(minutes / 5) : Math.ceil(minutes);
}
