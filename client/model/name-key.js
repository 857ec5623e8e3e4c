// When two names are the same one.

import { PLAIN_FORMS } from "../generated/names.js";

/** Unicode puts each script's digits in a run of ten from zero, so a place in the run is a value.
 * @param {string} digit */
function plainDigit(digit) {
  let before = 0;
  const point = digit.codePointAt(0) ?? 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/** This folds at least what the server folds, and the server has the last word. Upper case comes last because it
 * also folds ß and the final sigma. @param {string} name */
export const nameKey = (name) =>
  [...name]
    .map((letter) => PLAIN_FORMS[letter] ?? letter.replace(/\p{Nd}/u, plainDigit))
    .join("")
    .normalize("NFKD")
    .replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu, "")
    .toLowerCase()
    .toUpperCase();
