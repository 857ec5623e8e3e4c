// How long each preset usually lasts. The figures are what scripts/game_lengths.py prints.

const SEATS = [2, 4, 8, 12];

/** @type {Record<string, number[]>} */
const ROUNDS = {
  classic: [7, 17, 38, 58],
  no_wilds: [6, 17, 37, 57],
  spot_on: [7, 17, 37, 57],
  perudo: [7, 18, 40, 59],
  party: [4, 6, 8, 12],
  bluff: [6, 11, 17, 21],
  chui_niu: [4, 6, 8, 12],
};

/** Follows a straight line between the measured sizes of table.
 * @param {string} preset @param {number} seats */
export function usualRounds(preset, seats) {
  const rounds = ROUNDS[preset];
  const above = SEATS.findIndex((size, index) => index > 0 && size >= seats);
  const below = above - 1;
  const share = (seats - SEATS[below]) / (SEATS[above] - SEATS[below]);
  return Math.round(rounds[below] + share * (rounds[above] - rounds[below]));
}
