import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../../client/net/http.js";

globalThis.localStorage = { getItem: () => JSON.stringify({ token: "secret" }) };

/** The headers that go with a request for this path. */
async function headersFor(path) {
  globalThis.fetch = async (_, { headers }) => Response.json(Object.fromEntries(headers));
  return request(path);
}

test("a room's token goes with its own requests, and leaves a proxy's login alone", async () => {
  assert.deepEqual(await headersFor("api/rooms/BBBBB/games/1"), { "room-token": "secret" });
  assert.deepEqual(await headersFor("api/server"), {});
});
