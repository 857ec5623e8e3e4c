// Every word that players see. To translate the game, translate this file and words-manual.js.
// Names arrive ready to be put in a sentence.

/** @import { Raise, Who } from "./types.js" */

const language = "en";
const SMALL =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = ["twenty", "thirty", "forty"];

/** @param {number} n */
const spelled = (n) =>
  SMALL[n] ?? TENS[Math.floor(n / 10) - 2] + (n % 10 ? `-${SMALL[n % 10]}` : "");
/** @param {number} n @param {string} one @param {string} many */
const counted = (n, one, many) => `${n} ${n === 1 ? one : many}`;
/** @param {number} n */
const dice = (n) => counted(n, "die", "dice");
/** @param {Raise} bid */
const bid = ({ count, face }) => `${spelled(count)} ${face}${count === 1 ? "" : "s"}`;
/** @param {string[]} names */
const list = (names) => new Intl.ListFormat(language).format(names);
/** @param {Who} who @param {string} you @param {string} they */
const does = (who, you, they) => (who.you ? `You ${you}` : `${who.name} ${they}`);
/** @param {Who} who */
const whose = (who) => (who.you ? "Your" : `${who.name}’s`);

/** Never rounds a doubt away to 0% or 100%. @param {number} share */
function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100)}%`;
}

const title = "Liar’s Dice";
const levels = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", master: "Master" };
const levelHints = {
  easy: "Plays on hunches. Good for a first game.",
  medium: "Knows the odds, and sticks to them.",
  hard: "Also reads your bids for clues to your dice.",
  expert: "Remembers who has lied, and bluffs back.",
  master: "The strongest. It learns your habits as you play.",
};
const card = {
  /** @param {number} n */
  basics: (n) => `${dice(n)} each. Raise with more dice, or as many of a higher face.`,
  liar: "Or call Liar: whoever is wrong loses a die. The last player with dice wins.",
  ones: {
    wild: "1s are wild: they count as any face, and cannot be bid.",
    plain: "1s are not wild: they are the lowest face.",
    aces: "1s are wild, and can be bid after the opening: halve the count (round up) to go to 1s, double it and add one to leave them.",
  },
  exact: {
    off: "",
    spot_on:
      "Spot on says the bid is exact. Right: everyone else loses a die. Wrong: you lose one.",
    calza:
      "Calza says the bid is exact. Right: you win back a lost die. Wrong: you lose one. Not with two players left, nor in a palifico round.",
  },
  palifico: {
    off: "",
    strict:
      "Palifico: the first time you open on falling to one die, 1s are not wild and nobody may change your face. Needs three players in.",
    lenient:
      "Palifico: the first time you open on falling to one die, 1s are not wild and only players with one die may change the face. Needs three players in.",
  },
  /** @param {number} seconds */
  timer: (seconds) => `${seconds} seconds a turn, then a stand-in plays for you.`,
  odds: "Odds are shown, worked out from your own dice only.",
};

export const words = {
  language,
  title,
  levels,
  levelHints,
  bid,
  percent,
  /** @param {number} face */
  face: (face) => `${face}s`,
  /** @param {string} page */
  pageTitle: (page) => `${page} · ${title}`,
  /** @param {string} code @param {string} turn */
  tabTitle: (code, turn) => (turn ? `🎲 ${turn}! · ${title}` : `${code} · ${title}`),
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  retry: "Try again",
  connecting: "Finding your table…",

  calls: {
    liar: "Liar",
    spot_on: "Spot on",
    calza: "Calza",
    off: "Exact",
    /** @param {string} call */
    shout: (call) => `${call}!`,
  },

  home: {
    tagline: "Shake. Bid. Bluff. Keep your last die.",
    computer: { title: "Play the computer", hint: "Five levels, from Easy to Master" },
    pass: { title: "Pass and play", hint: "One device, handed round" },
    invite: { title: "Invite friends", hint: "Everyone on their own phone" },
    code: "Have a room code?",
    join: "Join",
    tv: "Host on this TV",
    games: "Your games",
    /** @param {string} code @param {string} phase */
    game: (code, phase) => (phase === "over" ? `Result of ${code}` : `Back to ${code}`),
  },

  setup: {
    level: "Level",
    players: "Players, counting you",
    bots: "Computer players",
    anonymous: "Player",
    addPerson: "Add a person",
    /** @param {number} n */
    player: (n) => `Player ${n}`,
    /** @param {string} player */
    remove: (player) => `Remove ${player}`,
  },

  rules: {
    title: "House rules",
    preset: "Game",
    presets: {
      classic: "Classic",
      no_wilds: "No wilds",
      spot_on: "Spot on",
      perudo: "Perudo",
      custom: "Custom",
    },
    dice: "Dice each",
    options: {
      ones: { label: "1s", values: { wild: "Wild", plain: "Plain", aces: "Wild, can be bid" } },
      exact: { label: "Exact call", values: { off: "Off", spot_on: "Spot on", calza: "Calza" } },
      palifico: { label: "Palifico", values: { off: "Off", strict: "Strict", lenient: "Lenient" } },
    },
    card,
  },

  invite: {
    title: "Invite",
    scan: "Scan, or join with",
    code: "Room code",
    qr: "QR code of the invitation",
    copy: "Copy link",
    share: "Share link",
    locked: "This room is locked. Nobody new can join.",
    copied: "Link copied.",
    copyByHand: "The link is selected: copy it from there.",
    localhost:
      "Phones cannot open “localhost”. Type this computer’s address on your network, such as 192.168.1.20.",
    address: "Address for phones",
    use: "Use",
    change: "Change address",
  },

  lobby: {
    welcome: "Pull up a chair",
    yourName: "Your name",
    full: "Every seat is taken, but you can watch.",
    empty: "Nobody has sat down yet.",
    addBot: "Add a computer player",
    lastGame: "Review the last game",
    opener: "Who opens",
    random: "At random",
    start: "Start game",
    noSeat: "You have no seat, so you would only watch this game.",
    needTwo: "Waiting for players",
    /** @param {number} seated @param {number} most */
    players: (seated, most) => `Players (${seated} of ${most})`,
    /** @param {string | undefined} name */
    opens: (name) => `First bid: ${name ?? "at random"}`,
    /** @param {string | undefined} host */
    waitingFor: (host) => `Waiting for ${host ?? "the host"} to start`,
    /** @param {Who} who */
    joined: (who) => `${does(who, "sit", "sits")} down.`,
  },

  tags: {
    you: "You",
    here: "This device",
    host: "Host",
    away: "Away",
    out: "Out",
    ready: "Ready",
    standIn: "Stand-in",
    moved: "Moved",
    left: "Left",
    /** @param {string} level */
    bot: (level) => `Computer · ${level}`,
  },

  people: {
    name: "Name",
    sit: "Sit down",
    sitNext: "Sit down for the next game",
    addHere: "Add a player on this device",
    playsNext: "Plays the next game",
    returning: "I already have a seat",
    whichSeat: "Which seat is yours?",
    claim: "Ask to play this seat here",
    rename: "Rename",
    standIn: "Let a stand-in play",
    takeBack: "Take the seat back",
    move: "Move to another device",
    moveHint: "The whole table is told when a seat moves.",
    makeHost: "Make host",
    leaveSeat: "Give up this seat",
    removeSeat: "Remove from the table",
    removeDevice: "Remove their device",
    allow: "Allow",
    deny: "Refuse",
    gone: "This player has left.",
    /** @param {string} name */
    options: (name) => `Options for ${name}`,
    /** @param {string} name */
    moveUp: (name) => `Move ${name} up`,
    /** @param {string[]} names */
    deviceOf: (names) => `${list(names)}’s device`,
    /** @param {boolean} tv @param {string} tag */
    watcher: (tv, tag) => `${tv ? "TV" : "Guest"} ${tag}`,
    /** @param {string} device @param {string} name */
    claimed: (device, name) => `${device} asks for ${name}’s seat.`,
    /** @param {string} name @param {string} [device] */
    claiming: (name, device) =>
      `Waiting for the host to give ${name}’s seat to you${device ? ` (${device})` : ""}.`,
    claimLapsed: "Your request for a seat lapsed while you were away. Ask again.",
    claimByName: "Your seat’s name",
    askHost: "Ask the host",
    /** @param {Who} who @param {number} seconds */
    takeover: (who, seconds) =>
      `The host is away. ${does(who, "take", "takes")} over in ${seconds}\u00a0s.`,
    /** @param {string} name @param {boolean} playing */
    sureSeat: (name, playing) =>
      `${name} leaves the table.${playing ? " A stand-in finishes the game." : ""}`,
    /** @param {string} device */
    sureDevice: (device) => `${device} loses its seats and is shut out of this room.`,
  },

  menu: {
    title: "Menu",
    pause: "Pause the game",
    endGame: "End the game",
    sureEnd: "Nobody wins, and everyone goes back to the lobby.",
    toLobby: "Change players or rules",
    lastRound: "Last round",
    players: "Players",
    tv: "Show the TV view",
    playHere: "Play on this device",
    home: "Home",
    leave: "Leave the room",
    sureLeave: "This device gives up its seats. A stand-in finishes any game in progress.",
    mute: "Turn sound off",
    unmute: "Turn sound on",
    /** @param {string} code @param {string} tag */
    thisDevice: (code, tag) => `Room ${code} · this device is ${tag}`,
  },

  settings: {
    title: "Timer, odds and lock",
    timer: "Turn timer",
    timerHint: "When it runs out, a stand-in plays until its owner is back.",
    odds: "Show the odds",
    oddsHint: "Everyone sees how likely a bid is, from their own dice only.",
    lock: "Lock the room",
    lockHint: "Nobody new can join, watch or open this room’s reviews.",
    /** @param {number} seconds */
    seconds: (seconds) => (seconds ? `${seconds} s` : "Off"),
  },

  play: {
    table: "The table",
    controls: "Your controls",
    commentary: "What is happening",
    wild: "1s are wild",
    notWild: "1s are not wild",
    palifico: "Palifico",
    paused: "Paused",
    resumed: "The game goes on.",
    resume: "Resume",
    allBids: "This round’s bids",
    count: "How many",
    face: "Which face",
    fewer: "Fewer",
    more: "More",
    noRaise: "No raise left",
    yourDice: "Your dice",
    sending: "Sending your move…",
    hideDice: "Hide my dice",
    showDice: "Show my dice",
    tapToSee: "Tap to see your dice",
    holdToPeek: "Hold your own cup to peek at any time.",
    watching: "You are watching this game.",
    queued: "You have a seat in the next game.",
    reclaim: "Get my seat back",
    playNext: "Play next game",
    skip: "Skip to the result",
    keepWatching: "Keep watching",
    seeResult: "See the result",
    react: "React",
    /** @param {number} round */
    round: (round) => `Round ${round}`,
    /** @param {number} round @param {number} total */
    heading: (round, total) => `Round ${round} · ${dice(total)}`,
    /** @param {number} round @param {number} total */
    newRound: (round, total) => `Round ${round}, with ${dice(total)} on the table.`,
    /** @param {string} kind */
    palificoRound: (kind) =>
      `Palifico! 1s are not wild, and ${kind === "strict" ? "nobody" : "only a player with one die"} may change the face.`,
    /** @param {Who} who */
    turn: (who) => `${whose(who)} turn`,
    /** @param {Who} who */
    bidder: (who) => does(who, "bid", "bids"),
    /** @param {Who} who @param {Raise} made */
    bids: (who, made) => `${does(who, "bid", "bids")} ${bid(made)}.`,
    /** @param {Raise} chosen */
    bid: (chosen) => `Bid ${bid(chosen)}`,
    /** @param {number} n */
    diceLeft: (n) => `${dice(n)} left`,
    /** @param {Who} who */
    diceOf: (who) => `${whose(who)} dice`,
    /** @param {Who} who @param {number[]} faces */
    hand: (who, faces) => `${whose(who)} dice: ${faces.join(", ")}.`,
    /** @param {number[]} faces @param {string[]} marks */
    dice: (faces, marks) =>
      faces
        .map((face, at) => face + ({ match: " counts", wild: " wild" }[marks[at]] ?? ""))
        .join(", "),
    /** @param {string} name */
    passTo: (name) => `Pass to ${name}`,
    /** @param {string} name */
    peek: (name) => `Peek under ${name}’s cup`,
    /** @param {boolean} shared */
    youAreOut: (shared) => (shared ? "Everyone here is out." : "You are out. Stay and heckle."),
    /** @param {Who} who */
    takeBack: (who) => (who.you ? "Take my seat back" : `${who.name} is back`),
    /** @param {string} name */
    standInFor: (name) => `Let a stand-in play for ${name}`,
    /** @param {number | null} seconds */
    next: (seconds) => (seconds === null ? "Next round" : `Next round (${seconds})`),
    /** @param {number | null} seconds */
    nextSoon: (seconds) =>
      seconds === null ? "Waiting for the next round" : `Next round in ${seconds}`,
    /** @param {string | undefined} name @param {string} reaction */
    reacted: (name, reaction) => `${name ?? "Someone"}: ${reaction}`,
  },

  /** On your turn, the chance that each move is right. Out of turn, that the bid is true. */
  odds: {
    /** @param {number} chance */
    liar: (chance) => `Liar ${percent(chance)}`,
    /** @param {number} chance */
    exact: (chance) => `Exact ${percent(chance)}`,
    /** @param {number} chance */
    raise: (chance) => `Your bid ${percent(chance)}`,
    /** @param {Raise} about @param {number} chance */
    standing: (about, chance) => `${bid(about)}: ${percent(chance)} chance`,
  },

  /** @type {Record<string, string>} */
  reactions: {
    "😂": "Laugh",
    "😱": "Gasp",
    "🤔": "Hmm",
    "👏": "Applause",
    "🔥": "On fire",
    "🤥": "Fibber",
  },

  reveal: {
    bid: "Bid",
    counted: "Found",
    counting: "Counting…",
    /** @param {number} delta */
    change: (delta) => (delta > 0 ? `+${delta}` : `−${-delta}`),
    /** @param {Who} caller @param {string} call @param {Who} bidder @param {Raise} made */
    called: (caller, call, bidder, made) =>
      `${does(caller, "called", "called")} ${call} on ${bidder.you ? "your" : whose(bidder)} ${bid(made)}.`,
    /** @param {Raise} found @param {number} wilds @param {boolean} tame @param {string} why */
    found: (found, wilds, tame, why) => {
      const ones = wilds ? `, counting ${spelled(wilds)} wild ${wilds > 1 ? "1s" : "1"}` : "";
      const palifico = tame ? " (palifico: no wilds)" : "";
      return `There ${found.count === 1 ? "is" : "are"} ${bid(found)}${ones}${palifico}, so ${why}.`;
    },
    /** @param {boolean} met */
    liar: (met) => (met ? "the bid was true" : "the bid was false"),
    /** @param {boolean} right */
    exact: (right) => (right ? "the bid was exact" : "the bid was not exact"),
    /** @param {Who} who @param {boolean} out */
    loses: (who, out) =>
      out
        ? `${does(who, "lose a die and are", "loses a die and is")} out.`
        : `${does(who, "lose", "loses")} a die.`,
    /** @param {Who} caller @param {Who[]} out */
    othersLose: (caller, out) =>
      `Everyone but ${caller.you ? "you" : caller.name} loses a die.${
        out.length ? ` Out: ${list(out.map((who) => (who.you ? "you" : who.name)))}.` : ""
      }`,
    /** @param {Who} who */
    regains: (who) => `${does(who, "win", "wins")} back a die.`,
    /** @param {Who} who */
    fullCup: (who) => `${does(who, "are right, but have", "is right, but has")} a full cup.`,
  },

  fair: {
    checked: "Dice checked",
    unwitnessed: "Dice not witnessed",
    failed: "Dice check failed",
    /** @param {number} round */
    commitment: (round) =>
      `Warning: the dice shown in round ${round} are not the dice that the server rolled.`,
    /** @param {number} round */
    cup: (round) =>
      `Warning: the cup shown for you in round ${round} is not the one you were dealt.`,
  },

  result: {
    again: "Play again",
    review: "Review",
    waiting: "Waiting for the host",
    /** @param {number} number */
    game: (number) => `Game ${number}`,
    /** @param {Who} who */
    wins: (who) => `${does(who, "win", "wins")}!`,
    /** @param {string} name */
    standIn: (name) => `${name}’s stand-in`,
    /** @param {number} place */
    place: (place) => place + (["st", "nd", "rd"][place - 1] ?? "th"),
    /** @param {number} wins */
    tally: (wins) => counted(wins, "win", "wins"),
  },

  /** @type {Record<string, (name: string, to: string[]) => string>} */
  notices: {
    seat_moved: (name, to) =>
      `${name}’s seat has moved to ${to.length ? `${list(to)}’s` : "another"} device.`,
    seat_moved_to_host: (name, to) =>
      `${name}’s seat has moved to the host’s device${to.length ? `, with ${list(to)}` : ""}.`,
    stand_in: (name) => `A stand-in is playing for ${name}.`,
    timed_out: (name) => `${name} ran out of time, so a stand-in is playing.`,
    taken_back: (name) => `${name} is back.`,
    left: (name) => `${name} has left.`,
    removed: (name) => `The host has removed ${name}.`,
    queued: (name) => `${name} will play the next game.`,
    renamed: (name, to) => `The host has renamed ${name} to ${list(to)}.`,
    game_ended: () => "The host has ended the game.",
    host: (_, to) => `The host is now ${to.length ? list(to) : "someone who is watching"}.`,
    host_tv: () => "The host is now the TV.",
    you_removed: () => "The host has removed you from the table.",
    you_denied: (name) => `The host has refused to give you ${name}’s seat.`,
  },

  /** By the server's reason or code, then the page's own. @type {Record<string, string>} */
  errors: {
    not_your_turn: "It is not your turn.",
    forbidden: "Only the host, or that seat’s own player, can do that.",
    illegal: "That cannot be done just now.",
    room_not_found: "There is no room with that code. It may be mistyped, or have expired.",
    game_not_found: "This room has no such game.",
    room_full: "Every seat at this table is taken.",
    round_limit: "This room has played all the rounds that it can hold. Open a new one.",
    too_many_claims: "Too many people are asking for seats. Try again when the host has answered.",
    claim_denied: "The host has refused to give you that seat.",
    no_such_player: "Nobody at this table has that name.",
    device_not_connected: "That device is not connected. Open the room on it first.",
    records_private: "This room is locked, so only those in it can open its games.",
    name_taken: "Two players cannot have the same name. Try another.",
    room_locked: "The host has locked this room.",
    removed: "The host has removed this device from the room.",
    room_unreadable: "This server cannot read the room. It is damaged, or from a newer version.",
    unsupported_protocol: "This page is out of date. Load it again.",
    rate_limited: "That is more than this server allows for now. Wait a little, then try again.",
    unavailable: "The server cannot reach its storage. Play goes on as soon as it can.",
    upgrade_required:
      "The game cannot connect: a proxy in front of the server is dropping the WebSocket headers (Upgrade and Connection). Whoever runs it must pass them on.",
    foreign_origin:
      "The server refuses connections from this address. Whoever runs it must pass on the Host header, or set the public URL.",
    offline: "Connection lost. Reconnecting…",
    move_lost: "Your move may not have been saved. If it is still your turn, make it again.",
    server_down: "The server is not answering. Check your connection.",
    no_page: "There is no page at this address.",
    no_storage:
      "This browser will not let the game save anything, so a reload would lose your seat.",
    bad_name: "A name needs 1 to 32 characters, at least one of them visible.",
    bad_address: "Type an address that another device can open, such as 192.168.1.20.",
    no_code: "Type the code that the host’s screen shows.",
  },

  review: {
    loading: "Going over the game…",
    tooEarly: "No round of this game has finished yet.",
    unfinished: "Not finished",
    toTable: "Back to the table",
    momentsTitle: "Moments",
    moments: { boldest_bluff: "Boldest bluff", best_call: "Best call", worst_call: "Worst call" },
    noMoment: {
      boldest_bluff: "No bluff got through.",
      best_call: "Nobody called right.",
      worst_call: "Nobody called wrong.",
    },
    chart: "Dice, round by round",
    players: "Bluffs and calls",
    columns: ["Player", "Bluffs", "Calls won"],
    none: "–",
    previous: "Previous round",
    next: "Next round",
    bluff: "Bluff",
    master: "Master:",
    masterAgrees: "Master agrees",
    download: "Download the record",
    terms:
      "Odds are worked out from that player’s own dice. A bluff is a bid that was less likely than not. Master’s choice uses only what that player could see.",
    /** @param {number} number */
    title: (number) => `Review of game ${number}`,
    /** @param {Who} who */
    won: (who) => `${who.name} won`,
    /** @param {string} rules @param {number} rounds */
    about: (rules, rounds) => `${rules} · ${counted(rounds, "round", "rounds")}`,
    /** @param {number} round @param {number} rounds */
    round: (round, rounds) => `Round ${round} of ${rounds}`,
    /** @param {number} round */
    see: (round) => `See round ${round}`,
    /** @param {number} part @param {number} whole */
    outOf: (part, whole) => `${part} of ${whole}`,
    /** @param {number} chance */
    odds: (chance) => `${percent(chance)} odds`,
    /** @param {boolean} right */
    truth: (right) => (right ? "True" : "False"),
    /** @param {boolean} right */
    rightness: (right) => (right ? "Right" : "Wrong"),
    /** @param {Who} who @param {Raise} made @param {number} chance */
    bluffed: (who, made, chance) =>
      `${who.name} got away with ${bid(made)} at ${percent(chance)} odds.`,
    /** @param {Who} who @param {string} call @param {Raise} made @param {number} chance */
    called: (who, call, made, chance) =>
      `${who.name} called ${call} on ${bid(made)} at ${percent(chance)} odds.`,
    /** @param {string} name @param {number[]} counts */
    line: (name, counts) => `${name}: ${counts.join(", ")}.`,
  },

  manual: { title: "How to play" },
};
