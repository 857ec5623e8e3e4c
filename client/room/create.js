// Makes a room. Each way to play is the same room, filled by different commands.

import { Refusal, request } from "../api.js";
import { forgetRoom, noteVisit } from "../memory.js";
import { Link } from "./link.js";

/** @import { Command, Rules } from "../types.js" */

/** @param {Rules} rules @param {Command[]} commands @returns {Promise<string>} the room's code */
export async function createRoom(rules, commands = []) {
  const { code, token } = await request("api/rooms", { rules });
  noteVisit(code, { token });
  if (!commands.length) return code;
  const link = await connect(code);
  try {
    for (const command of commands) await link.send(command);
    return code;
  } catch (error) {
    forgetRoom(code);
    throw error;
  } finally {
    link.close();
  }
}

/** @param {string} code @returns {Promise<Link>} */
function connect(code) {
  return new Promise((resolve, reject) => {
    const link = new Link(code, false, {
      onState: () => resolve(link),
      onTrouble(why) {
        if (why === "offline") return;
        link.close();
        forgetRoom(code);
        reject(new Refusal(why));
      },
    });
  });
}
