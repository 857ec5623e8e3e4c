// The server's HTTP routes, and refusals in the player's words.

import { visitTo } from "./memory.js";
import { words } from "./words.js";

const TIMEOUT_MS = 20_000;

export class Refusal extends Error {
  /** @param {string} code @param {string} [message] @param {string} [reason] */
  constructor(code, message, reason = code) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  return words.errors[error.reason] ?? words.errors[error.code] ?? error.message;
}

/** A GET, or with a body a POST. @param {string} path @param {object} [body] */
export async function request(path, body, timeout = TIMEOUT_MS) {
  const room = /^api\/rooms\/(\w+)/.exec(path)?.[1];
  const token = room && visitTo(room)?.token;
  const headers = new Headers(body && { "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  const post = body && { method: "POST", body: JSON.stringify(body) };
  let response;
  let answer;
  try {
    response = await fetch(path, { ...post, headers, signal: AbortSignal.timeout(timeout) });
    answer = await response.json();
  } catch {
    throw new Refusal("server_down");
  }
  // Over HTTP, only a page's origin can be forbidden.
  if (answer.code === "forbidden") throw new Refusal("foreign_origin");
  if (!response.ok) throw new Refusal(answer.code ?? "server_down", answer.message, answer.reason);
  return answer;
}

/** The code of the room that some typed or pasted text names.
 * @param {string} text @returns {Promise<string>} */
export const findRoom = async (text) =>
  (await request(`api/find?${new URLSearchParams({ text })}`)).code;
