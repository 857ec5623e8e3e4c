// A room's page: the bar, the banners, and the lobby or the table under them.

import { inviteFragment, noteClub } from "../model/club/links.js";
import { openingWithKey } from "../model/club/organiser-link.js";
import { canSave, recall, remember } from "../model/preferences.js";
import { fetchAccuracy, notePlay } from "../model/progress/history.js";
import { explain, Refusal } from "../model/refusals.js";
import { savedRoom, saveRoom } from "../model/rooms.js";
import { isolate } from "../model/table/narration.js";
import { t } from "../model/words.js";
import { load } from "../ui/lazy.js";
import { doors, roomFrame } from "../ui/lobby/door.js";
import { fieldForm } from "../ui/parts/controls.js";
import { messagePage, problemPage, waysOut } from "../ui/parts/problem.js";
import { attend, keepAwake } from "../ui/room/attend.js";
import { banners, bar } from "../ui/room/bar.js";
import { reportLapsedClaim } from "../ui/room/cues.js";
import { followRung, lobbyPart, rungPart } from "../ui/room/lazy-parts.js";
import { playView } from "../ui/room/play.js";
import { closeSheet, sheetLasts, show, showFragment } from "../ui/screen.js";
import { toast } from "../ui/toasts.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { State } from "../generated/protocol.js" */
/** @import { Joined, Observer, Playing, Session } from "../model/room/session.js" */
/** @import { Door } from "../ui/lobby/door.js" */

/** @typedef {{code: string, organiserKey?: string, door?: Door}} Address */
/** @typedef {(session: Joined) => unknown} TvView */

const NO_WAY_BACK = ["room_not_found", "removed"];

/** The name given at a locked door. The history entry keeps it, so that a reload asks again.
 * @param {string} [knock] */
const noteKnock = (knock) => history.replaceState({ ...history.state, knock }, "");

/** @param {Session} session @param {string} [name] with none, it stops asking */
function knock(session, name) {
  noteKnock(name);
  session.askForSeat(name);
}

/** A code is taken for a room's until the server says that it is a tournament's.
 * @param {Address} address @param {TvView} [tvView] @returns {() => void} closes the page */
export function open(address, tvView) {
  const { code, door } = address;
  /** @type {(() => void) | null} */
  let close = () => {};
  const openTournament = async () => {
    close?.();
    saveRoom(code, { tournament: true });
    show(() => door?.page() ?? problemPage(t("connecting"), false, true));
    const page = await load(import("./tournament.js"), {
      styles: [
        "lobby/lobby",
        "tournament/phone",
        "tv/tv",
        "tournament/big-screen",
        "tournament/podium",
      ],
      words: ["lobby", "tournament", "tv"],
    }).catch(() => null);
    if (close && page) close = page.open(address, Boolean(tvView));
    else if (close) show(() => problemPage(t("error-server_down"), true));
  };
  if (savedRoom(code)?.tournament) openTournament();
  else close = openRoom(address, tvView, openTournament);
  return () => {
    close?.();
    close = null;
    show(() => nothing);
  };
}

/** @param {Address} address @param {TvView | undefined} tvView @param {() => void} onTournament */
function openRoom({ code, organiserKey, door }, tvView, onTournament) {
  // A guest's first screen is the lobby, so it loads while the socket opens.
  if (door || !savedRoom(code)?.token) lobbyPart.get();
  /** @type {Pick<Observer, "onState" | "onTrouble">} */
  const page = {
    onState(before, reconnected) {
      noteState(/** @type {Joined} */ (session), before, reconnected);
      if (session.tv || session.mine.length || session.state?.game) keepVideoPlaying();
    },
    onTrouble(final) {
      if (session.trouble?.why.reason === "is_a_tournament") return onTournament();
      if (final) closeSheet();
      if (final) noteKnock();
      if (final) door?.leave();
    },
  };
  const open = organiserKey ? openingWithKey(code, organiserKey, reportKey) : undefined;
  const { session, close } = attend(code, Boolean(tvView), page, open);
  if (door) doors.set(session, door);
  if (history.state?.knock) session.askForSeat(history.state.knock);
  const closed = new AbortController();
  const keepVideoPlaying = keepAwake(closed.signal);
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
    close();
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
function noteState(session, before, reconnected) {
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
