// A room's page: the bar, the banners, and the lobby or the table under them.

import { recall, remember } from "../memory.js";
import { pressKey } from "../room/keys.js";
import { isolate } from "../room/narration.js";
import { Session } from "../room/session.js";
import { redraw, show } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { cup } from "./art.js";
import { iconButton } from "./controls.js";
import { dock } from "./dock.js";
import { lobby } from "./lobby.js";
import { openMenu, openRules } from "./menu.js";
import { deviceName } from "./people.js";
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
    const why = trouble && (words.errors[trouble.code] ?? words.errors.offline);
    if (trouble?.final) return problemPage(why ?? "", !NO_WAY_BACK.includes(trouble.code));
    if (!state) return problemPage(why ?? words.connecting, false, true);
    const joined = /** @type {Joined} */ (session);
    return html`<div class="room ${state.game ? "playing" : ""}" data-phase=${state.phase}
      ?data-busy=${session.busy}>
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

/** @param {string} message */
export const problemPage = (message, retry = false, waiting = false) => html`
  <main class="problem ${waiting ? "waiting" : ""}">
    ${cup(0)}
    <h1>${words.title}</h1>
    <p role="alert">${message}</p>
    <div class="row">
      ${retry ? html`<button class="button" @click=${() => location.reload()}>${words.retry}</button>` : nothing}
      <a class="button ${waiting ? "" : "primary"}" href="./">${words.menu.home}</a>
    </div>
  </main>`;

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

/** @param {string} text @param {Record<string, () => unknown>} actions */
const banner = (text, kind = "", actions = {}) =>
  html`<div class="banner ${kind}" role="alert">
    <p>${text}</p>
    ${Object.entries(actions).map(
      ([label, action]) => html`<button class="button" @click=${action}>${label}</button>`,
    )}
  </div>`;

/** @param {Joined} session @param {string | null} trouble */
function banners(session, trouble) {
  const { available, table, seats, you } = session.state;
  const { referee } = session;
  const dismiss = () => {
    referee.warning = null;
    redraw();
  };
  const claims = table.claims.map(({ seat, device }) => {
    const name = isolate(seats.find(({ id }) => id === seat)?.name ?? "");
    if (you.host) {
      return banner(words.people.claimed(deviceName(session, device), name), "", {
        [words.people.allow]: () => session.tell({ type: "move_seat", seat, device }),
        [words.people.deny]: () => session.tell({ type: "deny_claim", device }),
      });
    }
    if (device !== you.device) return nothing;
    return banner(words.people.claiming(deviceName(session, device), name), "", {
      [words.cancel]: () => session.tell({ type: "leave", seat }),
    });
  });
  const outage = trouble ?? (available ? null : words.errors.unavailable);
  const { warning } = referee;
  return html`${outage ? banner(outage, "bad") : nothing}
    ${warning ? banner(words.fair[warning.fault](warning.round), "bad", { [words.dismiss]: dismiss }) : nothing}
    ${claims}`;
}

/** Keeps the screen on, where the browser can. @param {AbortSignal} signal */
function keepAwake(signal) {
  const hold = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  addEventListener("visibilitychange", hold, { signal });
  hold();
}
