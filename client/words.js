// Every word that players see. To translate the game, translate this file.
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
    /** @param {string} device @param {string} name */
    claiming: (device, name) => `Waiting for the host to give ${name}’s seat to you (${device}).`,
    /** @param {string} name */
    sureSeat: (name) => `${name} leaves the table. A stand-in finishes any game in progress.`,
    /** @param {string} device */
    sureDevice: (device) => `${device} loses its seats and is shut out of this room.`,
  },

  menu: {
    title: "Menu",
    pause: "Pause the game",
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
    lockHint: "Nobody new can join or watch.",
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

    hideDice: "Hide my dice",
    showDice: "Show my dice",
    tapToSee: "Tap to see your dice",
    holdToPeek: "Hold your own cup to peek at any time.",
    watching: "You are watching this game.",
    queued: "You have a seat in the next game.",
    reclaim: "Get my seat back",
    playNext: "Play next game",
    skip: "Skip to the result",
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
    /** @param {Raise} about @param {number} chance */
    odds: (about, chance) => `${bid(about)}: ${percent(chance)}`,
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
    reacted: (name, reaction) => `${name ?? "A watcher"}: ${reaction}`,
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
    host: (_, to) => `The host is now ${to.length ? list(to) : "a device with no seat"}.`,
  },

  /** By the server's code, then the page's own. @type {Record<string, string>} */
  errors: {
    not_your_turn: "It is not your turn.",
    forbidden: "Only the host, or that seat’s own player, can do that.",
    illegal: "That cannot be done just now.",
    room_not_found: "There is no room with that code. It may be mistyped, or have expired.",
    game_not_found: "This room has no such game.",
    room_full: "Every seat at this table is taken.",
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
    unfinished: "Still being played",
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

  manual: {
    title: "How to play",
    example:
      "Three 5s and a wild 1 make four. The bid is true, so whoever called Liar loses a die.",
    /** @type {{heading: string, paragraphs?: string[], terms?: string[][]}[]} */
    sections: [
      {
        heading: "The game",
        paragraphs: [
          "Everyone shakes a cup of dice and looks only at their own. Then you take turns to bid on what lies under all the cups together. “Four 5s” claims that there are at least four, and 1s are wild.",
          "On your turn, raise or call. A raise names more dice of any face, or as many of a higher face: after three 4s, you could say three 6s or four 2s.",
          "Call Liar and every cup is lifted. If the bid is met, you lose a die. If not, the bidder does. The loser opens the next round. With no dice you are out, and the last player with any wins.",
        ],
      },
      {
        heading: "Your turn",
        paragraphs: [
          "Tap a die to choose the face, set the count with − and +, and press Bid, or press Liar! Your dice that count for the bid have a yellow ring, and a wild 1 has a star. Tap the bids in the middle to see who said what.",
          "On a shared device, a cover names who is next. Hold your own cup to peek out of turn. On your own phone, the eye hides your dice from a neighbour.",
        ],
        terms: [
          ["1 to 6", "Choose the face"],
          ["+ − ↑ ↓", "Change the count"],
          ["Enter", "Bid, lift the cover, or go on to the next round"],
          ["L", "Call Liar"],
          ["E", "Call Spot on or Calza"],
        ],
      },
      {
        heading: "House rules",
        paragraphs: [
          "The host picks a game, or mixes the options under Custom. The book at the top of the table shows the rules in force.",
        ],
        terms: [
          ["Classic", card.ones.wild],
          ["No wilds", card.ones.plain],
          [
            "Spot on",
            `Classic, with one more call. ${card.exact.spot_on} You open next either way.`,
          ],
          [
            "Perudo",
            `Also called Dudo, and played with calza and palifico. ${card.ones.aces} After seven 5s you may say four 1s, and after that nine 2s.`,
          ],
          ["Calza", card.exact.calza],
          [
            "Palifico",
            "When you fall to one die and open the next round, with three or more players in, that round is palifico, once a game for each player. 1s are not wild, you may open on any face, and raises keep that face. Strict holds everyone to it; lenient lets a player with one die change it.",
          ],
        ],
      },
      {
        heading: "The odds",
        paragraphs: [
          "With wild 1s, each die that you cannot see has one chance in three of counting. So expect a third of the hidden dice, plus what you hold. With no wilds, for a bid on 1s, or in a palifico round, expect a sixth.",
          "Say you hold two 5s, 1s are wild and ten dice are hidden. These are the chances:",
        ],
        terms: [
          ["Four 5s", "90%"],
          ["Five 5s", "70%"],
          ["Six 5s", "44%"],
          ["Seven 5s", "21%"],
        ],
      },
      {
        heading: "Tips",
        paragraphs: [
          "A bid is a clue. Someone who returns to a face probably holds it, or wants you to think so.",
          "Open on a face that you lack now and then, or your bids will give your cup away.",
          "Before you call, ask which is likelier: that the bid is false, or that your best raise is true.",
          "After the game, open the review to see the odds of every move, and what Master would have done.",
        ],
      },
      {
        heading: "Computer players",
        paragraphs: ["They see only what a person in their seat would: never your dice."],
        terms: Object.values(levels).map((level, at) => [level, Object.values(levelHints)[at]]),
      },
      {
        heading: "Game night",
        paragraphs: [
          "Phones, a shared tablet, computer players and a TV can all be at one table. Open the TV view from the menu, and add friends who have no phone with “Add a player on this device”.",
          "If your phone sleeps, your seat waits. If it dies, open the room on another and ask the host for your seat. The host can pause, set a turn timer, or let a stand-in play for someone who has wandered off.",
        ],
      },
      {
        heading: "Fair dice",
        paragraphs: [
          "Before the first bid, the server gives every browser a fingerprint of the roll. At the reveal your browser checks the dice against it, and your cup against the one you were dealt. “Dice checked” means that no die changed after the roll. It cannot show that whoever runs the server did not look.",
        ],
      },
    ],
  },
};
