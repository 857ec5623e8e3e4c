// Written by ./scripts/generate from the server's types. Do not edit.

export type Protocol =
  | ClientMessage
  | ServerMessage
  | StateChanges
  | GameRecord
  | Review
  | Standings
  | Nights
  | Results
  | Daily
  | Tells
  | Board;
export type ClientMessage =
  | Hello
  | PlaceBid
  | Liar
  | Exact
  | MakeGuess
  | Next
  | Peek
  | Sit
  | SitNext
  | Rename
  | ChooseCup
  | Leave
  | StandIn
  | TakeBack
  | ClaimSeat
  | AddBot
  | SetRules
  | Start
  | Rematch
  | EndGame
  | RemoveSeat
  | RemoveDevice
  | Reorder
  | SetLevel
  | SetTable
  | Pause
  | Resume
  | MoveSeat
  | DenyClaim
  | LetIn
  | PassHost
  | KeepRoom
  | NewInvite
  | NewSeason
  | RenamePerson
  | StrikeGame
  | StrikeNight
  | Skip
  | Hint
  | Read
  | Cover
  | Ping
  | React
  | NewOrganiserKey
  | DeleteClub
  | Enter
  | Withdraw
  | ClaimEntry
  | AnswerClaim
  | RenameEntrant
  | RemoveEntrant
  | SetEntry
  | SetAddress
  | NextHeat;
export type ServerMessage =
  Welcome | State | Reaction | AtTheDoor | TournamentFrame | Ok | Error | Pong | HintFrame | ReadFrame | OrganiserKey;

