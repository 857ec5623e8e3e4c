// Chooses the sentences that describe play.

import { playsForPoints } from "../rules.js";
import { listOf, t } from "../words.js";

/** @import { Player, Raise, Reveal, Round, Rules, Seat } from "../../generated/protocol.js" */

/** @typedef {{name: string, you: boolean}} Who A player as a sentence speaks of them. */
/** @typedef {(seat: number) => Who} Speaker */

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} name */
export const isolate = (name) => `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069`;

/** @param {Player[]} seats @param {number} [you] @returns {Speaker} */
export const speaker = (seats, you) => (id) => ({
  name: isolate(seats.find((seat) => seat.id === id)?.name ?? ""),
  you: id === you,
});

/** "You" means nothing on a device that several people share.
 * @param {{seats: Seat[], mine: Seat[]}} position */
export const speakerFor = ({ seats, mine }) =>
  speaker(seats, mine.length === 1 ? mine[0].id : undefined);

/** @param {Partial<Seat>} seat */
export const hasLeft = (seat) => !seat.bot && !seat.device;

/** @param {{name: string}} seat @returns {Who} */
export const standInFor = ({ name }) => ({
  name: t("result-stand-in", { name: isolate(name) }),
  you: false,
});

/** Past this many characters, a list of names gives way to their number. */
const LONGEST_LIST = 48;

/** One or more players as a sentence speaks of them, the reader first.
 * @param {Who[]} players @param {boolean} [opening] whether they open the sentence */
export function groupOf(players, opening = true) {
  const others = players.filter(({ you }) => !you).map(({ name }) => name);
  const you = others.length < players.length;
  const reader = you ? [t("group-you", { opening })] : [];
  const counted = others.length > 1 && others.join("").length > LONGEST_LIST;
  const named = counted ? [t("group-counted", { count: others.length, you })] : others;
  return { names: listOf([...reader, ...named]), count: players.length, you };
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

/** Whether the gap between the bid and the count sets the cost.
 * @param {Reveal} reveal @param {Rules} rules */
const costsTheGap = ({ call }, { loss }) => call === "liar" && loss === "difference";

/** @param {Reveal} reveal @param {Rules} rules */
function finding(reveal, rules) {
  const surplus = reveal.found - reveal.bid.count;
  if (reveal.call !== "liar") return t("reveal-exact", { right: !surplus });
  if (!costsTheGap(reveal, rules)) return t("reveal-liar", { met: surplus >= 0 });
  return t("reveal-gap", { met: surplus >= 0, count: Math.abs(surplus) });
}

/** The seat that pays nothing when all the others do. @param {Reveal} reveal */
const spared = ({ call, caller, bid }) => (call === "liar" ? bid.seat : caller);

/** @param {Reveal} reveal @param {Speaker} who */
function pointsOutcome(reveal, who) {
  const { caller, points = [] } = reveal;
  if (!points.length) return t("reveal-no-point", who(caller));
  if (points.length > 1) return t("reveal-others-take", who(spared(reveal)));
  const [{ seat, delta }] = points;
  return delta > 0 ? t("reveal-takes-point", who(seat)) : t("reveal-point-off", who(seat));
}

/** @param {Reveal} reveal @param {Rules} rules @param {Speaker} who */
function diceOutcome(reveal, rules, who) {
  const { caller, bid, found, cups, changes } = reveal;
  if (!changes.length) return t("reveal-full-cup", who(caller));
  const out = changes
    .filter(({ seat, delta }) => cups.find((cup) => cup.seat === seat)?.faces.length === -delta)
    .map(({ seat }) => who(seat));
  if (changes.length > 1) {
    const values = { ...who(spared(reveal)), out: groupOf(out, false).names };
    return out.length ? t("reveal-others-out", values) : t("reveal-others-lose", values);
  }
  const [{ seat, delta }] = changes;
  if (delta > 0) return t("reveal-regains", who(seat));
  const values = { ...who(seat), count: -delta };
  if (out.length) return t("reveal-loses-last", values);
  const gap = costsTheGap(reveal, rules) && found !== bid.count;
  return gap ? t("reveal-loses-gap", values) : t("reveal-loses", values);
}

/** The reader's own gain comes first, as it is what they look for.
 * @param {Reveal} reveal @param {Speaker} who */
function raceOutcome({ call, caller, bid, found, points = [], guesses = [] }, who) {
  const lie = found < bid.count;
  const winner = call !== "liar" || lie ? caller : bid.seat;
  const { delta = 0 } = points.find(({ seat }) => seat === winner) ?? {};
  const own = guesses.find(({ seat }) => who(seat).you);
  const showdown = t("reveal-scores", {
    ...who(winner),
    count: Math.abs(delta),
    sign: Math.sign(delta),
  });
  if (own) return `${t("reveal-guessed", { right: own.lie === lie })} ${showdown}`;
  const dropped = points.some(
    (each) => each.delta < 0 && each.seat !== winner && who(each.seat).you,
  );
  return dropped ? `${t("reveal-scores", { you: true, sign: -1 })} ${showdown}` : showdown;
}

/** @param {Pick<Reveal, "call" | "caller" | "bid">} reveal @param {Rules} rules @param {Speaker} who */
export function callText({ call, caller, bid }, rules, who) {
  const { name: bidder, you: yourBid } = who(bid.seat);
  return t("reveal-called", {
    ...who(caller),
    ...bid,
    call: callName(call, rules),
    bidder,
    yourBid,
  });
}

/** Who called what, what was found, and who pays for it.
 * @param {Pick<Round, "reveal" | "wild" | "palifico">} round @param {Rules} rules @param {Speaker} who */
export function verdict(round, rules, who) {
  const { reveal, palifico } = round;
  const { bid, found, cups } = reveal;
  const faces = cups.flatMap((cup) => cup.faces);
  const wilds = faces.filter((face) => markOf(face, bid.face, wildFor(round, bid)) === "wild");
  const onesAtStake = rules.ones !== "plain" && bid.face !== 1 && faces.includes(1);
  const notWild = (palifico && "palifico") || (bid.zhai && "zhai");
  const forPoints = rules.loss === "race" ? raceOutcome : pointsOutcome;
  return {
    call: callText(reveal, rules, who),
    count: t("reveal-found", {
      face: bid.face,
      count: found,
      wilds: t("reveal-wilds", { count: wilds.length }),
      notWild: onesAtStake && notWild,
      why: finding(reveal, rules),
    }),
    outcome: playsForPoints(rules) ? forPoints(reveal, who) : diceOutcome(reveal, rules, who),
  };
}
