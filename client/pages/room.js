// A room's page: the bar, the banners, and the lobby or the table under them.

import { inviteFragment, noteClub, openingWithKey } from "../model/club.js";
import { isolate } from "../model/narration.js";
import { recall, remember } from "../model/preferences.js";
import { fetchAccuracy, notePlay } from "../model/progress/history.js";
import { explain, Refusal } from "../model/refusals.js";
import { visitTo } from "../model/rooms.js";
import { Session } from "../model/session.js";
import { t } from "../model/words.js";
import { languageButton } from "../ui/language.js";
import { icon } from "../ui/parts/art.js";
import { fieldForm, iconButton } from "../ui/parts/controls.js";
import { messagePage, problemPage, waysOut } from "../ui/parts/problem.js";
import { banners } from "../ui/room/banners.js";
import { cue, reducedMotion, reportLapsedClaim, retitle } from "../ui/room/cues.js";
import { pressKey } from "../ui/room/keys.js";
import { lobby } from "../ui/room/lobby.js";
import { openMenu, openRules } from "../ui/room/menu.js";
import { play } from "../ui/room/sound.js";
import { closeSheet, redraw, sheetLasts, show, showFragment, toast } from "../ui/screen.js";
import { actionPanel } from "../ui/table/action-panel.js";
import { bidLog } from "../ui/table/bid-log.js";
import { result } from "../ui/table/result.js";
import { table } from "../ui/table/table.js";
import { hear, talkButton } from "../ui/talk/open.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { State } from "../generated/protocol.js" */
/** @import { Joined, Observer, Playing } from "../model/session.js" */

const NO_WAY_BACK = ["room_not_found", "removed"];

/** The name given at a locked door. The history entry keeps it, so that a reload asks again.
 * @param {string} [knock] */
const noteKnock = (knock) => history.replaceState({ ...history.state, knock }, "");

/** @param {Session} session @param {string} [name] with none, it stops asking */
function knock(session, name) {
  noteKnock(name);
  session.askForSeat(name);
}

/** @param {string} code @param {((session: Joined) => unknown) | null} tvView
 * @param {string} [organiserKey] @returns {() => void} closes the room */
export function openRoom(code, tvView, organiserKey) {
  /** @type {Observer} */
  const observer = {
    onChange: redraw,
    onState: (before, reconnected) =>
      showState(/** @type {Joined} */ (session), before, reconnected),
    onTrouble(final) {
      if (final) closeSheet();
      if (final) noteKnock();
      redraw();
      retitle(session);
    },
    onRefusal: (refusal) => toast(explain(refusal)),
    onReaction: (reaction) => hear(session, reaction),
    onBuild: reloadFor,
    onRevealStep: play,
    reducedMotion: () => reducedMotion.matches,
  };
  const open = organiserKey ? openingWithKey(code, organiserKey, reportKey) : undefined;
  const session = new Session(code, Boolean(tvView), observer, open);
  if (history.state?.knock) session.askForSeat(history.state.knock);
  const closed = new AbortController();
  addEventListener("keydown", pressKey, { signal: closed.signal });
  for (const event of ["blur", "pagehide", "visibilitychange"]) {
    addEventListener(event, () => session.cover(), { signal: closed.signal });
  }
  keepAwake(closed.signal);
  show(() => {
    const { state, trouble } = session;
    const why = trouble && troubleText(code, trouble.why);
    const { claim } = session;
    if (trouble?.final) {
      const gone = NO_WAY_BACK.includes(trouble.why.code);
      const mayAsk = !gone && !session.tv && trouble.why.reason !== "invite_needed";
      const locked = mayAsk && (claim || trouble.why.code === "room_locked");
      return locked ? lockedPage(session, why ?? "") : problemPage(why ?? "", !gone);
    }
    if (!state && claim) return askingPage(session, why ?? t("connecting"));
    if (!state) return problemPage(why ?? t("connecting"), false, true);
    const joined = /** @type {Joined} */ (session);
    return html`<div class="room ${state.game ? "playing" : ""}" data-phase=${state.phase}>
      ${bar(joined)}
      <div class="banners">${banners(joined, why)}</div>
      ${(tvView ?? playerView)(joined)}
    </div>`;
  });
  return () => {
    closed.abort();
    session.close();
    show(() => nothing);
  };
}

