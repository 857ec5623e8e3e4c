// A notification on your turn, while you are in another tab or app. The page itself shows it, with
// no push service, so it comes only while the browser keeps the page running.

import { recall, remember } from "../../model/preferences.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { item } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { toast } from "../toasts.js";

/** @import { Session } from "../../model/room/session.js" */

const WORKER = new URL("notification-worker.js", import.meta.url).href;
const ICON = new URL("../../art/icon-192.png", import.meta.url).href;

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registered;
/** What this page was last awaited for, so that each turn is told once. */
let awaited = "";

const isOn = () => Boolean(recall("notify")) && Notification.permission === "granted";

/** Android's Chrome shows notifications only through a service worker. */
async function register() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((resolve) =>
      starting.addEventListener("statechange", resolve, { once: true }),
    );
  }
  // Each build has the worker at another address.
  for (const other of await navigator.serviceWorker.getRegistrations()) {
    const script = other.active?.scriptURL;
    if (script?.endsWith("/notification-worker.js") && script !== WORKER) other.unregister();
  }
  return registration;
}

function worker() {
  registered ??= register();
  registered.catch(() => {
    registered = undefined;
  });
  return registered;
}

/** The browser is asked here and nowhere else. @param {boolean} wanted */
async function choose(wanted) {
  const allowed = wanted && (await Notification.requestPermission()) === "granted";
  const on = allowed && Boolean(await worker().catch(() => null));
  if (wanted) toast(on ? t("notify-on") : t("notify-refused"), true);
  remember("notify", on);
  redraw();
}

export const notifyItem = () =>
  item("bell", isOn() ? t("notify-stop") : t("notify-turn"), () => choose(!isOn()));

/** Closes a room's notification, and shows any new one.
 * @param {string} code @param {{title: string, body: string}} [next] @param {string} [page] to open */
function replace(code, next, page = code) {
  const message = {
    ...next,
    tag: code,
    icon: ICON,
    room: new URL(`r/${page}`, document.baseURI).href,
  };
  worker().then(
    ({ active }) => active?.postMessage(message),
    () => {},
  );
}

/** It says whose turn it is and where, and nothing of the game. @param {Session} session */
export function follow({ code, guesser, mover, shared, state }) {
  const seat = state?.table.paused ? undefined : (mover ?? guesser);
  const now = seat ? `${code} ${state?.game?.turn} ${seat.id}` : "";
  if (now === awaited) return;
  awaited = now;
  if (!isOn()) return;
  if (!seat || (!document.hidden && document.hasFocus())) return replace(code);
  const who = { name: isolate(seat.name), you: !shared };
  const club = state?.table.club;
  const page = state?.table.tournament ?? code;
  const title = mover ? t("play-turn", who) : t("guess-turn", who);
  replace(code, { title, body: t("page-title", { page: club ? isolate(club.name) : page }) }, page);
}

/** For a player who has come back by themselves, or left the room. @param {string} code */
export function dismiss(code) {
  if (isOn()) replace(code);
}
