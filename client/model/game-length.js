// How long each preset usually lasts. The figures are what scripts/game_lengths.py prints.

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
  // These seconds are assumed, for the normal speed. A person moves in 8 and a bot in 1. A showdown
  // takes 3 at two seats and 6 at twelve, and 4 more to take in. Party's guess adds 5.
  const move = 8 - (7 * bots) / seats;
  const showdown = 6.4 + 0.3 * seats + (preset === "party" && seats > 2 ? 5 : 0);
  const minutes = (atSize(moves, seats) * move + atSize(rounds, seats) * showdown) / 60;
  return minutes > 15 ? 5 * Math.round(minutes / 5) : Math.ceil(minutes);
}
