// A room's page: the bar, the banners, and the lobby or the table under them.

import { inviteFragment, noteClub } from "../model/club/links.js";
import { openingWithKey } from "../model/club/organiser-link.js";
import { canSave, recall, remember } from "../model/preferences.js";
import { fetchAccuracy, notePlay } from "../model/progress/history.js";
import { explain, Refusal } from "../model/refusals.js";
import { positionOf, Session } from "../model/room/session.js";
import { savedRoom, saveRoom } from "../model/rooms.js";
import { isolate } from "../model/table/narration.js";
import { t } from "../model/words.js";
import { doors, roomFrame } from "../ui/lobby/door.js";
import { busyUntil, fieldForm } from "../ui/parts/controls.js";
import { messagePage, problemPage, waysOut } from "../ui/parts/problem.js";
import { banners, bar } from "../ui/room/bar.js";
import { cue, reportLapsedClaim, retitle } from "../ui/room/cues.js";
import {
  followRung,
  hear,
  hearHeld,
  lobbyPart,
  notify,
  notifyPart,
  rungPart,
} from "../ui/room/lazy-parts.js";
import { playView } from "../ui/room/play.js";
import { closeSheet, redraw, sheetLasts, show, showFragment } from "../ui/screen.js";
import { pressKey } from "../ui/table/keys.js";
import { cueStep, tellVerdict } from "../ui/table/showdown-cues.js";
import { toast } from "../ui/toasts.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { State } from "../generated/protocol.js" */
/** @import { Joined, Observer, Playing } from "../model/room/session.js" */
/** @import { Door } from "../ui/lobby/door.js" */

const NO_WAY_BACK = ["room_not_found", "removed"];

/** The name given at a locked door. The history entry keeps it, so that a reload asks again.
 * @param {string} [knock] */
const noteKnock = (knock) => history.replaceState({ ...history.state, knock }, "");

/** @param {Session} session @param {string} [name] with none, it stops asking */
function knock(session, name) {
  noteKnock(name);
  session.askForSeat(name);
}

/** @param {{code: string, organiserKey?: string, door?: Door}} address
 * @param {(session: Joined) => unknown} [tvView] @returns {() => void} closes the room */
export function open({ code, organiserKey, door }, tvView) {
  // A guest's first screen is the lobby, so it loads while the socket opens.
  if (door || !savedRoom(code)?.token) lobbyPart.get();
  /** @type {Observer} */
  const observer = {
    onChange: redraw,
    onState(before, reconnected) {
      showState(/** @type {Joined} */ (session), before, reconnected);
      if (session.tv || session.mine.length || session.state?.game) keepVideoPlaying();
    },
    onTrouble(final) {
      if (final) closeSheet();
      if (final) noteKnock();
      if (final) door?.leave();
      redraw();
      retitle(session);
    },
    onSend: busyUntil,
    onRefusal: (refusal) => toast(explain(refusal)),
    onReaction: (reaction) => hear(session, reaction),
    onBuild: window.followUpgrade,
    onShowdown(step) {
      const position = positionOf(/** @type {Playing} */ (session));
      if (step === "verdict" || step === "cut") hearHeld(session);
      if (step === "cut") return tellVerdict(position);
      redraw();
      cueStep(position, step);
    },
  };
  const open = organiserKey ? openingWithKey(code, organiserKey, reportKey) : undefined;
  const session = new Session(code, Boolean(tvView), observer, open);
  if (door) doors.set(session, door);
  if (history.state?.knock) session.askForSeat(history.state.knock);
  const closed = new AbortController();
  addEventListener("keydown", pressKey, { signal: closed.signal });
  for (const event of ["blur", "pagehide", "visibilitychange"]) {
    addEventListener(event, () => session.own.cover(), { signal: closed.signal });
  }
  const keepVideoPlaying = keepAwake(closed.signal);
  const dismiss = () => notifyPart.code?.dismiss(code);
  addEventListener("focus", dismiss, { signal: closed.signal });
  if (!tvView && !canSave()) toast(t("error-no_storage"), true);
  show(() => {
    const { state, trouble } = session;
    const why = trouble && troubleText(code, trouble.why);
    if (door?.waiting) return door.page(why);
    const { claim } = session;
    if (trouble?.final) {
      const gone = NO_WAY_BACK.includes(trouble.why.code);
      const mayAsk = !gone && !session.tv && trouble.why.reason !== "invite_needed";
      const locked = mayAsk && (claim || trouble.why.code === "room_locked");
      return locked ? lockedPage(session, why ?? "") : problemPage(why ?? "", !gone);
    }
    if (!state && claim) return askingPage(session, why ?? t("connecting"));
    // A rival's greeting comes with the table, and not a moment after it.
    const greetingDue = savedRoom(code)?.rival && !rungPart.get() && !rungPart.failed;
    if (!state || greetingDue) return problemPage(why ?? t("connecting"), false, true);
    const joined = /** @type {Joined} */ (session);
    if (!tvView && !state.game && !lobbyPart.get()) {
      const { failed } = lobbyPart;
      return problemPage(
        why ?? (failed ? t("error-server_down") : t("connecting")),
        failed,
        !failed,
      );
    }
    const playerView = () =>
      state.game ? playView(/** @type {Playing} */ (session)) : lobbyPart.code?.lobby(joined);
    const body = tvView ? tvView(joined) : playerView();
    return roomFrame(state, bar(joined), banners(joined, why), body);
  });
  return () => {
    closed.abort();
    doors.delete(session);
    dismiss();
    session.close();
    show(() => nothing);
  };
}

