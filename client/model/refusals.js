// Refusals in the player's words.

import { LONGEST_NAME } from "../generated/game.js";
import { Refusal } from "../net/refusal.js";
import { hasMessage, t } from "./words.js";

export { Refusal };

/** Anything that is not a refusal is a bug, and is thrown again. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = [error.reason, error.code].find((each) => hasMessage(`error-${each}`)) ?? "illegal";
  return t(`error-${key}`, { longestName: LONGEST_NAME, ...error.params });
}

/** A request that holds a name can be unreadable or too large only because of that name.
 * @template T @param {Promise<T>} sent */
export const naming = (sent) =>
  sent.catch((error) => {
    throw ["bad_message", "body_too_large"].includes(error.reason)
      ? new Refusal("bad_name")
      : error;
  });