export interface Hello {
  type: "hello";
  protocol: number;
  token?: string | null;
  tv?: boolean;
  claim?: string | null;
  invite?: string | null;
  organiser_key?: string | null;
  changes_only?: boolean;
  short_timeout?: boolean;
}
export interface PlaceBid {
  type: "bid";
  turn: number;
  count: number;
  face: number;
  zhai?: boolean;
  id?: number | string | null;
}
export interface Liar {
  type: "liar";
  turn: number;
  id?: number | string | null;
}
export interface Exact {
  type: "exact";
  turn: number;
  id?: number | string | null;
}
export interface MakeGuess {
  type: "guess";
  turn: number;
  seat: number;
  lie: boolean;
  id?: number | string | null;
}
export interface Next {
  type: "next";
  turn: number;
  id?: number | string | null;
}
export interface Peek {
  type: "peek";
  turn: number;
  seat: number;
  id?: number | string | null;
}
export interface Sit {
  type: "sit";
  name: string;
  id?: number | string | null;
}
export interface SitNext {
  type: "sit_next";
  name: string;
  id?: number | string | null;
}
export interface Rename {
  type: "rename";
  seat: number;
  name: string;
  id?: number | string | null;
}
export interface ChooseCup {
  type: "choose_cup";
  seat: number;
  colour?: number | null;
  emblem?: number | null;
  id?: number | string | null;
}
export interface Leave {
  type: "leave";
  seat?: number | null;
  id?: number | string | null;
}
export interface StandIn {
  type: "stand_in";
  seat: number;
  id?: number | string | null;
}
export interface TakeBack {
  type: "take_back";
  seat: number;
  id?: number | string | null;
}
export interface ClaimSeat {
  type: "claim_seat";
  seat: number;
  whole_device?: boolean;
  id?: number | string | null;
}
export interface AddBot {
  type: "add_bot";
  level: "easy" | "expert" | "hard" | "master" | "medium";
  character?:
    | (
        | "barnacle"
        | "biscuit"
        | "comet"
        | "domino"
        | "gizmo"
        | "jinx"
        | "marbles"
        | "pepper"
        | "pickle"
        | "rusty"
        | "truffle"
        | "waffles"
      )
    | null;
  id?: number | string | null;
}
export interface SetRules {
  type: "set_rules";
  rules: {};
  id?: number | string | null;
}
export interface Start {
  type: "start";
  opener?: number | null;
  id?: number | string | null;
}
export interface Rematch {
  type: "rematch";
  id?: number | string | null;
}
export interface EndGame {
  type: "end_game";
  id?: number | string | null;
}
export interface RemoveSeat {
  type: "remove_seat";
  seat: number;
  id?: number | string | null;
}
export interface RemoveDevice {
  type: "remove_device";
  device: string;
  id?: number | string | null;
}
export interface Reorder {
  type: "reorder";
  seats: number[];
  id?: number | string | null;
}
export interface SetLevel {
  type: "set_level";
  seat: number;
  level: "easy" | "expert" | "hard" | "master" | "medium";
  id?: number | string | null;
}
export interface SetTable {
  type: "set_table";
  max_seats?: number | null;
  turn_seconds?: number | null;
  speed?: ("fast" | "normal" | "relaxed") | null;
  show_odds?: boolean | null;
  hints?: boolean | null;
  locked?: boolean | null;
  opener?: number | null;
  address?: string | null;
  id?: number | string | null;
}
export interface Pause {
  type: "pause";
  id?: number | string | null;
}
export interface Resume {
  type: "resume";
  id?: number | string | null;
}
export interface MoveSeat {
  type: "move_seat";
  seat: number;
  device: string;
  id?: number | string | null;
}
export interface DenyClaim {
  type: "deny_claim";
  device: string;
  id?: number | string | null;
}
export interface LetIn {
  type: "let_in";
  device: string;
  id?: number | string | null;
}
export interface PassHost {
  type: "pass_host";
  device: string;
  id?: number | string | null;
}
export interface KeepRoom {
  type: "keep_room";
  name: string;
  id?: number | string | null;
}
export interface NewInvite {
  type: "new_invite";
  id?: number | string | null;
}
export interface NewSeason {
  type: "new_season";
  id?: number | string | null;
}
export interface RenamePerson {
  type: "mend_name";
  name: string;
  to: string;
  check?: boolean;
  id?: number | string | null;
}
export interface StrikeGame {
  type: "strike_game";
  game: number;
  struck?: boolean;
  id?: number | string | null;
}
export interface StrikeNight {
  type: "strike_night";
  night: number;
  struck?: boolean;
  id?: number | string | null;
}
export interface Skip {
  type: "skip";
  id?: number | string | null;
}
export interface Hint {
  type: "hint";
  turn: number;
  id?: number | string | null;
}
export interface Read {
  type: "read";
  turn: number;
  seat: number;
  id?: number | string | null;
}
export interface Cover {
  type: "cover";
  id?: number | string | null;
}
export interface Ping {
  type: "ping";
  id?: number | string | null;
}
export interface React {
  type: "react";
  emoji?: ("👏" | "🔥" | "😂" | "😱" | "🤔" | "🤥") | null;
  seat?: number | null;
  phrase?: ("again" | "doubt" | "good_game" | "hurry" | "nice_bluff" | "trust_me") | null;
  id?: number | string | null;
}
export interface NewOrganiserKey {
  type: "new_organiser_key";
  id?: number | string | null;
}
export interface DeleteClub {
  type: "delete_club";
  id?: number | string | null;
}
export interface Enter {
  type: "enter";
  name: string;
  id?: number | string | null;
}
export interface Withdraw {
  type: "withdraw";
  id?: number | string | null;
}
export interface ClaimEntry {
  type: "claim_entry";
  name?: string | null;
  id?: number | string | null;
}
export interface AnswerClaim {
  type: "answer_claim";
  device: string;
  allow: boolean;
  id?: number | string | null;
}
export interface RenameEntrant {
  type: "rename_entrant";
  entrant: number;
  name: string;
  id?: number | string | null;
}
export interface RemoveEntrant {
  type: "remove_entrant";
  entrant: number;
  id?: number | string | null;
}
export interface SetEntry {
  type: "set_entry";
  open: boolean;
  id?: number | string | null;
}
export interface SetAddress {
  type: "set_address";
  address: string;
  id?: number | string | null;
}
export interface NextHeat {
  type: "next_heat";
  id?: number | string | null;
}
export interface Welcome {
  type: "welcome";
  token: string;
  build: string;
}
export interface State {
  type: "state";
  version: number;
  code: string;
  phase: "bidding" | "guessing" | "lobby" | "over" | "reveal";
  available: boolean;
  game: GameState | null;
  rules: Rules;
  table: TableState;
  seats: SeatState[];
  you: You;
}
export interface GameState {
  number: number;
  round: number;
  turn: number;
  to_move: number | null;
  palifico: boolean;
  wild: boolean;
  bids: Bid[];
  legal: Legal | null;
  commitment: string;
  reveal: Reveal | null;
  ready: number[];
  due_in_ms: number | null;
  winners: number[];
  caller: number | null;
  guessed: number[];
}
export interface Bid {
  seat: number;
  count: number;
  face: number;
  zhai?: boolean;
}
/**
 * The moves open to the seat on turn.
 */
