// Who won and lost a game that is looked back on.

import { groupOf, speaker, standInFor } from "../table/narration.js";
import { leadWith, losingGroup } from "../table/winners.js";
import { t } from "../words.js";

/** @import { GameRecord } from "../../generated/protocol.js" */

/** @param {GameRecord} record */
export function recordLines({ seats, rules, rounds, winners: ids }) {
  const who = speaker(seats);
  const winners = seats
    .filter(({ id }) => ids.includes(id))
    .map((seat) => (seat.left ? standInFor(seat) : who(seat.id)));
  const changes = rounds.flatMap(({ reveal }) => reveal.points ?? []);
  const pointsOf = (/** @type {number} */ id) =>
    changes.reduce((sum, { seat, delta }) => sum + (seat === id ? delta : 0), 0);
  const losers = losingGroup(seats, rules, who, pointsOf);
  const won = winners.length ? t("review-won", groupOf(winners)) : t("review-unfinished");
  return leadWith(won, losers.count ? t("review-lost", losers) : "");
}
