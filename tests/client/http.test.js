import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../../client/net/http.js";

globalThis.localStorage = { getItem: () => JSON.stringify({ token: "secret" }) };

/** What a room's request comes to when it meets these statuses, and the headers that it sent. */
async function meeting(...statuses) {
  const sent = [];
  globalThis.fetch = async (_, { headers }) => {
    const status = statuses[sent.push(headers.get("authorization")) - 1];
    return Response.json({ code: `code-${status}` }, { status });
  };
  const { code } = await request("api/rooms/BBBBB/games/1").catch((refusal) => refusal);
  return [code, ...sent];
}

test("a proxy's authentication is left alone unless the token may help", async () => {
  assert.deepEqual(await meeting(200), ["code-200", null]);
  assert.deepEqual(await meeting(404), ["code-404", null]);
});

test("a locked room or a limit is tried once more, with the token", async () => {
  assert.deepEqual(await meeting(403, 200), ["code-200", null, "Bearer secret"]);
  assert.deepEqual(await meeting(429, 429), ["code-429", null, "Bearer secret"]);
});

test("when a proxy refuses the token, the game's own refusal stands", async () => {
  assert.deepEqual(await meeting(403, 401), ["code-403", null, "Bearer secret"]);
});
