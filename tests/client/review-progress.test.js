import assert from "node:assert/strict";
import { test } from "node:test";
import { readLines } from "../../client/net/progress.js";

/** A response that arrives one byte at a time. */
function trickle(text) {
  const bytes = [...new TextEncoder().encode(text)];
  const pull = (stream) =>
    bytes.length ? stream.enqueue(Uint8Array.of(bytes.shift())) : stream.close();
  return new Response(new ReadableStream({ pull }));
}

test("progress is reported until the answer comes, however the lines are cut", async () => {
  const shares = [];
  const response = trickle('{"progress":0}\n{"progress":0.5}\n{"name":"李"}\n');
  assert.deepEqual(await readLines(response, (share) => shares.push(share)), { name: "李" });
  assert.deepEqual(shares, [0, 0.5]);
});

test("an answer that breaks off is an error", async () => {
  await assert.rejects(readLines(trickle('{"progress":0}\n{"rounds":['), () => {}));
});
