// The server's HTTP routes.

import { Refusal } from "./refusal.js";
import { visitTo } from "./storage.js";

const TIMEOUT_MS = 20_000;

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
  if (!response.ok) throw new Refusal(answer.code ?? "server_down", answer.reason, answer.params);
  return answer;
}
