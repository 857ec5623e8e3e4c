// Picks the page for the address.

import { splitKey } from "./model/club/links.js";
import { explain, Refusal } from "./model/refusals.js";
import { findRoom, saveRoom } from "./model/rooms.js";
import { language, t } from "./model/words.js";
import { guardInput } from "./ui/input-guard.js";
import { preferredLanguage, showIn } from "./ui/language.js";
import { load } from "./ui/lazy.js";
import { openDoor } from "./ui/lobby/door.js";
import { problemPage } from "./ui/parts/problem.js";
import { closeSheet, onNavigation, setTitle, show, showFragment } from "./ui/screen.js";

/** @import { Door } from "./ui/lobby/door.js" */

/**
 * The server lists the same paths. A page's `open` is given what the address holds, and may return a
 * function that closes the page. Its `styles` and `words` load with it, and `meanwhile` draws
 * something until they have come.
 * @typedef {{code: string, number: number, organiserKey?: string, door?: Door}} Address
 * @typedef {{open: (address: Address) => unknown}} Page
 * @type {{path: RegExp, page: () => Promise<Page>, styles?: string[], words?: string[],
 *   meanwhile?: (address: Address) => Door | undefined}[]}
 */
const ROUTES = [
  { path: /^$/, page: () => import("./pages/home.js") },
  { path: /^r\/([^/]+)$/i, page: () => import("./pages/room.js"), meanwhile: openDoor },
  {
    path: /^tv\/([^/]+)$/i,
    page: () => import("./pages/tv.js"),
    styles: ["lobby/lobby", "standings/board", "tv/tv", "tv/lobby", "tv/ending", "tv/standings"],
    words: ["lobby", "standings", "tv"],
  },
  {
    path: /^review\/([^/]+)\/(\d+)$/i,
    page: () => import("./pages/review.js"),
    styles: ["review/review", "review/coach", "working"],
    words: ["review", "coach"],
  },
  { path: /^learn$/i, page: () => import("./pages/learn.js"), styles: ["learn"], words: ["learn"] },
  {
    path: /^progress$/i,
    page: () => import("./pages/progress.js"),
    styles: ["progress"],
    words: ["progress", "ladder", "greetings"],
  },
  {
    path: /^daily$/i,
    page: () => import("./pages/daily.js"),
    styles: ["daily", "working"],
    words: ["daily", "coach"],
  },
  {
    path: /^how-to-play$/i,
    page: () => import("./pages/manual.js"),
    styles: ["manual"],
    words: ["manual"],
  },
];

let closePage = () => {};
let navigations = 0;

function currentPath() {
  const base = new URL(document.baseURI).pathname;
  const path = `${location.pathname}/`;
  return path.slice(path.startsWith(base) ? base.length : 1).replace(/\/+$/, "");
}

/** The server reads whatever is not plainly a code. @param {string} segment of the address */
async function codeIn(segment) {
  if (/^[A-Z]{5}$/.test(segment)) return segment;
  show(() => problemPage(t("connecting"), false, true));
  // Unlike decodeURIComponent, this takes a broken escape as it stands.
  return findRoom(new URLSearchParams(`text=${segment}`).get("text") ?? "");
}

/** An organiser's key leaves the address, where it could be seen, or copied as an invitation. */
function takeKey() {
  const { hash, pathname, search } = location;
  const link = splitKey(pathname + search + hash);
  // The history entry holds it until the page opens, in case an upgrade reloads the page first.
  if (link.key) history.replaceState({ ...history.state, link }, "", link.rest.split(/[ #]/)[0]);
  showFragment(link.kind === "invite" ? `#invite=${link.key}` : "");
  return history.state?.link ?? link;
}

/** Fetches what a page needs. @param {string} path @param {{kind: string, key: string}} link
 * @param {() => boolean} isCurrent @returns {Promise<() => unknown>} opens it */
async function prepare(path, { kind, key }, isCurrent) {
  const route = ROUTES.find((each) => each.path.test(path));
  if (!route) throw new Refusal("no_page");
  const [, typedCode, number] = route.path.exec(path) ?? [];
  const code = typedCode && (await codeIn(typedCode));
  if (code) {
    if (kind === "invite") saveRoom(code, { invite: key });
    const tidy = path.toLowerCase().replace(/\/[^/]+/, `/${code}`);
    if (tidy !== path && path === currentPath()) {
      history.replaceState(history.state, "", tidy + location.search + location.hash);
    }
  }
  const organiserKey = kind === "organiser" ? key : undefined;
  const address = { code, number: Number(number), organiserKey };
  const door = isCurrent() ? route.meanwhile?.(address) : undefined;
  const { open } = await load(route.page(), route);
  return () => {
    if (key) history.replaceState({ ...history.state, link: undefined }, "");
    return open({ ...address, door });
  };
}

async function route() {
  const navigation = ++navigations;
  const link = takeKey();
  const path = currentPath();
  closePage();
  closePage = () => {};
  closeSheet();
  setTitle(() => t("title"));
  document.documentElement.classList.remove("tv");
  // A translator replaces the text nodes that lit-html updates, so only a still page allows one.
  document.documentElement.translate = path === "how-to-play";
  try {
    const open = await prepare(path, link, () => navigation === navigations);
    const close = navigation === navigations && (await open());
    if (typeof close === "function") closePage = () => close();
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal("server_down");
    const retry = !["no_page", "room_not_found"].includes(refusal.code);
    if (navigation === navigations) show(() => problemPage(explain(refusal), retry));
    if (refusal !== error) throw error;
  }
}

async function start() {
  try {
    await showIn(preferredLanguage());
  } catch {
    document.getElementById("failed")?.removeAttribute("hidden");
    return;
  }
  // Drawing before the typeface has come would let buttons move when it does.
  await document.fonts.load("700 1em Calistoga").catch(() => {});
  // Back may bring this page out of the browser's cache after another page changed the language.
  addEventListener("pageshow", () => {
    if (preferredLanguage() !== language()) showIn(preferredLanguage());
  });
  guardInput();
  onNavigation(route);
  route();
}

if (document.getElementById("too-old")?.hidden) start();
