// The shapes in docs/protocol.md. Only the type checker reads this file.

/**
 * @typedef {"easy" | "medium" | "hard" | "expert" | "master"} Level
 * @typedef {{dice: number, ones: "wild" | "plain" | "aces", exact: "off" | "spot_on" | "calza",
 *   palifico: "off" | "strict" | "lenient"}} Rules
 * @typedef {{count: number, face: number}} Raise
 * @typedef {Raise & {seat: number}} Bid
 * @typedef {{seat: number, faces: number[]}} Cup
 * @typedef {{id: number, name: string, bot: Level | null, colour: number,
 *   place: number | null}} Player
 * @typedef {Player & {dice: number, online: boolean, device: string | null, wins: number,
 *   stand_in: boolean, moved: boolean}} Seat
 * @typedef {{call: "liar" | "exact", caller: number, bid: Bid, found: number, cups: Cup[],
 *   changes: {seat: number, delta: number}[], salt: string}} Reveal
 * @typedef {{min_count: Record<number, number>, max_count: number, liar: boolean,
 *   exact: boolean}} Legal
 * @typedef {{number: number, round: number, turn: number, to_move: number | null,
 *   palifico: boolean, wild: boolean, bids: Bid[], legal: Legal | null, commitment: string,
 *   reveal: Reveal | null, ready: number[], due_in_ms: number | null,
 *   winner: number | null}} Game
 * @typedef {{id: number, kind: string, name: string | null, to: string[],
 *   device: string | null}} Notice
 * @typedef {{host: string | null, turn_seconds: number, show_odds: boolean, locked: boolean,
 *   private: boolean, paused: boolean, opener: number | null,
 *   takeover: {device: string, due_in_ms: number} | null,
 *   watchers: {device: string, tv: boolean}[],
 *   waiting: {id: number, name: string, device: string}[],
 *   claims: {seat: number, device: string}[], notices: Notice[]}} Table
 * @typedef {{host: boolean, seats: number[], hand: Cup | null, device: string,
 *   odds: Record<number, number[]> | null, exact_odds: number | null}} You
 * @typedef {{version: number, code: string, phase: "lobby" | "bidding" | "reveal" | "over",
 *   available: boolean, rules: Rules, table: Table, seats: Seat[], you: You,
 *   game: Game | null}} State
 * @typedef {{type: string, [field: string]: unknown}} Command
 *
 * @typedef {{palifico: boolean, wild: boolean, commitment: string, bids: Bid[],
 *   reveal: Reveal}} Round
 * @typedef {{number: number, rules: Rules, winner: number | null,
 *   seats: (Player & {left: boolean})[], rounds: Round[]}} GameRecord
 * @typedef {({type: "bid"} & Raise) | {type: "liar" | "exact"}} Move
 * @typedef {{seat: number, move: Move, odds: number, right: boolean, bluff: boolean,
 *   master: Move}} Decision
 * @typedef {{round: number, decision: number}} Moment
 * @typedef {{rounds: {decisions: Decision[]}[],
 *   players: {seat: number, dice: number[], bids: number, bluffs: number, calls: number,
 *     calls_won: number}[],
 *   moments: Record<"boldest_bluff" | "best_call" | "worst_call", Moment | null>}} Review
 *
 * @typedef {{name: string, you: boolean}} Who A player as a sentence speaks of them.
 */

export {};
