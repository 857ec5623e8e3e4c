// A room's page: the bar, the banners, and the lobby or the table under them.

import { Refusal } from "../api.js";
import { recall, remember } from "../memory.js";
import { pressKey } from "../room/keys.js";
import { isolate } from "../room/narration.js";
import { Session } from "../room/session.js";
import { redraw, show } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { cup } from "./art.js";
import { banners } from "./banners.js";
import { fieldForm, iconButton } from "./controls.js";
import { dock } from "./dock.js";
import { lobby } from "./lobby.js";
import { openMenu, openRules } from "./menu.js";
import { result } from "./result.js";
import { table } from "./table.js";

/** @import { Joined, Playing } from "../room/session.js" */

const NO_WAY_BACK = ["room_not_found", "removed"];

/** @param {string} code @param {((session: Joined) => unknown) | null} tvView
 * @returns {() => void} closes the room */
export function openRoom(code, tvView) {
  const session = new Session(code, Boolean(tvView));
  const closed = new AbortController();
  addEventListener("keydown", pressKey, { signal: closed.signal });
  keepAwake(closed.signal);
  show(() => {
    const { state, trouble } = session;
    const { errors } = words;
    const why = trouble && (errors[trouble.reason] ?? errors[trouble.code] ?? errors.offline);
    const { claim } = session.link;
    if (trouble?.final) {
      const locked = trouble.code === "room_locked" || trouble.reason === "no_such_player";
      if (locked && !session.tv) return lockedPage(session, why ?? "");
      return problemPage(why ?? "", !NO_WAY_BACK.includes(trouble.code));
    }
    if (!state && claim) return askingPage(session, claim);
    if (!state) return problemPage(why ?? words.connecting, false, true);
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

/** @param {Joined} session */
function playerView(session) {
  if (!session.state.game) return lobby(session);
  const playing = /** @type {Playing} */ (session);
  const over = session.state.phase === "over" && session.showdown.crowned;
  return html`<main class="play">${over ? result(playing) : table(playing)}${dock(playing)}</main>`;
}

/** @param {string} message @param {unknown} controls */
const messagePage = (message, controls, waiting = false) => html`
  <main class="problem ${waiting ? "waiting" : ""}">
    ${cup(0)}
    <h1>${words.title}</h1>
    <p role="alert">${message}</p>
    ${controls}
  </main>`;

/** @param {boolean} retry @param {boolean} primary */
const waysOut = (retry, primary) => html`<div class="row">
  ${retry ? html`<button class="button" @click=${() => location.reload()}>${words.retry}</button>` : nothing}
  <a class="button ${primary ? "primary" : ""}" href="./">${words.menu.home}</a>
</div>`;

/** @param {string} message */
export const problemPage = (message, retry = false, waiting = false) =>
  messagePage(message, waysOut(retry, !waiting), waiting);

/** A locked room shows a stranger no names, so a returning player types theirs.
 * @param {Session} session @param {string} why */
function lockedPage(session, why) {
  const ask = (/** @type {string} */ name) => {
    if (!name) throw new Refusal("bad_name");
    session.askForSeat(name);
  };
  const name = session.link.claim ?? recall("name") ?? "";
  const form = fieldForm(words.people.claimByName, words.people.askHost, name, ask);
  return messagePage(why, html`${form}${waysOut(true, false)}`);
}

/** @param {Session} session @param {string} name */
const askingPage = (session, name) =>
  messagePage(
    words.people.claiming(isolate(name)),
    html`<button class="button" @click=${() => session.askForSeat()}>${words.cancel}</button>`,
    true,
  );

/** @param {Joined} session */
function bar(session) {
  const { game, seats, phase } = session.state;
  const muted = Boolean(recall("muted"));
  const mute = () => {
    remember("muted", !muted);
    redraw();
  };
  const counts =
    game?.reveal?.cups.map(({ faces }) => faces.length) ?? seats.map(({ dice }) => dice);
  const total = counts.reduce((sum, dice) => sum + dice, 0);
  let title = words.title;
  if (game) title = words.play.heading(game.round, total);
  if (game && phase === "over" && session.showdown.crowned) title = words.result.game(game.number);
  return html`<header class="bar">
    ${iconButton("menu", words.menu.title, () => openMenu(session))}
    <h1>${title}</h1>
    ${iconButton("rules", words.rules.title, () => openRules(session))}
    ${iconButton(muted ? "muted" : "sound", muted ? words.menu.unmute : words.menu.mute, mute)}
  </header>`;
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
