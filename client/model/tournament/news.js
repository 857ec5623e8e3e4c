// A tournament in words: its stage, its clock, and where an entrant stands.

import { MOST_ENTRANTS } from "../../generated/tournament.js";
import { locale, t } from "../words.js";

/** @import { RankedEntrant, TournamentFrame } from "../../generated/protocol.js" */

/** @param {number} seconds */
export function clockText(seconds) {
  const digits = (/** @type {number} */ value, minimumIntegerDigits = 1) =>
    value.toLocaleString(locale(), { minimumIntegerDigits, numberingSystem: "latn" });
  return `${digits(Math.floor(seconds / 60))}:${digits(seconds % 60, 2)}`;
}

/** @param {TournamentFrame} frame */
export function stageName({ phase, heat, settings: { heats } }) {
  if (phase === "entry") return t("tournament-title");
  if (phase === "heat") return t("tournament-heat", { heat, heats });
  if (phase === "break") return t("tournament-after-heat", { heat, heats });
  return phase === "final" ? t("tournament-final") : t("tournament-results");
}

/** What the clock counts down to, or why it does not. @param {TournamentFrame} frame */
export function clockLabel({ phase, heat, paused, time_is_up, settings }) {
  if (paused) return t("play-paused");
  if (time_is_up) return t("tournament-last-round");
  if (phase !== "break") return "";
  return heat < settings.heats ? t("tournament-next-heat-in") : t("tournament-final-in");
}

/** @param {TournamentFrame} frame */
export const howItWorks = ({ settings }) =>
  t("tournament-how", { heats: settings.heats, seats: settings.table_size });

/** @param {TournamentFrame} frame */
export const hasPlaces = ({ entry_open, entrant_count }) =>
  entry_open && entrant_count < MOST_ENTRANTS;

/** How many ranks an entrant has risen in this heat. @param {RankedEntrant} entrant */
export const risen = ({ rank, rank_before }) => (rank_before === null ? 0 : rank_before - rank);

/** What an entrant who is at no table is waiting for. @param {TournamentFrame} frame */
export function waitingLine({ phase, heat, settings, tables_playing, you }) {
  const status = you.standing?.status;
  if (phase === "over") return "";
  if (status === "withdrawn") return t("tournament-withdrawn");
  if (phase === "entry") return t("tournament-entered");
  if (phase === "final") return you.table ? "" : t("tournament-final-is-on");
  if (status === "away") return t("tournament-away");
  if (!you.table && !you.standing?.played && heat < settings.heats)
    return t("tournament-from-next");
  if (phase === "heat") return t("tournament-tables-playing", { count: tables_playing });
  return heat < settings.heats ? "" : t("tournament-top-play", { count: settings.table_size });
}

/** The page of a long list that a screen shows by now. The first stays twice as long.
 * @template T @param {T[]} all @param {number} most on a page @param {number} turns that have passed */
export function pageOf(all, most, turns, lingers = false) {
  const pages = Math.max(1, Math.ceil(all.length / most));
  const turn = Math.floor(turns) % (pages + Number(lingers));
  const page = Math.max(0, turn - Number(lingers));
  return { page, pages, shown: all.slice(page * most, (page + 1) * most) };
}
