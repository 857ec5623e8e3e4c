// The server's HTTP routes.

import { Refusal } from "./refusal.js";
import { savedRoom } from "./storage.js";

const TIMEOUT_MS = 20_000;

/** @param {string} path @param {object | undefined} body @param {number} timeout */
function send(path, body, timeout) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const headers = new Headers(body && { "content-type": "application/json" });
  const room = /^api\/(?:rooms|tournaments)\/(\w+)/.exec(path)?.[1];
  const token = room && savedRoom(room)?.token;
  // The token stays out of `authorization`, which a proxy's own login may need.
  if (token) headers.set("room-token", token);
  return fetch(path, { ...post, headers, signal: AbortSignal.timeout(timeout) });
}

/** A GET, or with a body a POST. @param {string} path @param {object} [body]
 * @param {(response: Response) => Promise<any>} [read] reads an answer that is not a refusal */
export async function request(path, body, timeout = TIMEOUT_MS, read = (ok) => ok.json()) {
  let response;
  let answer;
  try {
    response = await send(path, body, timeout);
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    throw new Refusal("server_down");
  }
  // Over HTTP, `forbidden` always means that the server refuses this page's origin.
  if (answer.code === "forbidden") throw new Refusal("foreign_origin");
  if (!response.ok) throw new Refusal(answer.code ?? "server_down", answer.reason, answer.params);
  return answer;
}
