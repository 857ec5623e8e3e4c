// The home page: the ways to play, joining by code, and the games that this device is in.

import { CAST } from "../generated/game.js";
import { splitKey } from "../model/club/links.js";
import { belongsOnHome, expectedGames, lookUpGames } from "../model/home/my-games.js";
import { savedRules } from "../model/home/setup.js";
import { nextRung, rungFacts } from "../model/ladder/ladder.js";
import { recall } from "../model/preferences.js";
import { explain, Refusal } from "../model/refusals.js";
import { createRoom, findRoom, savedRoom } from "../model/rooms.js";
import { isolate } from "../model/table/narration.js";
import { locale, seriesOf, t } from "../model/words.js";
import { playRung } from "../ui/ladder/start.js";
import { languageButton } from "../ui/language.js";
import { fetched, load, openLazySheet } from "../ui/lazy.js";
import { cup, die, icon, portrait } from "../ui/parts/art.js";
import { busyUntil, fieldForm } from "../ui/parts/controls.js";
import { go, redraw, show } from "../ui/screen.js";
import { toast } from "../ui/toasts.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Summary } from "../model/home/my-games.js" */
/** @import { Icon } from "../ui/parts/art.js" */

const BLANK = "\u00a0";

/** @type {Summary[]} */
let games = [];
/** @type {Summary[]} */
let clubs = [];
/** Rows are kept free for the games expected, so that nothing moves when they arrive. */
let rows = 0;
let creating = false;
/** This is decided as the page opens, so that the offer of the lesson never moves the other buttons. */
let newcomer = false;

export async function open() {
  const expected = expectedGames().filter(belongsOnHome);
  games = [];
  clubs = expected.filter(({ club }) => club);
  rows = expected.length - clubs.length;
  newcomer = !expectedGames().length && !recall("learned") && !recall("setup") && !recall("name");
  show(home);
  // Nearly every way on from here leads to a room.
  import("./room.js").catch(() => {});
  const found = await lookUpGames().catch((error) => {
    toast(t("home-games-failed", { why: explain(error) }), true);
    return expected;
  });
  games = found.filter((game) => !game.club && belongsOnHome(game));
  // The browser's own order is kept, so that a club does not move when the server answers.
  clubs = found.filter(({ club }) => club).sort((a, b) => visitedAt(b.code) - visitedAt(a.code));
  rows = Math.max(rows, games.length);
  redraw();
}

/** @param {"r" | "tv"} page */
async function newRoom(page) {
  if (creating) return;
  creating = true;
  try {
    const name = page === "r" && recall("name");
    const made = createRoom(savedRules("lobby"), name ? [{ type: "sit", name }] : []);
    go(`${page}/${await busyUntil(made)}`);
  } catch (error) {
    toast(explain(error));
  } finally {
    creating = false;
  }
}

const openComputerSetup = () =>
  openLazySheet(t("home-computer"), async () => {
    const part = await load(import("../ui/home/computer-setup.js"), { styles: ["setup"] });
    return part.computerSetup;
  });

const openPassSetup = () =>
  openLazySheet(
    t("home-pass"),
    async () => (await fetched(import("../ui/home/pass-setup.js"))).passSetup,
  );

/** Takes a code, or a whole invitation. @param {string} typed */
async function join(typed) {
  if (!typed) throw new Refusal("no_code");
  const { kind, key, rest } = splitKey(typed);
  go(`r/${await findRoom(rest)}${key && `#${kind}=${key}`}`);
}

function nextRival() {
  const rung = nextRung();
  return html`<button class="mode mode-bot" @click=${() => playRung(rung)}>
    ${portrait(rung.rival)}
    <span><b>${t("ladder-play", { name: CAST[rung.rival] })}</b><small>${rungFacts(rung)}</small></span>
    ${icon("forward")}
  </button>`;
}

/** @param {Icon} name @param {string} title @param {() => unknown} onClick */
const way = (name, title, onClick) =>
  html`<button class="mode" @click=${onClick}>${icon(name)}<b>${title}</b></button>`;

/** @param {unknown} shown */
const spaceOnlyUnless = (shown) => (shown ? "" : "visibility: hidden");

/** @param {string} code */
const visitedAt = (code) => savedRoom(code)?.at ?? 0;

/** @param {string} code */
const pathTo = (code) => `${savedRoom(code)?.tv ? "tv" : "r"}/${code}`;

/** @param {string} code */
const lastVisit = (code) =>
  new Date(visitedAt(code)).toLocaleDateString(locale(), {
    day: "numeric",
    month: "short",
  });

/** @param {number} row */
function resume(row) {
  const { code = "", phase = "lobby", names = [], tournament } = games[row] ?? {};
  const title = tournament ? isolate(tournament.name) : t("home-game", { phase });
  return html`<a class="mode resume" href=${pathTo(code)}
    .style=${spaceOnlyUnless(code)}>
    ${icon("again")}
    <span>
      <b>${code ? title : BLANK}</b>
      <small>${code ? `${lastVisit(code)} · ${seriesOf(names.map(isolate)) || code}` : BLANK}</small>
    </span>
    ${icon("forward")}
  </a>`;
}

/** @param {Summary} summary */
const clubLink = ({ code, club }) => html`<a class="mode resume club" href=${pathTo(code)}>
  ${icon("crown")}
  <span><b>${isolate(club?.name ?? code)}</b><small>${t("home-club-visited", { date: lastVisit(code) })}</small></span>
  ${icon("forward")}
</a>`;

const home = () => html`
  <main class="home">
    <div class="hero felt">
      ${languageButton()}
      <div class="still-life">
        ${cup(1)}${cup(2)}${cup(0)}${die(5)}${die(1)}${die(5)}
        <span class="bubble" aria-hidden="true">${t("call-shout", { call: t("call-liar") })}</span>
      </div>
      <h1>${t("title")}</h1>
      <p>${t("home-tagline")}</p>
    </div>
    <div class="modes">
      ${newcomer ? lessonOffer() : nothing}
      ${rows ? resume(0) : nothing}
      ${clubs.length ? html`<section class="clubs"><h2>${t("home-clubs")}</h2>${clubs.map(clubLink)}</section>` : nothing}
      ${nextRival()}
      <div class="ways">
        <a class="mode" href="daily">${icon("calendar")}<b>${t("home-daily")}</b></a>
        ${way("bot", t("home-computer"), openComputerSetup)}
        ${way("people", t("home-invite"), () => newRoom("r"))}
        ${way("pass", t("home-pass"), openPassSetup)}
      </div>
      ${fieldForm(t("home-code"), t("home-join"), "", join, "code")}
      <div class="footer-links">
        <button class="link" @click=${() => newRoom("tv")}>${icon("tv")}${t("home-tv")}</button>
        <a class="link" href="how-to-play">${icon("rules")}${t("manual-title")}</a>
        <a class="link" href="progress">${icon("chart")}${t("home-progress")}</a>
      </div>
      ${rows > 1 ? otherGames() : nothing}
    </div>
  </main>`;

const lessonOffer = () => html`<a class="mode offer" href="learn">
  ${icon("rules")}<span><b>${t("home-learn")}</b><small>${t("home-learn-hint")}</small></span>${icon("forward")}
</a>`;

const otherGames = () => html`
  <h2 .style=${spaceOnlyUnless(games[1])}>${t("home-games")}</h2>
  ${Array.from({ length: rows - 1 }, (_, row) => resume(row + 1))}`;
