// The days of the daily five that this browser has played, and its streak.

import { read, write } from "../../net/storage.js";

/** `right` has an entry for each answer. `at` is when the first was given, and `offset` is how many
 * minutes the player's clock was then behind UTC.
 * @typedef {{right: boolean[], at: number, offset: number}} Day */

export const PUZZLES = 5;
const DAYS = "progress:daily";
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The world's clocks span 26 hours, so a journey can turn the date back by two days. */
const MOST_DAYS_BACK = 2;
/** A clock that goes forward by more than this has travelled. */
const SUMMER_TIME_MINUTES = 60;

/** Days are counted on the calendar, so one of 23 or 25 hours is still one.
 * @param {number} at @param {number} offset */
const dayAt = (at, offset) => Math.floor((at - offset * MINUTE_MS) / DAY_MS);

/** @param {string} date */
const numberOf = (date) => Date.parse(date) / DAY_MS;

/** The player's own date, as in 2027-03-01. */
export const today = (now = new Date()) =>
  new Date(dayAt(now.getTime(), now.getTimezoneOffset()) * DAY_MS).toISOString().slice(0, 10);

/** @param {[string, any]} entry */
const isWhole = ([date, day]) =>
  /^\d{4}-\d\d-\d\d$/.test(date) &&
  [numberOf(date), day?.at, day?.offset].every(Number.isFinite) &&
  Array.isArray(day.right) &&
  day.right.length <= PUZZLES &&
  day.right.every((/** @type {unknown} */ each) => typeof each === "boolean");

/** By date, without any that are damaged. @returns {Record<string, Day>} */
export const playedDays = () =>
  Object.fromEntries(Object.entries(read(DAYS) ?? {}).filter(isWhole));

/** Whether each answer so far was right. @param {string} date */
export const answersOn = (date) => playedDays()[date]?.right ?? [];

/** Only the first answer to a puzzle is kept, whichever tab gave it.
 * @param {string} date @param {number} index @param {boolean} right */
export function noteAnswer(date, index, right, now = new Date()) {
  const days = playedDays();
  const day = days[date] ?? { right: [], at: now.getTime(), offset: now.getTimezoneOffset() };
  if (day.right.length !== index) return;
  write(DAYS, { ...days, [date]: { ...day, right: [...day.right, right] } });
}

export const clearDays = () => write(DAYS, null);

/** How many days in a row have been finished, up to today or yesterday. A day is missed only if it
 * is by the player's earlier clock too, and a journey that puts the clock forward may skip a date. */
export function streak(now = new Date()) {
  let later = { number: numberOf(today(now)), at: now.getTime(), offset: now.getTimezoneOffset() };
  const latestFirst = Object.entries(playedDays())
    .map(([date, day]) => ({ ...day, number: numberOf(date) }))
    .filter(
      ({ right, number }) => right.length === PUZZLES && number <= later.number + MOST_DAYS_BACK,
    )
    .sort((a, b) => b.number - a.number);
  let length = 0;
  for (const day of latestFirst) {
    const skipped = Number(day.offset - later.offset > SUMMER_TIME_MINUTES);
    if (Math.min(later.number - skipped, dayAt(later.at, day.offset)) > day.number + 1) break;
    length += 1;
    later = day;
  }
  return length;
}