/** @param {Refusal} [refusal] */
const reportKey = (refusal) => toast(refusal ? explain(refusal) : t("club-recovered"), true);

/** @param {string} code @param {Refusal} why */
function troubleText(code, why) {
  const club = why.code === "room_not_found" && savedRoom(code)?.club;
  return club ? t("club-gone", { club: isolate(club) }) : explain(why);
}

/** @param {Joined} session @param {State | null} before @param {boolean} reconnected */
function showState(session, before, reconnected) {
  const { state } = session;
  if (history.state?.knock) {
    remember("name", history.state.knock);
    noteKnock();
  }
  if (!session.alone || doors.has(session)) lobbyPart.ready().then(() => comeIn(session));
  noteUnseated(session);
  noteClub(state, session.mine);
  // A bookmark or a copied address must open the club on a browser that has forgotten it.
  showFragment(inviteFragment(state.code));
  if (before && reconnected) reportLapsedClaim(before, state);
  const moved = before && (before.phase === "lobby") !== (state.phase === "lobby");
  if (moved && !(state.phase === "lobby" && sheetLasts())) closeSheet();
  redraw();
  cue(session, before);
  notify(session);
  if (recall("cups") && `${state.you.seats}` !== `${before?.you.seats}`) {
    import("../model/room/cups.js").then((cups) => cups.askForSavedCups(session)).catch(() => {});
  }
  const { outcome } = session;
  const ended = notePlay(outcome.state ?? state, outcome.mine);
  if (ended) fetchAccuracy(ended);
  followRung(session);
}

/** A guest who has begun to give a name during a game is offered a seat in the next.
 * @param {Joined} session */
function comeIn(session) {
  const late = session.state?.game && session.hasSpace && !session.mine.length;
  doors.get(session)?.leave(late ? () => lobbyPart.code?.openAddPerson(session) : undefined);
}

/** The next visit can then show the name box before the socket opens. @param {Joined} session */
function noteUnseated({ code, state, tv, mine, hasSpace }) {
  const unseated = !tv && !state.game && !state.table.club && !mine.length && hasSpace;
  if (unseated !== Boolean(savedRoom(code)?.unseated)) saveRoom(code, { unseated });
}

/** A locked room shows a stranger no names, so whoever wants to come in types theirs.
 * @param {Session} session @param {string} why */
function lockedPage(session, why) {
  const ask = (/** @type {string} */ name) => {
    if (!name) throw new Refusal("bad_name");
    knock(session, name);
  };
  const name = session.claim ?? recall("name") ?? "";
  const form = fieldForm(t("lobby-your-name"), t("people-ask-host"), name, ask);
  return messagePage(why, html`${form}${waysOut(true, false)}`);
}

/** @param {Session} session @param {string} news */
const askingPage = (session, news) =>
  messagePage(
    news,
    html`<div class="row">
      <button class="button" @click=${() => knock(session)}>${t("cancel")}</button>
      <a class="button" href="./">${t("menu-home")}</a>
    </div>`,
    true,
  );

/** Keeps the screen on. Plain HTTP has no wake lock, and the function that this returns starts a
 * video in its place. @param {AbortSignal} signal */
function keepAwake(signal) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  const hold = async () => {
    if (lock && !lock.released) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => null);
    lock = granted;
    if (signal.aborted) granted?.release();
    else signal.addEventListener("abort", () => granted?.release());
  };
  // WebKit grants the lock only during a tap, and every browser drops it with a hidden page.
  for (const event of ["click", "visibilitychange"]) addEventListener(event, hold, { signal });
  hold();
  let needsVideo = !navigator.wakeLock;
  return () => {
    if (!needsVideo) return;
    needsVideo = false;
    import("../ui/room/awake-video.js").then((video) => video.playUntil(signal)).catch(() => {});
  };
}
