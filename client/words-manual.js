// The words of How to play. They are apart from words.js so that they load only with that page.

import { words } from "./words.js";

const { levels, levelHints } = words;
const { card } = words.rules;

export const manualWords = {
  example: "Three 5s and a wild 1 make four. The bid is true, so whoever called Liar loses a die.",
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
        ["Enter", "Bid, lift the cover, go on to the next round, or skip to the result"],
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
        ["Spot on", `Classic, with one more call. ${card.exact.spot_on} You open next either way.`],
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
        "If your phone sleeps, your seat waits. If it dies, open the room on another and ask the host for your seat. The host can pause, set a turn timer, let a stand-in play for someone who has wandered off, or end the game.",
      ],
    },
    {
      heading: "Fair dice",
      paragraphs: [
        "Before the first bid, the server gives every browser a fingerprint of the roll. At the reveal your browser checks the dice against it, and your cup against the one you were dealt. “Dice checked” means that no die changed after the roll. “Dice not witnessed” means that this page did not get the fingerprint before the dice, as after a reload, so it proves nothing. No check can show that whoever runs the server did not look.",
      ],
    },
  ],
};
