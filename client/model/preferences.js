// The choices that this browser remembers.

import { read, write } from "../net/storage.js";

/** @import { Level, Rules, Table } from "../generated/protocol.js" */

/**
 * @typedef {{name: string, muted: boolean, hideDice: boolean, address: string, learned: boolean,
 *   cups: {name: string, colour: number, emblem: number, alone: boolean}[],
 *   language: string, talkMuted: boolean, notify: boolean, tunnel: string, witnessed: string[],
 *   setup: {level: Level, players: number, rules: Rules, names: string[], bots: number,
 *     character?: string, odds: boolean, hints: boolean, speed: Table["speed"],
 *     dice: {computer?: number, pass?: number, lobby?: number}}}} Saved
 */

export { canSave, linkedLanguage } from "../net/storage.js";

/** @type {<K extends keyof Saved>(key: K) => Saved[K] | null} */
export const recall = read;

/** @type {<K extends keyof Saved>(key: K, value: Saved[K]) => void} */
export const remember = write;
