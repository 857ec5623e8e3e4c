// A sitting of the daily five: the puzzle on the table, its answer and its reveal.

import { PRESETS } from "../../generated/game.js";
import { request } from "../../net/http.js";
import { markOf } from "../table/narration.js";
import { RevealPace } from "../table/reveal-pace.js";
import { t } from "../words.js";
import { answersOn, noteAnswer, PUZZLES } from "./days.js";

/** @import { Daily, Game, Puzzle, Reveal, Seat } from "../../generated/protocol.js" */
/** @import { Position } from "../table/position.js" */
/** @import { Step } from "../table/reveal-pace.js" */

/** @param {string} date @returns {Promise<Daily>} */
export const loadDaily = (date) => request(`api/daily/${date}`);

/** @param {Puzzle} puzzle */
export const standingBid = ({ bids }) => bids[bids.length - 1];

/** Nothing is at stake, so no seat loses a die.
 * @param {Puzzle} puzzle @param {boolean} lie what the player said @returns {Reveal} */
function revealOf(puzzle, lie) {
  const { seat, cups } = puzzle;
  const bid = standingBid(puzzle);
  const found = cups.flatMap(({ faces }) => faces).filter((face) => markOf(face, bid.face, true));
  const guesses = [{ seat, lie }];
  return {
    call: "liar",
    caller: seat,
    bid,
    found: found.length,
    cups,
    changes: [],
    salt: "",
    guesses,
  };
}

/** @param {Puzzle} puzzle @returns {Seat[]} */
const seatsOf = ({ seat: own, seats, cups }) =>
  seats.map(({ id, name, bot, colour, character = null }) => ({
    ...{ id, bot, colour, character },
    name: id === own ? t("group-you", { opening: true }) : name,
    device: id === own ? "here" : null,
    dice: cups.find(({ seat }) => seat === id)?.faces.length ?? 0,
    ...{ online: true, stand_in: false, moved: false, place: null, emblem: null },
    ...{ wins: 0, points: 0 },
  }));

export class Sitting {
  /** Which puzzle is on the table. Past the last, the score is shown. */
  at;
  diceHidden = false;
  /** What the player said of the puzzle on the table, once they have. @type {boolean | undefined} */
  #saidLie;
  #puzzles;

  /** @param {Daily} daily @param {(step: Step) => void} onShowdown */
  constructor({ date, puzzles }, onShowdown) {
    this.date = date;
    this.#puzzles = puzzles;
    this.pace = new RevealPace(onShowdown);
    this.at = answersOn(date).length;
  }

  get finished() {
    return this.at >= PUZZLES;
  }

  get puzzle() {
    return this.#puzzles[this.at];
  }

  /** Whether each answer was right. The one whose cups are still lifting is left out. */
  get results() {
    return answersOn(this.date).slice(0, this.pace.settled ? PUZZLES : this.at);
  }

  get wasRight() {
    return this.#saidLie === this.puzzle.lie;
  }

  /** @returns {Position} */
  get position() {
    const { puzzle, diceHidden, pace } = this;
    const seats = seatsOf(puzzle);
    const mine = seats.filter(({ id }) => id === puzzle.seat);
    const hand = diceHidden ? null : puzzle.cups.find(({ seat }) => seat === puzzle.seat);
    const game = this.#game;
    return {
      rules: PRESETS.classic,
      game,
      seats,
      mine,
      hand,
      diceHidden,
      pace,
      legal: null,
      selection: {},
    };
  }

  /** @returns {Game} */
  get #game() {
    const { puzzle, at } = this;
    const reveal = this.#saidLie === undefined ? null : revealOf(puzzle, this.#saidLie);
    return {
      ...{ number: 1, round: at + 1, turn: 2 * at + Number(Boolean(reveal)), commitment: `${at}` },
      ...{ to_move: reveal ? null : puzzle.seat, bids: puzzle.bids, reveal, legal: null },
      ...{ wild: true, palifico: false, caller: null, due_in_ms: null },
      ...{ ready: [], guessed: [], winners: [] },
    };
  }

  /** The answer is stored before a cup lifts, so a reload gives no second try. @param {boolean} lie */
  answer(lie) {
    if (this.#saidLie !== undefined) return;
    const before = this.#game;
    noteAnswer(this.date, this.at, lie === this.puzzle.lie);
    this.#saidLie = this.#storedAnswer() ?? lie;
    // The table shows the call only if it had not yet been made, and "true" is no call.
    this.pace.follow({ ...before, caller: this.#saidLie ? null : this.puzzle.seat }, this.#game);
  }

  /** Goes to the first puzzle that has no answer, or else to the score. */
  next() {
    this.turnTo(answersOn(this.date).length);
  }

  /** A puzzle that has been answered lies open. @param {number} at */
  turnTo(at) {
    this.pace.settle();
    this.at = at;
    this.#saidLie = this.#storedAnswer();
  }

  #storedAnswer() {
    const right = answersOn(this.date)[this.at];
    return right === undefined ? undefined : right === this.puzzle.lie;
  }
}