export interface Legal {
  max_count: number;
  liar: boolean;
  exact: boolean;
  raises: RaiseRange[];
}
/**
 * The counts at which one face can be bid, ordinarily or as zhai.
 */
export interface RaiseRange {
  face: number;
  min: number;
  max: number;
  zhai?: boolean;
}
export interface Reveal {
  call: "exact" | "liar";
  caller: number;
  bid: Bid;
  found: number;
  cups: Cup[];
  changes: Change[];
  salt: string;
  points?: Change[];
  guesses?: Guess[];
}
export interface Cup {
  seat: number;
  faces: number[];
}
export interface Change {
  seat: number;
  delta: number;
}
export interface Guess {
  seat: number;
  lie: boolean;
}
export interface Rules {
  dice: 1 | 2 | 3 | 4 | 5 | 6;
  ones: "aces" | "plain" | "stars" | "wild" | "zhai";
  exact: "calza" | "off" | "spot_on";
  palifico: "lenient" | "off" | "strict";
  raises: "any_face" | "count_or_face" | "no_lower_face";
  loss: "die" | "difference" | "point" | "race";
  points: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;
  opens: "loser" | "winner";
}
export interface TableState {
  host: string;
  turn_seconds: number;
  speed: "fast" | "normal" | "relaxed";
  show_odds: boolean;
  locked: boolean;
  paused: boolean;
  watchers: Watcher[];
  waiting: Waiting[];
  claims: Claim[];
  notices: Notice[];
  opener: number | null;
  hints: boolean;
  max_seats: number;
  takeover: TakeoverState | null;
  club: ClubState | null;
  knocks?: Knock[];
  loans?: LentSeat[];
  address?: string | null;
  tournament?: string | null;
}
export interface Watcher {
  device: string;
  tv: boolean;
}
export interface Waiting {
  id: number;
  name: string;
  device: string;
}
export interface Claim {
  seat: number;
  device: string;
  also?: number[];
}
export interface Notice {
  id: number;
  kind:
    | "claim_denied"
    | "failed_over"
    | "game_ended"
    | "host"
    | "left"
    | "queued"
    | "removed"
    | "renamed"
    | "restored"
    | "seat_moved"
    | "seat_moved_to_host"
    | "seat_recovered"
    | "stand_in"
    | "taken_back"
    | "timed_out";
  name: string | null;
  to: string[];
  device: string | null;
}
export interface TakeoverState {
  device: string;
  due_in_ms: number;
}
export interface ClubState {
  name: string;
  invite: string | null;
  host_wanted: boolean;
}
/**
 * A newcomer's request to enter a locked room.
 */
export interface Knock {
  name: string;
  device: string;
}
export interface LentSeat {
  seat: number;
  owner: string;
}
export interface SeatState {
  id: number;
  name: string;
  bot: ("easy" | "expert" | "hard" | "master" | "medium") | null;
  dice: number;
  online: boolean;
  place: number | null;
  device: string | null;
  colour: number;
  wins: number;
  stand_in: boolean;
  moved: boolean;
  points: number;
  character:
    | (
        | "barnacle"
        | "biscuit"
        | "comet"
        | "domino"
        | "gizmo"
        | "jinx"
        | "marbles"
        | "pepper"
        | "pickle"
        | "rusty"
        | "truffle"
        | "waffles"
      )
    | null;
  emblem: number | null;
}
export interface You {
  host: boolean;
  seats: number[];
  hand: Cup | null;
  device: string;
  odds: {
    [k: string]: number[];
  } | null;
  zhai_odds: {
    [k: string]: number[];
  } | null;
  exact_odds: number | null;
  organiser: boolean;
}
/**
 * It has either an emoji or a phrase.
 */
