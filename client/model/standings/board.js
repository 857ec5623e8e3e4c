// The standings as they are read: ranks, titles, head-to-head, and the sentences about them.

import { groupOf, isolate, standInFor } from "../table/narration.js";
import { listOf, locale, t } from "../words.js";

/** @import { Results, Standings } from "../../generated/protocol.js" */

/** @typedef {Standings["titles"][number]} Title */
/** @typedef {Standings["players"][number] & {rank: number, titles: Title[]}} Line */
/** @typedef {Results["results"][number]} Result */

/** Players who are level on wins and against par share a rank.
 * @param {Standings} standings @returns {Line[]} */
export const linesOf = ({ players, titles }) =>
  players.map((player, index) => ({
    ...player,
    rank:
      players.findIndex(
        ({ wins, above_par }) => wins === player.wins && above_par === player.above_par,
      ) + 1,
    titles: titles.filter(({ players }) => players.includes(index)),
  }));

/** Everyone who shares the first rank, once there is a win. @param {Line[]} lines */
export const leadersOf = (lines) => lines.filter(({ wins, rank }) => wins && rank === 1);

/** A person and a bot may share a name, and then have a line each.
 * @param {Pick<Line, "name" | "bot">} a @param {Pick<Line, "name" | "bot">} b */
export const isSame = (a, b) => a.name === b.name && !a.bot === !b.bot;

/** A long table is cut to its top, but never loses the reader's own lines.
 * @param {Line[]} lines @param {number} most @param {string[]} own */
export const topOf = (lines, most, own) =>
  lines.filter(({ name, bot }, index) => index < most || (!bot && own.includes(name)));

/** @param {number} value */
export const figure = (value) => value.toLocaleString(locale());

/** The fair measure with its sign. It has all the decimals that the server ranks by, so that rows
 * which look level are level. @param {number} value */
export const againstPar = (value) =>
  value.toLocaleString(locale(), {
    signDisplay: "exceptZero",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });

/** @param {string[]} names */
export const namesOf = (names) =>
  groupOf(names.map((name) => ({ name: isolate(name), you: false })));

/** @param {Standings} standings */
export const isCurrent = ({ period, number, night, season }) =>
  period === "all" || number === (period === "night" ? night : season);

/** @param {Standings} standings */
export function headline(standings) {
  const leaders = leadersOf(linesOf(standings));
  if (!leaders.length) return t("standings-no-leader");
  const values = { ...namesOf(leaders.map(({ name }) => name)), wins: leaders[0].wins };
  return isCurrent(standings) ? t("standings-leads", values) : t("standings-led", values);
}

/** @param {number} at */
export const dayOf = (at) =>
  new Date(at).toLocaleDateString(locale(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
  });

/** @param {number} at */
export const timeOf = (at) => new Date(at).toLocaleTimeString(locale(), { timeStyle: "short" });

/** @param {Standings} standings */
export function periodName(standings) {
  const { period, number, started_at } = standings;
  if (period === "all") return t("standings-all");
  if (period === "season") return t("standings-season-number", { number });
  return isCurrent(standings) || !started_at ? t("standings-tonight") : dayOf(started_at);
}

/** How many games there were and, for more than a night, when. @param {Standings} standings */
export function extent({ period, games, started_at, ended_at }) {
  if (period === "night" || !started_at) return t("standings-game-count", { games });
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium" });
  // Two servers' clocks may differ, and some browsers refuse a range that runs backwards.
  const dates = format.formatRange(started_at, Math.max(started_at, ended_at ?? 0));
  return t("standings-games-between", { games, dates });
}

/** Who won a game, and who followed. A game won after its player left is the stand-in's.
 * @param {Result} result */
export function outcomeOf({ players }) {
  const winners = players
    .filter(({ place }) => place === 1)
    .map((player) =>
      player.left ? standInFor(player) : { name: isolate(player.name), you: false },
    );
  const others = players
    .filter(({ place }) => place !== 1)
    .sort((a, b) => a.place - b.place)
    .map(({ name }) => isolate(name));
  return {
    won: t("standings-won", groupOf(winners)),
    rest: others.length ? t("standings-ahead-of", { names: listOf(others) }) : "",
  };
}
