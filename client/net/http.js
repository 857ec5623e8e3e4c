// The server's HTTP routes.

import { Refusal } from "./refusal.js";
import { visitTo } from "./storage.js";

const TIMEOUT_MS = 20_000;
/** The refusals that a room's token may get past: a locked room, and too many wrong codes. */
const TOKEN_MAY_HELP = [403, 429];

/** @param {string} path @param {object | undefined} body @param {number} timeout */
async function fetchAsNeeded(path, body, timeout) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const headers = new Headers(body && { "content-type": "application/json" });
  const send = () => fetch(path, { ...post, headers, signal: AbortSignal.timeout(timeout) });
  const first = await send();
  const room = /^api\/rooms\/(\w+)/.exec(path)?.[1];
  const token = room && visitTo(room)?.token;
  if (!token || !TOKEN_MAY_HELP.includes(first.status)) return first;
  // The token takes the place of a proxy's Basic authentication, so it is sent only when needed.
  headers.set("authorization", `Bearer ${token}`);
  const second = await send();
  return second.status === 401 ? first : second;
}

/** A GET, or with a body a POST. @param {string} path @param {object} [body]
 * @param {(response: Response) => Promise<any>} [read] reads an answer that is not a refusal */
export async function request(path, body, timeout = TIMEOUT_MS, read = (ok) => ok.json()) {
  let response;
  let answer;
  try {
    response = await fetchAsNeeded(path, body, timeout);
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    throw new Refusal("server_down");
  }
  // Over HTTP, only a page's origin can be forbidden.
  if (answer.code === "forbidden") throw new Refusal("foreign_origin");
  if (!response.ok) throw new Refusal(answer.code ?? "server_down", answer.reason, answer.params);
  return answer;
}
