// Fetches a game's review with its record.

import { requestWithProgress } from "../../net/progress.js";
import { loadRecord } from "../rooms.js";

/** @import { Analysed } from "../rooms.js" */

/** @param {string} code @param {number} number
 * @param {(share: number) => void} [onProgress] called only while a review is slow to come
 * @returns {Promise<Analysed>} */
export async function loadGame(code, number, onProgress = () => {}) {
  // In this order, a game still being played has a record of every round in its review.
  const review = await requestWithProgress(`api/rooms/${code}/games/${number}/review`, onProgress);
  return { review, record: await loadRecord(code, number) };
}