export interface Reaction {
  type: "reaction";
  seat: number | null;
  emoji?: ("👏" | "🔥" | "😂" | "😱" | "🤔" | "🤥") | null;
  phrase?: ("again" | "doubt" | "good_game" | "hurry" | "nice_bluff" | "trust_me") | null;
  seats?: number[];
}
/**
 * Tells a socket outside a locked room whether anybody is there to answer it.
 */
export interface AtTheDoor {
  type: "at_the_door";
  answerable: boolean;
}
export interface TournamentFrame {
  type: "tournament";
  version: number;
  phase: "break" | "entry" | "final" | "heat" | "over";
  heat: number;
  code: string;
  name: string;
  settings: TournamentFormat;
  address: string | null;
  available: boolean;
  paused: boolean;
  entry_open: boolean;
  entrant_count: number;
  tables_playing: number;
  due_in_ms: number | null;
  time_is_up: boolean;
  closest: number | null;
  leaders: RankedEntrant[];
  you: TournamentYou;
}
export interface TournamentFormat {
  rules: Rules;
  heats: number;
  table_size: number;
  minutes: number;
  turn_seconds: number;
}
export interface RankedEntrant {
  id: number;
  name: string;
  bot: ("easy" | "expert" | "hard" | "master" | "medium") | null;
  character:
    | (
        | "barnacle"
        | "biscuit"
        | "comet"
        | "domino"
        | "gizmo"
        | "jinx"
        | "marbles"
        | "pepper"
        | "pickle"
        | "rusty"
        | "truffle"
        | "waffles"
      )
    | null;
  status: "away" | "in" | "withdrawn";
  score: number;
  rank: number;
  rank_before: number | null;
  played: number;
}
export interface TournamentYou {
  entrant: number | null;
  organiser: boolean;
  table: OwnTable | null;
  device: string;
  standing: RankedEntrant | null;
  games: OwnGame[];
  claims: ShownClaim[];
}
export interface OwnTable {
  number: number;
  code: string;
  token: string;
  rivals: string[];
  over: boolean;
}
export interface OwnGame {
  heat: number;
  code: string;
  place: number;
  seats: number;
  score: number | null;
  absent: boolean;
}
export interface ShownClaim {
  device: string;
  name: string;
}
export interface Ok {
  type: "ok";
  id: number | string | null;
  version: number;
}
export interface Error {
  type: "error";
  id: number | string | null;
  code:
    | "forbidden"
    | "game_not_found"
    | "illegal"
    | "malformed"
    | "name_taken"
    | "not_found"
    | "not_your_turn"
    | "rate_limited"
    | "removed"
    | "room_full"
    | "room_locked"
    | "room_not_found"
    | "room_unreadable"
    | "stale"
    | "too_large"
    | "unavailable"
    | "unsupported_protocol"
    | "upgrade_required";
  message: string;
  reason: string;
  params: {
    [k: string]: number | string;
  };
}
export interface Pong {
  type: "pong";
}
export interface HintFrame {
  type: "hint";
  move: BidMove | LiarMove | ExactMove;
  read: number;
  reason:
    | "bid_certain"
    | "bid_likely"
    | "bid_on_a_read"
    | "bluff"
    | "bluff_impossible"
    | "bluff_safest"
    | "call_close"
    | "call_forced"
    | "call_impossible"
    | "call_no_safe_raise"
    | "call_on_a_read"
    | "call_unlikely"
    | "exact"
    | "exact_for_the_stakes";
  params: {
    [k: string]: number | boolean;
  };
  turn: number;
}
export interface BidMove {
  type: "bid";
  count: number;
  face: number;
  zhai?: boolean;
}
export interface LiarMove {
  type: "liar";
}
export interface ExactMove {
  type: "exact";
}
export interface ReadFrame {
  type: "read";
  faces: FaceRead[];
  exact: number | null;
  turn: number;
  seat: number;
}
export interface FaceRead {
  face: number;
  zhai: boolean;
  chances: number[];
  working: Working;
}
/**
 * About one face.
 */
