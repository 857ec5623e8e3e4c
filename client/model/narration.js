// Chooses the sentences that describe play.

import { hasMessage, listOf, t } from "./words.js";

/** @import { Notice, Player, Raise, Round, Rules, Seat } from "../generated/protocol.js" */
/** @import { Joined } from "./session.js" */

/** @typedef {{name: string, you: boolean}} Who A player as a sentence speaks of them. */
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
export const standInFor = ({ name }) => ({
  name: t("result-stand-in", { name: isolate(name) }),
  you: false,
});

/** A game won after its player left is the stand-in's. @param {Joined} session @param {Seat} seat */
export const winLine = (session, seat) =>
  t(
    "result-wins",
    hasLeft(seat) && seat.stand_in ? standInFor(seat) : speakerFor(session)(seat.id),
  );

/** A notice as this page tells it, if it does. @param {Joined} session @param {Notice} notice */
export function noticeText({ state: { table, you }, mine }, { kind, name, to, device }) {
  const here = device === you.device;
  const tv = table.watchers.some((watcher) => watcher.device === device && watcher.tv);
  const values = { name: isolate(name ?? ""), to: listOf(to.map(isolate)), count: to.length };
  if (kind === "removed" && here && !mine.length) return t("notice-you-removed");
  if (kind === "host" && tv && !to.length) return t("notice-host-tv");
  if ((kind === "claim_denied" && !here) || !hasMessage(`notice-${kind}`)) return undefined;
  return t(`notice-${kind}`, values);
}

/** Whether 1s are wild for this bid. @param {{wild: boolean}} round @param {Raise} [bid] */
export const wildFor = ({ wild }, bid) => wild && !bid?.zhai;

/** How a die is marked for a bid on `bidFace`.
 * @param {number} face @param {number | undefined} bidFace @param {boolean} wild */
export function markOf(face, bidFace, wild) {
  if (face === bidFace) return "match";
  return wild && face === 1 && bidFace ? "wild" : "";
}

/** @param {string} call @param {Rules} rules */
export const callName = (call, rules) => t(`call-${call === "liar" ? call : rules.exact}`);

/** Who called what, what was found, and who pays for it.
 * @param {Pick<Round, "reveal" | "wild" | "palifico">} round @param {Rules} rules @param {Speaker} who */
export function verdict({ reveal, wild, palifico }, rules, who) {
  const { call, caller, bid, found, cups, changes } = reveal;
  const faces = cups.flatMap((cup) => cup.faces);
  const wilds = faces.filter((face) => markOf(face, bid.face, wild) === "wild").length;
  const onesIgnored = palifico && rules.ones !== "plain" && bid.face !== 1 && faces.includes(1);
  const losers = changes.filter(({ delta }) => delta < 0).map(({ seat }) => seat);
  const out = losers.filter((id) => cups.find(({ seat }) => seat === id)?.faces.length === 1);

  let outcome = t("reveal-full-cup", who(caller));
  if (losers.length > 1 && out.length) {
    const names = listOf(out.map((id) => t("reveal-out-name", who(id))));
    outcome = t("reveal-others-out", { ...who(caller), out: names });
  } else if (losers.length > 1) outcome = t("reveal-others-lose", who(caller));
  else if (out.length) outcome = t("reveal-loses-last", who(out[0]));
  else if (losers.length) outcome = t("reveal-loses", who(losers[0]));
  else if (changes.length) outcome = t("reveal-regains", who(caller));

  const bidder = who(bid.seat);
  const why =
    call === "liar"
      ? t("reveal-liar", { met: found >= bid.count })
      : t("reveal-exact", { right: found === bid.count });
  return {
    call: t("reveal-called", {
      ...who(caller),
      ...bid,
      call: callName(call, rules),
      bidder: bidder.name,
      yourBid: bidder.you,
    }),
    count: t("reveal-found", {
      ...bid,
      count: found,
      wilds: t("reveal-wilds", { count: wilds }),
      palifico: onesIgnored,
      why,
    }),
    outcome,
  };
}
