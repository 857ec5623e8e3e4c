// Who won a game, and under points who lost it.

import { t } from "../words.js";
import { groupOf, hasLeft, speakerFor, standInFor } from "./narration.js";

/** @import { Player, Rules } from "../../generated/protocol.js" */
/** @import { Speaker } from "./narration.js" */
/** @import { Position } from "./position.js" */

/** Only a game where points count against you has losers: those in last place, unless that is everyone.
 * @param {Player[]} seats @param {Rules} rules */
export function losersOf(seats, rules) {
  const last = Math.max(...seats.map(({ place }) => place ?? 0));
  return rules.loss === "point" && last > 1 ? seats.filter(({ place }) => place === last) : [];
}

/** A tournament's clock may end a game before anybody has reached the limit.
 * @param {Player[]} seats @param {Rules} rules @param {Speaker} who
 * @param {(seat: number) => number} pointsOf */
export function losingGroup(seats, rules, who, pointsOf) {
  const losers = losersOf(seats, rules).map(({ id }) => id);
  return { ...groupOf(losers.map(who)), points: losers.length && pointsOf(losers[0]) };
}

/** Where a game has losers, most of the table may share the win, so the news is who lost.
 * @param {string} won @param {string} lost */
export const leadWith = (won, lost) => ({ headline: lost || won, detail: lost && won });

/** A game won after its player left is the stand-in's. @param {Position} position */
export function resultLines(position) {
  const { seats, rules, game } = position;
  const who = speakerFor(position);
  const winners = seats
    .filter(({ id }) => game.winners.includes(id))
    .map((seat) => (hasLeft(seat) && seat.stand_in ? standInFor(seat) : who(seat.id)));
  const pointsOf = (/** @type {number} */ seat) => seats.find(({ id }) => id === seat)?.points ?? 0;
  const losers = losingGroup(seats, rules, who, pointsOf);
  const won = t("result-wins", groupOf(winners));
  return leadWith(won, losers.count ? t("result-loses", losers) : "");
}

/** Whether this page celebrates: it holds a winning seat. The TV is everybody's screen, so it
 * celebrates any winner who is a person still at the table. @param {Position} position */
export const celebrates = ({ seats, game, mine, tv }) =>
  (tv ? seats.filter(({ device }) => device) : mine).some(({ id }) => game.winners.includes(id));
