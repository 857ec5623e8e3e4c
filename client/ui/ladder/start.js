// Sits the player down against a rival, and rolls the dice.

import { PRESETS } from "../../generated/game.js";
import { soloTable } from "../../model/home/setup.js";
import { botsOn } from "../../model/ladder/ladder.js";
import { recall } from "../../model/preferences.js";
import { explain } from "../../model/refusals.js";
import { createRoom, saveRoom } from "../../model/rooms.js";
import { t } from "../../model/words.js";
import { busyUntil } from "../parts/controls.js";
import { go } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { Rung } from "../../model/ladder/ladder.js" */

let starting = false;

/** The player opens, so that the table waits while they read the greeting.
 * @param {Rung} rung @param {string} name @param {object} settings */
const roomFor = (rung, name, settings) =>
  createRoom({ ...PRESETS[rung.preset], dice: rung.dice }, [
    { ...soloTable(), hints: true, ...settings },
    { type: "sit", name },
    ...botsOn(rung).map(({ rival, level }) => ({ type: "add_bot", level, character: rival })),
    { type: "start", opener: 0 },
  ]);

/** @param {Rung} rung @param {object} [settings] of the table, in place of the player's own */
export async function playRung(rung, settings = {}) {
  if (starting) return;
  starting = true;
  try {
    const anonymous = t("setup-anonymous");
    // There is no field here in which to change a name that a rival has too.
    const made = roomFor(rung, recall("name") || anonymous, settings).catch((error) =>
      error.code === "name_taken" ? roomFor(rung, anonymous, settings) : Promise.reject(error),
    );
    const code = await busyUntil(made);
    saveRoom(code, { rival: rung.rival });
    go(`r/${code}`);
  } catch (error) {
    toast(explain(error));
  } finally {
    starting = false;
  }
}
