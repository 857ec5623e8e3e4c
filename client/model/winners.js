// Who won a game, and under points who lost it.

import { groupOf, hasLeft, speaker, speakerFor, standInFor } from "./narration.js";
import { t } from "./words.js";

/** @import { GameRecord, Player, Rules } from "../generated/protocol.js" */
/** @import { Speaker } from "./narration.js" */
/** @import { Playing } from "./session.js" */

/** Only a game for points has losers: the seats that reached the limit, which share last place.
 * @param {Player[]} seats @param {Rules} rules */
export function losersOf(seats, rules) {
  const last = Math.max(...seats.map(({ place }) => place ?? 0));
  return rules.loss === "point" ? seats.filter(({ place }) => place === last) : [];
}

/** @param {Player[]} seats @param {Rules} rules @param {Speaker} who */
const losingGroup = (seats, rules, who) => ({
  ...groupOf(losersOf(seats, rules).map(({ id }) => who(id))),
  points: rules.points,
});

/** A game won after its player left is the stand-in's. @param {Playing} session */
export function resultLines(session) {
  const { seats, rules, game } = session.state;
  const who = speakerFor(session);
  const winners = seats
    .filter(({ id }) => game.winners.includes(id))
    .map((seat) => (hasLeft(seat) && seat.stand_in ? standInFor(seat) : who(seat.id)));
  const losers = losingGroup(seats, rules, who);
  return {
    won: t("result-wins", groupOf(winners)),
    lost: losers.count ? t("result-loses", losers) : "",
  };
}

/** Whether this page celebrates: it holds a winning seat. The TV is everybody's screen, so it
 * celebrates any winner who is a person still at the table. @param {Playing} session */
export const celebrates = ({ state, mine, tv }) =>
  (tv ? state.seats.filter(({ device }) => device) : mine).some(({ id }) =>
    state.game.winners.includes(id),
  );

/** The same lines for a game that is looked back on. @param {GameRecord} record */
export function recordLines({ seats, rules, winners: ids }) {
  const who = speaker(seats);
  const winners = seats
    .filter(({ id }) => ids.includes(id))
    .map((seat) => (seat.left ? standInFor(seat) : who(seat.id)));
  const losers = losingGroup(seats, rules, who);
  return {
    won: winners.length ? t("review-won", groupOf(winners)) : t("review-unfinished"),
    lost: losers.count ? t("review-lost", losers) : "",
  };
}
