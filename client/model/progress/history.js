// The games that this browser has finished, and its record against each level.

import { LEVELS } from "../../generated/game.js";
import { request } from "../../net/http.js";
import { ownPlayers, read, savedRoom, saveRoom, write } from "../../net/storage.js";

/** @import { Level, Review, Seat, State } from "../../generated/protocol.js" */

/**
 * `level` is the strongest rival's, in a game against the computer alone.
 * @typedef {{code: string, number: number, seat: number, at: number, won: boolean,
 *   rivals: string[], level: Level | null, accuracy?: number | null}} PastGame
 * @typedef {{played: number, won: number}} Tally
 */

const GAMES = "progress:games";
// The tallies are kept apart, so that a win outlasts its place in the list.
const TALLIES = "progress:levels";
export const MOST_GAMES = 100;

/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;

/** @param {any} game */
const isWhole = (game) =>
  /^[A-Z]{5}$/.test(game?.code) &&
  [game.number, game.seat, new Date(game.at).getTime(), game.accuracy ?? 0].every(isCount) &&
  (game.accuracy ?? 0) <= 100 &&
  (game.level === null || LEVELS.includes(game.level)) &&
  Array.isArray(game.rivals) &&
  game.rivals.every((/** @type {unknown} */ name) => typeof name === "string");

/** Newest first, without any that are damaged. @returns {PastGame[]} */
export function pastGames() {
  const saved = read(GAMES);
  return Array.isArray(saved) ? saved.filter(isWhole).slice(0, MOST_GAMES) : [];
}

/** @param {Level} level @returns {Tally} */
export function tallyAgainst(level) {
  const { played, won } = read(TALLIES)?.[level] ?? {};
  return isCount(played) && isCount(won) && won <= played ? { played, won } : { played: 0, won: 0 };
}

export function clearProgress() {
  write(GAMES, null);
  write(TALLIES, null);
}

/** Notes which seats this device plays, and records its game once that is won or lost.
 * @param {State} state @param {Seat[]} mine @returns {PastGame | undefined} the new record */
export function notePlay({ code, phase, game, seats }, mine) {
  if (!mine.length) return undefined;
  const own = mine.map(({ id, name }) => ({ id, name }));
  if (JSON.stringify(own) !== JSON.stringify(ownPlayers(code))) saveRoom(code, { own });
  // The saved room notes the game, so that clearing the list does not record it again.
  if (!game || savedRoom(code)?.recorded === game.number) return undefined;
  const [me] = mine;
  // A seat has its place as soon as it is out, and its player may not stay for the end.
  const counts = mine.length === 1 && !me.stand_in && me.place;
  if (counts || phase === "over") saveRoom(code, { recorded: game.number });
  if (!counts) return undefined;
  const rivals = seats.filter(({ id }) => id !== me.id);
  const strongest = LEVELS.filter((level) => rivals.some(({ bot }) => bot === level)).pop();
  const played = {
    code,
    number: game.number,
    seat: me.id,
    at: Date.now(),
    won: game.winners.includes(me.id),
    rivals: rivals.map(({ name }) => name),
    level: (rivals.every(({ bot }) => bot) && strongest) || null,
  };
  add(played);
  return played;
}

/** @param {PastGame} game */
function add(game) {
  write(GAMES, [game, ...pastGames()].slice(0, MOST_GAMES));
  if (!game.level) return;
  const tallies = Object.fromEntries(LEVELS.map((level) => [level, tallyAgainst(level)]));
  tallies[game.level].played += 1;
  tallies[game.level].won += Number(game.won);
  write(TALLIES, tallies);
}

/** The seats that this browser played in a game. @param {string} code @param {number} number */
export function ownSeats(code, number) {
  const game = pastGames().find((past) => past.code === code && past.number === number);
  return game ? [game.seat] : ownPlayers(code).map(({ id }) => id);
}

/** @param {string} code @param {number} number @param {Review} review */
export function noteAccuracy(code, number, { players }) {
  const games = pastGames();
  const game = games.find((past) => past.code === code && past.number === number);
  if (!game) return;
  game.accuracy = players.find(({ seat }) => seat === game.seat)?.accuracy ?? null;
  write(GAMES, games);
}

/** After a failure the accuracy stays unknown, and the progress page asks again.
 * @param {PastGame} game */
export const fetchAccuracy = ({ code, number }) =>
  request(`api/rooms/${code}/games/${number}/review`).then(
    (review) => noteAccuracy(code, number, review),
    () => {},
  );
