// All that the table is given: a position to draw, and what to call when somebody acts on it.

/** @import { Cup, Game, HintFrame, Legal, Move, Raise, ReadFrame, Rules, Seat, You } from "../../generated/protocol.js" */

/**
 * The part of a position that the bid panel needs.
 * @typedef {object} Turn
 * @property {Rules} rules
 * @property {Pick<Game, "bids" | "wild" | "turn">} game
 * @property {Legal | null} legal the moves on offer, while this screen is to choose one
 * @property {Partial<Raise>} selection what has been chosen in the bid panel
 * @property {Cup | null} [hand] the only dice that may be drawn before the reveal
 * @property {HintFrame | "proved" | null} [advice] a hint, or a warning that the hand proves the bid
 * @property {boolean} [offline] disables the controls
 */

/**
 * @typedef {object} Felt
 * @property {Game} game
 * @property {Seat[]} seats
 * @property {Seat[]} mine the seats played on this screen. With several, their dice are covered
 * @property {Pace} pace
 * @property {ReadFrame | null} [read] the chances for the seat that is to move or guess here
 * @property {Pick<You, "odds" | "zhai_odds">} [ownOdds] the same from its dice alone
 * @property {boolean} [diceHidden] whether the only seat here has put its dice out of sight
 * @property {number} [peeking] the seat whose cup is being held open
 * @property {boolean} [moveSent] whether this turn's move is still on its way
 * @property {boolean} [paused]
 * @property {number | null} [secondsLeft] until the turn or the reveal ends
 * @property {Seat} [guesser] the seat here that is to guess now
 * @property {boolean} [tv]
 */

/** @typedef {Turn & Felt} Position */

/** How far a reveal has got. `RevealPace` moves it on.
 * @typedef {object} Pace
 * @property {boolean} calling whether the call lies across the table
 * @property {number} lifted how many cups have been lifted
 * @property {boolean} witnessed whether this page saw the call
 * @property {boolean} settled whether the verdict may be shown
 */

/** What opened a cup on a shared device. Only lifting the cover opens the bid panel.
 * @typedef {"cover" | "finger" | "key"} Peeking */

/**
 * @typedef {object} TurnCallbacks
 * @property {(changes: Partial<Raise>) => unknown} select
 * @property {(move: Move) => unknown} move
 * @property {() => unknown} [askForHint] without it, there is no Hint button
 */

/**
 * @typedef {object} FeltCallbacks
 * @property {() => unknown} flipDice
 * @property {() => unknown} showBids
 * @property {() => unknown} nextRound
 * @property {() => unknown} skip goes to the verdict
 * @property {(seat: number, lie: boolean) => unknown} [guess]
 * @property {(about: "hint" | "odds") => unknown} [showWorking]
 * @property {() => unknown} [showResult]
 * @property {() => unknown} [keepWatching] takes the place of Next round
 * @property {(emoji: string) => unknown} [react] without it, there is no row of emoji
 * @property {(seat: number, by: Peeking) => unknown} [uncover]
 * @property {(by?: Peeking) => unknown} [cover] closes the open cup, or only one opened this way
 */

/** @typedef {TurnCallbacks & FeltCallbacks} Callbacks */

export {};
