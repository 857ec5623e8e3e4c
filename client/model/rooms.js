// What the page asks the server about rooms, apart from playing in one.

import { request } from "../net/http.js";
import { saveRoom } from "../net/storage.js";

export { forgetRoom, savedRoom, saveRoom } from "../net/storage.js";

/** @import { GameRecord, Review, Rules } from "../generated/protocol.js" */
/** @import { Command } from "../net/socket.js" */

/** @typedef {{record: GameRecord, review: Review}} Analysed */

/** Each way to play is the same room, filled by different commands.
 * @param {Rules} rules @param {Command[]} commands @returns {Promise<string>} the room's code */
export async function createRoom(rules, commands = []) {
  const { code, token } = await request("api/rooms", { rules, commands });
  saveRoom(code, { token });
  return code;
}

/** The code of the room that some typed or pasted text names.
 * @param {string} text @returns {Promise<string>} */
export const findRoom = async (text) =>
  (await request(`api/find?${new URLSearchParams({ text })}`)).code;

const ASK_AGAIN_MS = 3000;
/** @type {{public_url: string | null, lan_url: string | null, clubs?: false} | undefined} */
let server;
let asked = false;

/** The server's addresses, and whether it keeps clubs, once it has answered.
 * @param {() => void} onChange is called when it is worth reading this again */
export function aboutServer(onChange) {
  if (!asked) askServer().then(onChange);
  return server;
}

async function askServer() {
  asked = true;
  try {
    server = await request("api/server");
  } catch {
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    asked = false;
  }
}

/** @param {string} code @param {number} number @returns {Promise<GameRecord>} */
export const loadRecord = (code, number) => request(`api/rooms/${code}/games/${number}`);
