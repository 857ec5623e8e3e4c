// Answers that come as lines of JSON: how far the work has got, and at last the answer itself.

import { request } from "./http.js";
import { Refusal } from "./refusal.js";

const TIMEOUT_MS = 180_000;

/** The last line. @param {Response} response @param {(share: number) => void} onProgress */
export async function readLines(response, onProgress) {
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (text + decoder.decode(part.value, { stream: true })).split("\n");
    text = lines.pop() ?? "";
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (!("progress" in line)) return line;
      onProgress(line.progress);
    }
  }
  throw new Error("The answer broke off.");
}

/** @param {string} path @param {(share: number) => void} onProgress */
export async function requestWithProgress(path, onProgress) {
  const read = (/** @type {Response} */ response) => readLines(response, onProgress);
  const answer = await request(`${path}?progress`, undefined, TIMEOUT_MS, read);
  if (answer.reason) throw new Refusal(answer.code, answer.reason, answer.params);
  return answer;
}
