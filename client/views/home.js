// The home page: the ways to play, joining by code, and the games that this device is in.

import { explain, Refusal, request } from "../api.js";
import { forgetRoom, recall, visitedRooms, visitTo } from "../memory.js";
import { createRoom } from "../room/create.js";
import { isolate } from "../room/narration.js";
import { go, redraw, show, toast } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { cup, die, icon } from "./art.js";
import { fieldForm } from "./controls.js";
import { openComputerSetup, openPassSetup, setup } from "./setup.js";

/** @import { State } from "../types.js" */
/** @import { Icon } from "./art.js" */
/** @typedef {{code: string, phase: State["phase"], names: string[]}} Summary */

const MOST_GAMES = 4;
/** @type {Summary[]} */
let games = [];
let creating = false;

export async function openHome() {
  games = [];
  show(home);
  const found = await Promise.all(visitedRooms().slice(0, MOST_GAMES).map(lookUp));
  games = found.filter(Boolean);
  redraw();
}

/** Asking again for a room that has gone would count as guessing codes. @param {string} code */
const lookUp = (code) =>
  request(`api/rooms/${code}`).catch((refusal) => {
    if (refusal.code === "room_not_found") forgetRoom(code);
  });

/** @param {"r" | "tv"} page */
async function newRoom(page) {
  if (creating) return;
  creating = true;
  try {
    const name = page === "r" && recall("name");
    go(`${page}/${await createRoom(setup.rules, name ? [{ type: "sit", name }] : [])}`);
  } catch (error) {
    toast(explain(error));
  } finally {
    creating = false;
  }
}

/** Takes a code, or a whole invitation. @param {string} typed */
async function join(typed) {
  const path = typed.replace(/\/?([?#].*)?$/, "");
  const code = path.replace(/^.*\/(r|tv)\//i, "").replace(/[\s-]/g, "");
  if (!code) throw new Refusal("no_code");
  if (!/^[a-z0-9]+$/i.test(code)) throw new Refusal("room_not_found");
  go(`r/${(await request(`api/rooms/${code}`)).code}`);
}

/** @param {Icon} name @param {{title: string, hint: string}} text @param {() => unknown} onClick */
const mode = (name, { title, hint }, onClick) =>
  html`<button class="mode mode-${name}" @click=${onClick}>
    ${icon(name)}<span><b>${title}</b><small>${hint}</small></span>${icon("forward")}
  </button>`;

/** @param {Summary} game */
const resume = ({ code, phase, names }) =>
  html`<a class="mode resume" href="${visitTo(code)?.tv ? "tv" : "r"}/${code}">
    ${icon("again")}
    <span><b>${words.home.game(code, phase)}</b><small>${names.map(isolate).join(", ")}</small></span>
    ${icon("forward")}
  </a>`;

const home = () => html`
  <main class="home">
    <div class="hero felt">
      <div class="still-life">
        ${cup(1)}${cup(2)}${cup(0)}${die(5)}${die(1)}${die(5)}
        <span class="bubble" aria-hidden="true">${words.calls.shout(words.calls.liar)}</span>
      </div>
      <h1>${words.title}</h1>
      <p>${words.home.tagline}</p>
    </div>
    <div class="modes">
      ${games
        .slice(0, 1)
        .filter(({ phase }) => phase !== "over")
        .map(resume)}
      ${mode("bot", words.home.computer, openComputerSetup)}
      ${mode("pass", words.home.pass, openPassSetup)}
      ${mode("people", words.home.invite, () => newRoom("r"))}
      ${fieldForm(words.home.code, words.home.join, "", join, "code")}
      <div class="footer-links">
        <button class="link" @click=${() => newRoom("tv")}>${icon("tv")}${words.home.tv}</button>
        <a class="link" href="how-to-play">${icon("rules")}${words.manual.title}</a>
      </div>
      ${earlierGames(games.filter(({ phase }, index) => index > 0 || phase === "over"))}
    </div>
  </main>`;

/** @param {Summary[]} earlier */
const earlierGames = (earlier) =>
  earlier.length ? html`<h2>${words.home.games}</h2>${earlier.map(resume)}` : nothing;
