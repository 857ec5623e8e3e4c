import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Archive } from "../../client/model/standings/archive.js";
import {
  againstPar,
  extent,
  headline,
  isSame,
  linesOf,
  outcomeOf,
  topOf,
} from "../../client/model/standings/board.js";
import { mergeCandidates, mergesWith } from "../../client/model/standings/merging.js";
import { Refusal } from "../../client/net/refusal.js";
import { plain, speakEnglish } from "./support.js";

before(speakEnglish);

const player = (name, wins, above_par, rest) => ({ name, wins, above_par, rivals: [], ...rest });
const season = (players, rest) => ({
  ...{ period: "season", number: 2, season: 2, night: 5, games: 4, players, titles: [] },
  ...rest,
});
const FOUR = [player("Ann", 2, 1), player("Bo", 2, 0.5), player("Cy", 0, -1), player("Di", 0, -1)];

test("only players who are level on both measures share a rank", () => {
  const titles = [{ kind: "streak", players: [1], count: 2 }];
  const lines = linesOf(season(FOUR, { titles }));
  assert.deepEqual(
    lines.map(({ rank, titles }) => `${rank}:${titles.length}`),
    ["1:0", "2:1", "3:0", "3:0"],
  );
});

test("the headline names everyone in the first rank, in the past once a period is over", () => {
  assert.equal(plain(headline(season(FOUR))), "Ann leads with 2 wins.");
  const level = [player("Al", 2, 1), ...FOUR];
  assert.equal(plain(headline(season(level))), "Al and Ann share the lead with 2 wins each.");
  assert.equal(plain(headline(season(FOUR.slice(1), { number: 1 }))), "Bo came top with 2 wins.");
  assert.equal(headline(season(FOUR.slice(2))), "Nobody has a win yet.");
});

test("a long table keeps the reader's line", () => {
  const names = topOf(FOUR, 2, ["Di"]).map(({ name }) => name);
  assert.deepEqual(names, ["Ann", "Bo", "Di"]);
});

test("a win at a table of five looks better than one at a table of four, as it ranks", () => {
  const lines = linesOf(season([player("Ann", 1, 0.8), player("Bo", 1, 0.75)]));
  const shown = lines.map(({ rank, above_par }) => `${rank} ${againstPar(above_par)}`);
  assert.deepEqual(shown, ["1 +0.80", "2 +0.75"]);
  assert.deepEqual([-0.5, -0.04, 0].map(againstPar), ["-0.50", "-0.04", "0.00"]);
});

test("a person is not taken for the bot whose name they share", () => {
  const bot = player("Jinx", 2, 1, { bot: "easy", rivals: [{ player: 1 }] });
  const person = player("Jinx", 0, 0, { bot: null, rivals: [{ player: 2 }] });
  const players = [bot, player("Ann", 1, 0), player("Bo", 1, 0), person];
  assert.deepEqual([isSame(bot, person), isSame(bot, { ...bot, bot: "hard" })], [false, true]);
  assert.deepEqual(topOf(players, 0, ["Jinx"]), [person]);
  assert.deepEqual(mergeCandidates("Jinx", { players }), ["Ann"]);
  assert.equal(mergesWith("Ann", "jinx", [bot]), undefined);
});

test("a season's dates survive clocks that disagree", () => {
  const started_at = new Date(2025, 5, 15, 12).getTime();
  assert.equal(extent(season([], { started_at, ended_at: 5 })), "4 games · Jun 15, 2025");
});

test("a stand-in's win is not its player's", () => {
  const players = [
    { name: "Cy", place: 3 },
    { name: "Ann", place: 1, left: true },
    { name: "Bo", place: 2 },
  ];
  const lines = Object.values(outcomeOf({ players })).map(plain);
  assert.deepEqual(lines, ["Ann’s stand-in won.", "Then came Bo and Cy."]);
});

test("any spelling of another's name is a merge, and one of your own is not", () => {
  const known = ["Ann", "Zoë Strauß", "Bo"].map((name) => ({ name }));
  for (const to of ["zoe\u0308strauss", " ZOË  STRAUẞ", "Ｚoë\u200b Strauß\u3164"]) {
    assert.equal(mergesWith("Bo", to, known), "Zoë Strauß");
  }
  assert.equal(mergesWith("Bo", "BO", known), undefined);
  assert.equal(mergesWith("Bo", "Anna", known), undefined);
});

test("neither a rival nor a bot is offered for a merge", () => {
  const players = [
    player("Ann", 1, 0, { rivals: [{ player: 1 }] }),
    player("Bo", 0, 0),
    player("Jinx", 0, 0, { bot: "easy" }),
    player("Anne", 0, 0),
  ];
  assert.deepEqual(mergeCandidates("Ann", { players }), ["Anne"]);
});

/** An archive whose requests wait until the test answers them. */
function archiveOnHold() {
  const asked = [];
  const ask = (path) =>
    new Promise((resolve, reject) => asked.push({ path: path.split("/").at(-1), resolve, reject }));
  const answer = async (value) => {
    asked.at(-1)[value instanceof Error ? "reject" : "resolve"](value);
    await null;
  };
  return { archive: new Archive("BBBBB", () => {}, ask), asked, answer };
}

test("moves cause no requests, and the end of a game causes one", async () => {
  const { archive, asked, answer } = archiveOnHold();
  const draw = (phase, version) => {
    archive.follow({ phase, version });
    return archive.standings("night").value;
  };
  assert.equal(draw("bidding", 1), undefined);
  await answer("before");
  assert.deepEqual([draw("bidding", 2), draw("reveal", 3), asked.length], ["before", "before", 1]);
  assert.deepEqual([draw("over", 4), draw("over", 4), asked.length], ["before", "before", 2]);
  // A change while the answer is on its way may be missing from it.
  draw("over", 5);
  await answer("after");
  assert.deepEqual([draw("over", 5), asked.length], ["after", 3]);
});

test("a failure keeps what was known, and is tried again after a pause", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { archive, asked, answer } = archiveOnHold();
  archive.standings("all");
  await answer("known");
  archive.refresh();
  archive.standings("all");
  await answer(new Refusal("server_down"));
  const { value, problem } = archive.standings("all");
  assert.deepEqual([value, asked.length], ["known", 2]);
  assert.match(problem, /not answering/);
  mock.timers.tick(5000);
  archive.standings("all");
  await answer("new");
  assert.deepEqual(archive.standings("all"), { value: "new", problem: undefined });
});

test("each page of a list follows from the one before", async () => {
  const { archive, asked, answer } = archiveOnHold();
  archive.nights(1);
  await answer({ nights: [4, 3], before: 3 });
  assert.equal(archive.nights(2).more, true);
  await answer({ nights: [2], before: null });
  const { value, more } = archive.nights(3);
  assert.deepEqual([value, more], [[4, 3, 2], false]);
  assert.deepEqual(
    asked.map(({ path }) => path),
    ["nights", "nights?before=3"],
  );
});
