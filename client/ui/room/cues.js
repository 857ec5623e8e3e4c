// Turns a change of state into sound, vibration, the tab's title, toasts and spoken lines.

import { noticeText } from "../../model/room/devices.js";
import { NEW_DICE } from "../../model/room/dice-check.js";
import { positionOf } from "../../model/room/session.js";
import { savedRoom, saveRoom } from "../../model/rooms.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { reducedMotion, setTitle } from "../screen.js";
import { cueCall } from "../table/showdown-cues.js";
import { buzz, play } from "../table/sound.js";
import { announce, toast } from "../toasts.js";

/** @import { State } from "../../generated/protocol.js" */
/** @import { Joined, Playing, Session } from "../../model/room/session.js" */

const TURN_BUZZ = [90, 60, 90];

/** @param {Session} session */
export function retitle({ mover, shared, live, code, state }) {
  const yours = mover && live && !state?.table.paused;
  const club = state?.table.club;
  setTitle(() =>
    yours
      ? t("tab-title-on-turn", { name: isolate(mover.name), you: !shared })
      : t("page-title", { page: club ? isolate(club.name) : (state?.table.tournament ?? code) }),
  );
}

/** @param {Joined} session @param {State | null} before */
export function cue(session, before) {
  const { game, seats, rules, table, phase } = session.state;
  const who = session.speaker;
  retitle(session);
  showNotices(session);
  if (before && before.table.paused !== table.paused) {
    announce(table.paused ? t("play-paused") : t("play-resumed"));
  }
  if (!game) {
    const known = (before ?? session.state).seats.map((seat) => seat.id);
    for (const { id } of seats) if (!known.includes(id)) announce(t("lobby-joined", who(id)));
    return;
  }
  if (game.turn === before?.game?.turn) return callToGuess(session);

  const newRound = game.commitment !== before?.game?.commitment;
  if (newRound && phase === "bidding") {
    const dice = seats.reduce((sum, seat) => sum + seat.dice, 0);
    announce(t("play-new-round", { round: game.round, dice }));
    if (game.palifico) toast(t("play-palifico-round", rules));
    play("shake");
  }
  const heard = newRound ? 0 : (before?.game?.bids.length ?? 0);
  for (const bid of game.bids.slice(heard)) announce(t("play-bids", { ...who(bid.seat), ...bid }));
  const position = positionOf(/** @type {Playing} */ (session));
  if (game.to_move === null) cueCall(position);
  else if (game.bids.length > heard) play("bid");
  if (game.to_move !== null) announce(t("play-turn", who(game.to_move)));
  if (session.mover) callToTurn();
  callToGuess(session);
}

let lastAsked = "";

/** A guess does not move the turn, and a shared device has several to make. @param {Joined} session */
function callToGuess({ guesser, speaker, state }) {
  const asked = `${state.game?.commitment} ${guesser?.id}`;
  if (!guesser || asked === lastAsked) return;
  lastAsked = asked;
  announce(`${t("guess-turn", speaker(guesser.id))}: ${t("guess-question")}`);
  buzz(TURN_BUZZ);
}

function callToTurn() {
  play("turn");
  buzz(TURN_BUZZ);
  // An iPhone on silent neither chimes nor vibrates, so the felt lights up as well.
  // The filter is on the whole table, because on the felt alone it would lift the rim over it.
  const glow = { filter: ["none", "brightness(1.7)", "none"] };
  if (!reducedMotion.matches)
    document.querySelector(".table")?.animate(glow, { duration: 700, iterations: 2 });
}

/** A claim ends without a notice when its device has been away.
 * @param {State} before the last state before the socket went down @param {State} state */
export function reportLapsedClaim(before, { table, you }) {
  const own = (/** @type {{device: string | null}} */ { device }) => device === you.device;
  const claim = before.table.claims.find(own);
  if (!claim || table.claims.some(own) || you.seats.includes(claim.seat)) return;
  const seen = before.table.notices.at(-1)?.id ?? -1;
  const answered = table.notices.some((notice) => notice.id > seen && own(notice));
  if (!answered) toast(t("people-claim-lapsed"), true);
}

/** The last notice seen is remembered, so that a reload neither repeats nor misses one. */
const lastNotice = /** @type {WeakMap<Session, number>} */ (new WeakMap());

/** @param {Joined} session */
function showNotices(session) {
  const { table, you } = session.state;
  const { notices } = table;
  const seen = lastNotice.get(session) ?? savedRoom(session.code)?.notice;
  const newest = notices.at(-1)?.id ?? seen ?? -1;
  lastNotice.set(session, newest);
  if (newest !== seen) saveRoom(session.code, { notice: newest });
  for (const notice of notices.filter(({ id }) => id > (seen ?? newest))) {
    const text = noticeText(session, notice);
    const weighty = notice.kind.startsWith("seat_") || NEW_DICE.includes(notice.kind);
    if (text) toast(text, weighty || notice.device === you.device);
  }
}
