// What the page asks the server about rooms, apart from playing in one.

import { request } from "../net/http.js";
import { noteVisit } from "../net/storage.js";

export { forgetRoom, noteVisit, visitTo } from "../net/storage.js";

/** @import { GameRecord, Review, Rules } from "../generated/protocol.js" */
/** @import { Command } from "../net/socket.js" */

/** @typedef {{record: GameRecord, review: Review}} Analysed */

/** Each way to play is the same room, filled by different commands.
 * @param {Rules} rules @param {Command[]} commands @returns {Promise<string>} the room's code */
export async function createRoom(rules, commands = []) {
  const { code, token } = await request("api/rooms", { rules, commands });
  noteVisit(code, { token });
  return code;
}

/** The code of the room that some typed or pasted text names.
 * @param {string} text @returns {Promise<string>} */
export const findRoom = async (text) =>
  (await request(`api/find?${new URLSearchParams({ text })}`)).code;

/** @returns {Promise<{public_url: string | null, lan_url: string | null, clubs?: false}>} */
export const serverAddresses = () => request("api/server");

/** @param {string} code @param {number} number @returns {Promise<GameRecord>} */
export const loadRecord = (code, number) => request(`api/rooms/${code}/games/${number}`);
