// Puts a game's story into words.

import { loadGame } from "../review/load.js";
import { nextTime } from "../review/next-time.js";
import { loadRecord } from "../rooms.js";
import { standInFor } from "../table/narration.js";
import { loadWords, t } from "../words.js";
import { storyOf } from "./story.js";

/** @import { Game, GameRecord } from "../../generated/protocol.js" */
/** @import { Speaker } from "../table/narration.js" */
/** @import { Playing } from "./session.js" */

/** Three lines of a small phone hold this many letters. Past it, only the first sentence is told. */
const LONGEST_STORY = 120;

/** A Chinese character is as wide as two letters. @param {string} text */
const widthOf = (text) => text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);

/** @param {string[]} sentences */
function fitted(sentences) {
  const whole = sentences.join(" ");
  return widthOf(whole) > LONGEST_STORY ? sentences[0] : whole;
}

/** @param {GameRecord} record @param {number} played how many rounds it had @param {Speaker} who */
export function storyText(record, played, who) {
  const sentences = storyOf(record, played).map(({ kind, seat, values }) => {
    const player = record.seats.find(({ id }) => id === seat);
    const subject = player && (player.left ? standInFor(player) : who(player.id));
    return t(`story-${kind}`, { ...values, ...subject });
  });
  return fitted(sentences);
}

/** Somebody who has lost to the computer is told what to do next time, in place of the story.
 * @param {Playing} session @param {Game} game @returns {Promise<() => string>} */
export async function loadStory(session, { number, round, winners }) {
  const [seat] = session.mine;
  if (session.solo && !winners.includes(seat.id)) {
    const [{ review }] = await Promise.all([loadGame(session.code, number), loadWords("coach")]);
    if (nextTime(review, seat.id).length) return () => fitted(nextTime(review, seat.id));
  }
  const [record] = await Promise.all([loadRecord(session.code, number), loadWords("story")]);
  return () => storyText(record, round, session.speaker);
}
