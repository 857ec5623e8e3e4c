import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noteClub, splitKey } from "../../client/model/club/links.js";
import { loadMembers, namesOnOffer } from "../../client/model/club/names.js";
import { expectedGames, lookUpGames } from "../../client/model/home/my-games.js";
import { markMissing, savedRoom, saveRoom, write } from "../../client/net/storage.js";

const code = "BBBBB";
const club = { name: "Thursday Liars" };
const people = (...names) => names.map((name) => ({ name }));
const stateOf = (changes) => ({
  code,
  game: null,
  seats: [],
  table: { club, waiting: [] },
  you: { organiser: false },
  ...changes,
});

beforeEach(() => {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
    removeItem: (key) => delete localStorage[key],
  });
});

/** A server that knows these rooms. */
function serving(...known) {
  globalThis.fetch = async (_, { body }) => {
    const asked = JSON.parse(body).rooms.map((room) => room.code);
    return Response.json({ rooms: known.filter((room) => asked.includes(room.code)) });
  };
}

test("an old club outlasts many newer rooms, and a time when the server lacks it", async () => {
  write(`room:${code}`, { token: "kept", at: 1, club: club.name });
  write("room:CCCCC", { token: "stale", at: 1 });
  for (let room = 0; room < 120; room++) saveRoom(`NEW${room}`, { token: "new" });
  serving();
  await lookUpGames();
  markMissing(code);
  assert.deepEqual(
    [expectedGames(), savedRoom("CCCCC"), savedRoom(code).token],
    [[], null, "kept"],
  );

  const listed = { code, phase: "lobby", names: [], club };
  serving(listed);
  assert.deepEqual(await lookUpGames(), [listed]);
  assert.deepEqual(expectedGames(), [listed]);
});

test("a room that became a club after the last visit is known as one from then on", async () => {
  write(`room:${code}`, { token: "kept", at: 1 });
  serving({ code, phase: "lobby", names: [], club });
  await lookUpGames();
  assert.deepEqual(expectedGames()[0].club, club);
});

test("a device that was removed one night still lists the club", () => {
  saveRoom(code, { token: "kept", club: club.name, removed: true });
  saveRoom("CCCCC", { token: "barred", removed: true });
  assert.deepEqual(expectedGames(), [{ code, phase: "lobby", names: [], club }]);
});

test("a shared device keeps its names until fewer people play a game on it", () => {
  const offered = (seats = []) => namesOnOffer(stateOf({ seats }), [], "").own;
  noteClub(stateOf({ game: {} }), people("Ann", "Bo"));
  noteClub(stateOf(), []);
  assert.deepEqual(offered(), ["Ann", "Bo"]);
  noteClub(stateOf(), people("Ann"));
  assert.deepEqual(offered(people("Ann")), ["Bo"]);
  noteClub(stateOf({ game: {} }), people("Ann"));
  assert.deepEqual(offered(), ["Ann"]);
});

test("a name is offered as the club spells it, and not once it is renamed or seated", () => {
  saveRoom(code, { names: ["ann"], recorded: 1 });
  const offer = (members, ...seated) =>
    namesOnOffer(stateOf({ seats: people(...seated) }), members, "ann");
  assert.deepEqual(offer(["Bo", "Ann"]), { own: ["Ann"], others: ["Bo"], draft: "" });
  assert.deepEqual(offer(["Bo", "Anne"]), { own: [], others: ["Bo", "Anne"], draft: "" });
  assert.deepEqual(offer(["Bo", "Ann", "Cy"], "ANN", "Cy"), { own: [], others: ["Bo"], draft: "" });
  assert.deepEqual(offer(null).own, ["ann"]);
});

test("a newcomer's field starts with the name that they use elsewhere", () => {
  assert.deepEqual(namesOnOffer(stateOf(), ["Bo"], "Dee"), {
    own: [],
    others: ["Bo"],
    draft: "Dee",
  });
});

test("the list has people only, with the most games first", async () => {
  const players = [
    { name: "Ann", bot: null, games: 2 },
    { name: "Gizmo", bot: "easy", games: 9 },
    { name: "Bo", bot: null, games: 7 },
  ];
  globalThis.fetch = async () => Response.json({ players });
  assert.deepEqual(await loadMembers(code), ["Bo", "Ann"]);
});

test("the key is read from a link, and is kept only while the device is an organiser", () => {
  const pasted = splitKey("(r/BBBBB#organiser=a-B_9).");
  assert.deepEqual(pasted, { kind: "organiser", key: "a-B_9", rest: "(r/BBBBB )." });
  assert.deepEqual(splitKey("r/BBBBB%23invite%3D0f"), {
    kind: "invite",
    key: "0f",
    rest: "r/BBBBB ",
  });
  assert.deepEqual(splitKey("#other"), { kind: "", key: "", rest: "#other" });
  saveRoom(code, { key: "a-B_9" });
  noteClub(stateOf({ you: { organiser: true } }), []);
  assert.equal(savedRoom(code).key, "a-B_9");
  noteClub(stateOf(), []);
  assert.equal(savedRoom(code).key, undefined);
});

test("somebody who has played only against bots is still offered their name", () => {
  noteClub(stateOf({ game: {}, seats: [{ name: "Ann" }, { bot: "easy" }] }), people("Ann"));
  saveRoom(code, { recorded: 1 });
  assert.deepEqual(namesOnOffer(stateOf(), ["Bo"], "Ann").own, ["Ann"]);
});
