// Chooses the sentences that describe play.

import { words } from "../words.js";

/** @import { Notice, Player, Round, Rules, Seat, Who } from "../types.js" */
/** @import { Joined } from "./session.js" */
/** @typedef {(seat: number) => Who} Speaker */

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} name */
export const isolate = (name) => `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069`;

/** @param {Player[]} seats @param {number} [you] @returns {Speaker} */
export const speaker = (seats, you) => (id) => ({
  name: isolate(seats.find((seat) => seat.id === id)?.name ?? ""),
  you: id === you,
});

/** "You" means nothing on a device that several people share. @param {Joined} session */
export const speakerFor = ({ state, shared, mine }) =>
  speaker(state.seats, shared ? undefined : mine[0]?.id);

/** @param {Partial<Seat>} seat */
export const hasLeft = (seat) => !seat.bot && !seat.device;

/** @param {Player} seat @returns {Who} */
export const standInFor = ({ name }) => ({ name: words.result.standIn(isolate(name)), you: false });

/** A game won after its player left is the stand-in's. @param {Joined} session @param {Seat} seat */
export const winLine = (session, seat) =>
  words.result.wins(
    hasLeft(seat) && seat.stand_in ? standInFor(seat) : speakerFor(session)(seat.id),
  );

/** A notice as this page tells it, if it does. @param {Joined} session @param {Notice} notice */
export function noticeText({ state: { table, you }, mine }, { kind, name, to, device }) {
  const here = device === you.device;
  const tv = table.watchers.some((watcher) => watcher.device === device && watcher.tv);
  let key = kind;
  if (kind === "removed" && here && !mine.length) key = "you_removed";
  if (kind === "claim_denied" && here) key = "you_denied";
  if (kind === "host" && tv && !to.length) key = "host_tv";
  return words.notices[key]?.(isolate(name ?? ""), to.map(isolate));
}

/** How a die is marked for a bid on `bidFace`.
 * @param {number} face @param {number | undefined} bidFace @param {boolean} wild */
export function markOf(face, bidFace, wild) {
  if (face === bidFace) return "match";
  return wild && face === 1 && bidFace ? "wild" : "";
}

/** Who called what, what was found, and who pays for it.
 * @param {Round} round @param {Rules} rules @param {Speaker} who */
export function verdict({ reveal, wild, palifico }, rules, who) {
  const { call, caller, bid, found, cups, changes } = reveal;
  const said = words.reveal;
  const faces = cups.flatMap((cup) => cup.faces);
  const wilds = faces.filter((face) => markOf(face, bid.face, wild) === "wild").length;
  const tame = palifico && rules.ones !== "plain" && bid.face !== 1 && faces.includes(1);
  const losers = changes.filter(({ delta }) => delta < 0).map(({ seat }) => seat);
  const out = losers.filter((id) => cups.find(({ seat }) => seat === id)?.faces.length === 1);

  let outcome = said.fullCup(who(caller));
  if (losers.length > 1) outcome = said.othersLose(who(caller), out.map(who));
  else if (losers.length) outcome = said.loses(who(losers[0]), out.length > 0);
  else if (changes.length) outcome = said.regains(who(caller));

  const name = words.calls[call === "liar" ? "liar" : rules.exact];
  const why = call === "liar" ? said.liar(found >= bid.count) : said.exact(found === bid.count);
  return {
    call: said.called(who(caller), name, who(bid.seat), bid),
    count: said.found({ count: found, face: bid.face }, wilds, tame, why),
    outcome,
  };
}
