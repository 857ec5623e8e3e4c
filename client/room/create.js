// Makes a room. Each way to play is the same room, filled by different commands.

import { request } from "../api.js";
import { noteVisit } from "../memory.js";

/** @import { Command, Rules } from "../types.js" */

/** @param {Rules} rules @param {Command[]} commands @returns {Promise<string>} the room's code */
export async function createRoom(rules, commands = []) {
  const { code, token } = await request("api/rooms", { rules, commands });
  noteVisit(code, { token });
  return code;
}
