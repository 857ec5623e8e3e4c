import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceTag } from "../../client/model/room/devices.js";
import { seeded } from "./support.js";

const random = seeded(17);
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const anyDevice = () => Array.from({ length: 16 }, () => LETTERS[random(64)]).join("");
const devices = Array.from({ length: 3000 }, anyDevice);
const room = (...here) => ({ table: { watchers: here.map((device) => ({ device })), claims: [] } });

test("a device goes by two pictures, out of hundreds of pairs", () => {
  const tags = devices.map((device) => deviceTag(room(device), device));
  for (const tag of tags) assert.match(tag, /^\p{Emoji_Presentation}{2}$/u);
  assert.ok(new Set(tags).size > 550);
});

test("two devices in a room with the same pair each get a third picture", () => {
  const pair = deviceTag(room(), devices[0]);
  const [first, second] = devices.filter((device) => deviceTag(room(), device) === pair);
  const tags = [first, second].map((device) => deviceTag(room(first, second), device));
  assert.notEqual(tags[0], tags[1]);
  for (const tag of tags) assert.ok(tag.startsWith(pair));
});