export interface Working {
  held: number;
  unseen: number;
  usual: number;
  shift: number;
  rival: number | null;
  claims: number;
  backed: number;
}
export interface OrganiserKey {
  type: "organiser_key";
  key: string;
}
export interface StateChanges {
  type: "state";
  version: number;
  code: string;
  phase: "bidding" | "guessing" | "lobby" | "over" | "reveal";
  available: boolean;
  game: GameState | null;
  rules?: Rules;
  table?: TableState;
  seats?: SeatState[];
  you: You;
}
export interface GameRecord {
  number: number;
  rules: Rules;
  seats: RecordSeat[];
  winners: number[];
  rounds: RecordRound[];
  last_read: number | null;
}
export interface RecordSeat {
  id: number;
  name: string;
  bot: ("easy" | "expert" | "hard" | "master" | "medium") | null;
  colour: number;
  place: number | null;
  left?: boolean;
  character?:
    | (
        | "barnacle"
        | "biscuit"
        | "comet"
        | "domino"
        | "gizmo"
        | "jinx"
        | "marbles"
        | "pepper"
        | "pickle"
        | "rusty"
        | "truffle"
        | "waffles"
      )
    | null;
  emblem?: number | null;
}
export interface RecordRound {
  palifico: boolean;
  wild: boolean;
  commitment: string;
  bids: RecordBid[];
  reveal: Reveal;
}
export interface RecordBid {
  seat: number;
  count: number;
  face: number;
  odds: number;
  zhai?: boolean;
}
export interface Review {
  rounds: ReviewRound[];
  players: PlayerReview[];
  highlights: Highlights;
}
export interface ReviewRound {
  decisions: Decision[];
}
export interface Decision {
  read: number;
  cost: number;
  grade: "blunder" | "doubtful" | "good";
  reason:
    | (
        | "bid_certain"
        | "bid_likely"
        | "bid_on_a_read"
        | "bluff"
        | "bluff_impossible"
        | "bluff_safest"
        | "call_close"
        | "call_forced"
        | "call_impossible"
        | "call_no_safe_raise"
        | "call_on_a_read"
        | "call_unlikely"
        | "exact"
        | "exact_for_the_stakes"
      )
    | (
        | "called_despite_the_bids"
        | "called_likely"
        | "called_proved"
        | "called_too_soon"
        | "exact_instead"
        | "exact_unlikely"
        | "overbid"
        | "raised_instead"
        | "raised_over_impossible"
      );
  params: {
    [k: string]: number | boolean;
  };
  advice: Advice;
  options: Option[];
  idea: Idea | null;
  seat: number;
  move: BidMove | LiarMove | ExactMove;
  odds: number;
  right: boolean;
  bluff: boolean;
  backed: boolean;
  master: BidMove | LiarMove | ExactMove;
}
export interface Advice {
  move: BidMove | LiarMove | ExactMove;
  read: number;
  reason:
    | "bid_certain"
    | "bid_likely"
    | "bid_on_a_read"
    | "bluff"
    | "bluff_impossible"
    | "bluff_safest"
    | "call_close"
    | "call_forced"
    | "call_impossible"
    | "call_no_safe_raise"
    | "call_on_a_read"
    | "call_unlikely"
    | "exact"
    | "exact_for_the_stakes";
  params: {
    [k: string]: number | boolean;
  };
}
export interface Option {
  move: BidMove | LiarMove | ExactMove;
  chance: number;
  bluff: boolean;
}
export interface Idea {
  move: BidMove | LiarMove | ExactMove;
  read: number;
}
export interface PlayerReview {
  seat: number;
  dice: number[];
  points: number[];
  bids: number;
  bluffs: number;
  calls: number;
  calls_won: number;
  guesses: number;
  right_guesses: number;
  accuracy: number | null;
  luck: Luck;
  habits: Habit[];
}
/**
 * Of the showdowns in which the seat was the caller or the bidder.
 */
