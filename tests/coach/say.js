// Prints all that the coach says of the games on standard input. Each message comes out as its id
// and the variables that its English shows, so that a test can check them without reading prose.

import { readFileSync } from "node:fs";
import { momentText, reasonWithoutAnswer } from "../../client/model/review/decisions.js";
import { nextTime } from "../../client/model/review/next-time.js";
import { storyOf } from "../../client/model/room/story.js";
import { reasonText } from "../../client/model/table/reasons.js";
import { workedOf, workingLines } from "../../client/model/table/working.js";
import { setLanguage, t } from "../../client/model/words.js";
import { english } from "../client/support.js";

const entries = [...english.matchAll(/^([\w-]+) =(.*(?:\n .*)*)/gm)];
const patterns = new Map(entries.map(([, id, pattern]) => [id, pattern]));
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const shownBy = (id) => [
  ...all(patterns.get(id), /\$(\w+)/g),
  ...all(patterns.get(id), /{ ([\w-]+) }/g).flatMap(shownBy),
];
const tagged = (id) => [id, ...[...new Set(shownBy(id))].map((name) => `${name}={ $${name} }`)];
const CHECKED = /^(reason|working|next-time|story|habit|review)-/;
await setLanguage("en", async () =>
  [...patterns]
    .map(([id, pattern]) => `${id} = ${CHECKED.test(id) ? `«${tagged(id).join("|")}»` : pattern}`)
    .join("\n"),
);

const who = (seat) => ({ name: `${seat}`, you: false });
const explain = (judged) => [reasonText(judged), ...workingLines(workedOf(judged), who)].join();

const say = ({ record, review }) => ({
  decisions: review.rounds.map(({ decisions }) =>
    decisions.map((each) => [explain(each) + reasonWithoutAnswer(each), explain(each.advice)]),
  ),
  highlights: Object.entries(review.highlights)
    .filter(([, moment]) => moment)
    .map(([kind, moment]) => [kind, moment, momentText({ record, review }, moment, who)]),
  players: review.players.map(({ seat, habits, luck }) =>
    [
      ...nextTime(review, seat),
      ...habits.map((habit) => t(`habit-${habit.kind}`, habit)),
      t("review-showdowns", luck),
      t("review-luck-split", luck),
    ].join(),
  ),
  story: storyOf(record, record.rounds.length)
    .map(({ kind, seat, values }) => t(`story-${kind}`, { ...values, ...who(seat) }))
    .join(),
});

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(say)));
