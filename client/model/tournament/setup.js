// Making a tournament, and how long it will take.

import { BREAK_MS, WALK_MS } from "../../generated/tournament.js";
import { request } from "../../net/http.js";
import { saveRoom } from "../../net/storage.js";
import { usualMinutes } from "../game-length.js";
import { presetOf } from "../rules.js";

/** @import { Rules, TournamentFormat } from "../../generated/protocol.js" */

/** The preset whose games are most like those of rules that have no preset.
 * @type {Record<Rules["loss"], string>} */
const LIKE = { die: "classic", difference: "bluff", point: "chui_niu", race: "party" };
/** A heat lasts as long as its slowest table, which is assumed to take this much longer. */
const SLOWEST = 1.4;
const LAST_ROUND_MINUTES = 1;

/** To the nearest five. @param {TournamentFormat} settings */
export function minutesInAll({ rules, heats, table_size, minutes }) {
  const game = usualMinutes(presetOf(rules) ?? LIKE[rules.loss], table_size, 0) + WALK_MS / 60_000;
  const heat = Math.min(game * SLOWEST, minutes ? minutes + LAST_ROUND_MINUTES : Infinity);
  return 5 * Math.max(1, Math.round((heats * (heat + BREAK_MS / 60_000) + game) / 5));
}

/** @param {string} name @param {TournamentFormat} settings @returns {Promise<string>} its code */
export async function createTournament(name, settings) {
  const { code, token } = await request("api/tournaments", { name, ...settings });
  saveRoom(code, { token, tournament: true });
  return code;
}