export interface Luck {
  showdowns: number;
  won: number;
  lucky: number;
  unlucky: number;
}
export interface Habit {
  kind: "calls_too_late" | "calls_too_soon" | "never_bluffs" | "overbids";
  cases: number;
  of: number;
}
/**
 * Chosen by the quality of the decision.
 */
export interface Highlights {
  best_bluff: Moment | null;
  sharpest_call: Moment | null;
  costliest_move: Moment | null;
}
export interface Moment {
  round: number;
  decision: number;
}
export interface Standings {
  period: "all" | "night" | "season";
  number: number;
  season: number;
  night: number;
  games: number;
  started_at: number | null;
  ended_at: number | null;
  players: Standing[];
  titles: Title[];
}
export interface Standing {
  name: string;
  bot: ("easy" | "expert" | "hard" | "master" | "medium") | null;
  character:
    | (
        | "barnacle"
        | "biscuit"
        | "comet"
        | "domino"
        | "gizmo"
        | "jinx"
        | "marbles"
        | "pepper"
        | "pickle"
        | "rusty"
        | "truffle"
        | "waffles"
      )
    | null;
  colour: number;
  emblem: number | null;
  games: number;
  wins: number;
  above_par: number;
  rivals: Rival[];
}
export interface Rival {
  player: number;
  ahead: number;
  behind: number;
}
export interface Title {
  kind: "bluffer" | "comeback" | "flawless" | "lie_detector" | "streak";
  players: number[];
  count: number;
}
export interface Nights {
  nights: Night[];
  before: number | null;
}
export interface Night {
  number: number;
  season: number;
  started_at: number | null;
  games: number;
  leaders: string[];
}
export interface Results {
  results: ListedResult[];
  before: number | null;
}
export interface ListedResult {
  game: number;
  at: number;
  began: number | null;
  season: number;
  night: number;
  players: Finisher[];
  struck: boolean;
  solo: boolean;
  recorded: boolean;
}
export interface Finisher {
  person: string;
  name: string;
  bot: ("easy" | "expert" | "hard" | "master" | "medium") | null;
  character:
    | (
        | "barnacle"
        | "biscuit"
        | "comet"
        | "domino"
        | "gizmo"
        | "jinx"
        | "marbles"
        | "pepper"
        | "pickle"
        | "rusty"
        | "truffle"
        | "waffles"
      )
    | null;
  colour: number;
  emblem?: number | null;
  place: number;
  left: boolean;
  right_calls?: number;
  bluffs?: number;
  flawless?: boolean;
  comeback?: boolean;
}
export interface Daily {
  date: string;
  puzzles: Puzzle[];
}
export interface Puzzle {
  seat: number;
  seats: RecordSeat[];
  cups: Cup[];
  bids: RecordBid[];
  odds: number;
  read: number;
  lie: boolean;
  working: Working;
}
export interface Tells {
  tells: Tell[];
}
export interface Tell {
  seat: number;
  trait: "bids_high" | "bids_low" | "bluffs" | "calls_late" | "calls_soon";
  cases: number;
  round: number;
  decision: number;
  bid: Raise;
  held: number;
  odds: number;
}
/**
 * The move that makes a bid, the opening one included.
 */
export interface Raise {
  count: number;
  face: number;
  zhai?: boolean;
}
export interface Board {
  code: string;
  name: string;
  version: number;
  phase: "break" | "entry" | "final" | "heat" | "over";
  heat: number;
  champion: number | null;
  entrants: RankedEntrant[];
  tables: ListedTable[];
}
export interface ListedTable {
  number: number;
  code: string;
  entrants: number[];
  over: boolean;
}

export type Seat = SeatState;
export type Game = GameState;
export type Table = TableState;
export type Round = RecordRound;
export type Level = AddBot["level"];
export type Move = Decision["move"];
export type Raise = Omit<Bid, "seat">;
export type Player = Pick<RecordSeat, "id" | "name" | "bot" | "colour" | "emblem" | "place">;
