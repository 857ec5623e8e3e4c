// A device with nobody seated has no name, so it goes by pictures. They cannot be mistaken for a
// room code, and each person reads them in their own language, in either direction.

import { isolate } from "./narration.js";
import { listOf, t } from "./words.js";

/** @import { State } from "../generated/protocol.js" */

/** Old emoji, which every phone has, and no two that would be called the same. */
const PICTURES = [
  "🐶🐱🐭🐰🐼🐨🐯🐮🐷🐸🐵🐔🐧🐴🐝🐌🐢🐍🐙🐟🐳🐘🐫🐊",
  "🍎🍋🍌🍉🍇🍓🍒🍍🍅🍆🌽🍄🍞🍔🍕🍟🍦🍩🍰🍫🍭🍺🌵🌻",
  "🚗🚲🚀🚂🚁🎸🎺🎈🎁🔑🔔💡🎩👓📷🔨",
].map((row) => [...row]);

/** @param {string} device @param {number} count */
function pictures(device, count) {
  let hash = 0;
  for (const letter of device) hash = (hash * 131 + letter.charCodeAt(0)) % 1_000_003;
  const pick = (/** @type {string[]} */ row) => {
    const picture = row[hash % row.length];
    hash = Math.floor(hash / row.length);
    return picture;
  };
  return PICTURES.slice(0, count).map(pick).join("");
}

/** Two pictures, and a third if another device here has the same two.
 * @param {State} state @param {string} device */
export function deviceTag({ table }, device) {
  const pair = pictures(device, 2);
  const shared = [...table.watchers, ...table.claims].some(
    (other) => other.device !== device && pictures(other.device, 2) === pair,
  );
  return shared ? pictures(device, 3) : pair;
}

/** @param {{state: State}} session @param {string} device */
export function deviceName({ state }, device) {
  const names = [...state.seats, ...state.table.waiting]
    .filter((seat) => seat.device === device)
    .map((seat) => isolate(seat.name));
  if (names.length) return t("people-device-of", { names: listOf(names) });
  const tv = state.table.watchers.some((watcher) => watcher.device === device && watcher.tv);
  return t("people-watcher", { tv, tag: deviceTag(state, device) });
}
