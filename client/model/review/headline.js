// Who won and lost a game that is looked back on.

import { groupOf, speaker, standInFor } from "../table/narration.js";
import { losingGroup } from "../table/winners.js";
import { t } from "../words.js";

/** @import { GameRecord } from "../../generated/protocol.js" */

/** @param {GameRecord} record */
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
