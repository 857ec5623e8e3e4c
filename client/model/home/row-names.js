// The names in the rows of Pass and play.

import { Refusal } from "../../net/refusal.js";
import { nameKey } from "../name-key.js";
import { t } from "../words.js";

/** A blank row is named by its number, or by a spare one if another row has typed that name.
 * @param {string[]} typed */
export function rowNames(typed) {
  const taken = new Set(typed.map(nameKey));
  const usual = typed.map((_, row) => t("setup-player", { number: row + 1 }));
  const free = (/** @type {string} */ name) => !taken.has(nameKey(name));
  const spare = usual.filter((name, row) => typed[row].trim() && free(name));
  return usual.map((name, row) => typed[row].trim() || (free(name) ? name : spare.shift()) || name);
}

/** Says which two rows the server has refused as one name.
 * @param {unknown} error @param {string[]} names */
export function withRows(error, names) {
  if (!(error instanceof Refusal) || error.reason !== "name_taken") return error;
  const keys = names.map(nameKey);
  const second = keys.findIndex((key, row) => keys.indexOf(key) < row);
  if (second < 0) return error;
  const rows = { first: keys.indexOf(keys[second]) + 1, second: second + 1 };
  return new Refusal("same_rows", "same_rows", rows);
}
