// Words for the devices in a room, and for the notices about them.

import { isolate } from "../table/narration.js";
import { hasMessage, listOf, t } from "../words.js";

/** @import { Notice, State } from "../../generated/protocol.js" */
/** @import { Joined } from "./session.js" */

/** A device with nobody seated goes by pictures, which read in any language and cannot be mistaken
 * for a room code. These emoji are old enough for every phone, and no two have the same name. */
const PICTURES = [
  "🐶🐱🐭🐰🐼🐨🐯🐮🐷🐸🐵🐔🐧🐴🐝🐌🐢🐍🐙🐟🐳🐘🐫🐊",
  "🍎🍋🍌🍉🍇🍓🍒🍍🍅🍆🌽🍄🍞🍔🍕🍟🍦🍩🍰🍫🍭🍺🌵🌻",
  "🚗🚲🚀🚂🚁🎸🎺🎈🎁🔑🔔💡🎩👓📷🔨",
].map((row) => [...row]);

/** @param {string} device @param {number} count */
export function pictures(device, count) {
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

/** A notice as this page tells it, if it does. @param {Joined} session @param {Notice} notice */
export function noticeText({ state: { table, you }, mine }, { kind, name, to, device }) {
  const here = device === you.device;
  const tv = table.watchers.some((watcher) => watcher.device === device && watcher.tv);
  const values = { name: isolate(name ?? ""), to: listOf(to.map(isolate)), count: to.length };
  if (kind === "removed" && here && !mine.length) return t("notice-you-removed");
  if (kind === "host" && tv && !to.length) return t("notice-host-tv");
  if ((kind === "claim_denied" && !here) || !hasMessage(`notice-${kind}`)) return undefined;
  return t(`notice-${kind}`, values);
}
