// Picks the page for the address.

import { splitKey } from "./model/club.js";
import { canSave } from "./model/preferences.js";
import { explain, Refusal } from "./model/refusals.js";
import { findRoom, noteVisit } from "./model/rooms.js";
import { language, loadWords, t } from "./model/words.js";
import { openHome } from "./pages/home.js";
import { openRoom } from "./pages/room.js";
import { guardInput } from "./ui/input-guard.js";
import { preferredLanguage, showIn } from "./ui/language.js";
import { problemPage } from "./ui/parts/problem.js";
import {
  addStyles,
  closeSheet,
  onNavigation,
  setTitle,
  show,
  showFragment,
  toast,
} from "./ui/screen.js";

const ROOM_PAGES = /^(?:(r|tv)\/[^/]+|review\/[^/]+\/\d+)$/i;

let closePage = () => {};
let visits = 0;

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
  if (link.key) history.replaceState(history.state, "", link.rest.split(/[ #]/)[0]);
  showFragment(link.kind === "invite" ? `#invite=${link.key}` : "");
  return link;
}

/** Fetches what a page needs. @param {string} path @param {{kind: string, key: string}} link
 * @returns {Promise<() => unknown>} opens it */
async function prepare(path, { kind, key }) {
  if (!path) return openHome;
  if (path.toLowerCase() === "progress") {
    const [{ openProgress }] = await Promise.all([
      import("./pages/progress.js"),
      addStyles("pages/progress"),
      loadWords("progress"),
    ]);
    return openProgress;
  }
  if (path.toLowerCase() === "how-to-play") {
    const [{ openManual }] = await Promise.all([
      import("./pages/manual.js"),
      addStyles("manual"),
      loadWords("manual"),
    ]);
    return openManual;
  }
  if (path.toLowerCase() === "learn") {
    const [{ openLesson }] = await Promise.all([
      import("./pages/learn.js"),
      addStyles("pages/learn"),
      loadWords("learn"),
    ]);
    return () => {
      closePage = openLesson();
    };
  }
  if (!ROOM_PAGES.test(path)) throw new Refusal("no_page");
  const [typedPage, typedCode, ...rest] = path.split("/");
  const page = typedPage.toLowerCase();
  const code = await codeIn(typedCode);
  if (kind === "invite") noteVisit(code, { invite: key });
  const address = [page, code, ...rest].join("/");
  if (address !== path && path === currentPath()) {
    history.replaceState(history.state, "", address + location.search + location.hash);
  }
  if (page === "review") {
    const [{ openReview }] = await Promise.all([
      import("./pages/review.js"),
      addStyles("review", "pages/coach"),
      loadWords("review"),
    ]);
    return () => openReview(code, Number(rest[0]));
  }
  const [tv] =
    page === "tv"
      ? await Promise.all([
          import("./pages/tv.js"),
          addStyles("tv", "pages/tv-lobby", "pages/tv-ending", "review"),
          addStyles("pages/standings-board", "pages/tv-standings"),
          loadWords("standings"),
          loadWords("tv"),
          loadWords("review"),
        ])
      : [];
  return () => {
    document.documentElement.classList.toggle("tv", Boolean(tv));
    closePage = openRoom(code, tv?.tvView ?? null, kind === "organiser" && !tv ? key : undefined);
    if (!tv && !canSave()) toast(t("error-no_storage"), true);
  };
}

async function route() {
  const visit = ++visits;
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
    const open = await prepare(path, link);
    if (visit === visits) await open();
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal("server_down");
    const retry = !["no_page", "room_not_found"].includes(refusal.code);
    if (visit === visits) show(() => problemPage(explain(refusal), retry));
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