/** @param {Refusal} [refusal] */
const reportKey = (refusal) => toast(refusal ? explain(refusal) : t("club-recovered"), true);

/** @param {string} code @param {Refusal} why */
function troubleText(code, why) {
  const club = why.code === "room_not_found" && visitTo(code)?.club;
  return club ? t("club-gone", { club: isolate(club) }) : explain(why);
}

/** @param {Joined} session @param {State | null} before @param {boolean} reconnected */
function showState(session, before, reconnected) {
  const { state } = session;
  if (history.state?.knock) {
    remember("name", history.state.knock);
    noteKnock();
  }
  noteClub(state, session.mine);
  // A bookmark or a copied address must open the club on a browser that has forgotten it.
  showFragment(inviteFragment(state.code));
  if (before && reconnected) reportLapsedClaim(before, state);
  const moved = before && (before.phase === "lobby") !== (state.phase === "lobby");
  if (moved && !(state.phase === "lobby" && sheetLasts())) closeSheet();
  redraw();
  cue(session, before);
  if (recall("cups") && `${state.you.seats}` !== `${before?.you.seats}`) {
    import("../model/cups.js").then((cups) => cups.askForSavedCups(session)).catch(() => {});
  }
  const ended = notePlay(state, session.mine);
  if (ended) fetchAccuracy(ended);
}

/** Reloads at most once for a build, as old and new servers may be mixed for a while.
 * @param {string} build */
function reloadFor(build) {
  const own = document.querySelector("meta[name=build]")?.getAttribute("content");
  const tried = history.state?.builds ?? [];
  if (build === own || tried.includes(build)) return;
  // The history entry outlives the reload, belongs to this tab alone and needs no storage.
  history.replaceState({ ...history.state, builds: [...tried, build] }, "");
  location.reload();
}

/** @param {Joined} session */
function playerView(session) {
  if (!session.state.game) return lobby(session);
  const playing = /** @type {Playing} */ (session);
  const over = session.state.phase === "over" && session.pace.resultShown;
  const scene = over ? result(playing) : table(playing);
  return html`<main class="play">${scene}${bidLog(playing)}${actionPanel(playing)}</main>`;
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

/** @param {Joined} session */
function bar(session) {
  const { game, seats, phase, table } = session.state;
  const muted = Boolean(recall("muted"));
  const mute = () => {
    remember("muted", !muted);
    redraw();
  };
  const counts =
    game?.reveal?.cups.map(({ faces }) => faces.length) ?? seats.map(({ dice }) => dice);
  const total = counts.reduce((sum, dice) => sum + dice, 0);
  // Someone who arrives during a game has met no other way to change the language.
  const playing = game && session.mine.length > 0;
  let title = table.club ? html`<bdi class="club-name">${table.club.name}</bdi>` : t("title");
  if (game) title = t("play-heading", { round: game.round, dice: total });
  if (game && phase === "over" && session.pace.resultShown)
    title = t("result-game", { number: game.number });
  return html`<header class="bar">
    ${iconButton("menu", t("menu-title"), () => openMenu(session))}
    <h1>${title}</h1>
    ${playing && phase !== "over" ? lastReview(session.code) : nothing}
    ${playing ? nothing : languageButton()}
    ${game && !session.tv ? talkButton(session) : nothing}
    ${iconButton("rules", t("rules-title"), () => openRules(session))}
    ${iconButton(muted ? "muted" : "sound", muted ? t("menu-unmute") : t("menu-mute"), mute)}
  </header>`;
}

/** The lobby and the result have links of their own. @param {string} code */
function lastReview(code) {
  const played = visitTo(code)?.played;
  const label = t("lobby-last-game");
  return played
    ? html`<a class="icon-button last-review" href="review/${code}/${played}" aria-label=${label} title=${label}>${icon("chart")}</a>`
    : nothing;
}

/** Keeps the screen on, where the browser can. @param {AbortSignal} signal */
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
}
