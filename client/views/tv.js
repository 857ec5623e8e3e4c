// The TV: the table and a commentary, with no seat and no hidden dice.

import { explain } from "../api.js";
import { loadGame, moments, stats } from "../review/summary.js";
import { speakerFor } from "../room/narration.js";
import { redraw } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { tableActions } from "./dock.js";
import { invitation, qrCode } from "./invite.js";
import { lobby } from "./lobby.js";
import { playAgain, result } from "./result.js";
import { bidList, sizeFor, verdictText } from "./round.js";
import { rulesName } from "./rules.js";
import { table } from "./table.js";

/** @import { Analysed } from "../review/summary.js" */
/** @import { Joined, Playing } from "../room/session.js" */

const BIDS_LISTED = 7;
const ASK_AGAIN_MS = 5000;
/** @type {{key: string, game?: Analysed, problem?: string}} */
let analysis = { key: "" };

/** @param {Joined} session */
export function tvView(session) {
  if (!session.state.game) return lobby(session);
  const playing = /** @type {Playing} */ (session);
  if (session.state.phase === "over" && session.showdown.crowned) return ending(playing);
  return html`<main class="show">${table(playing)}${commentary(playing)}</main>`;
}

/** @param {Playing} session */
function commentary(session) {
  const { game, seats, rules, table, phase } = session.state;
  const { reveal } = game;
  const { settled } = session.showdown;
  const who = speakerFor(session);
  const mover = who(game.to_move ?? -1);
  const link = table.locked ? null : invitation(session.code);
  return html`<section class="commentary" aria-label=${words.play.commentary}>
    ${
      reveal
        ? html`${verdictText({ ...game, reveal }, rules, who, settled)}
          ${settled && phase === "reveal" ? html`<p class="hint">${words.play.nextSoon(session.secondsLeft)}</p>` : nothing}`
        : html`<h2 class=${sizeFor(mover.name)}>${table.paused ? words.play.paused : words.play.turn(mover)}</h2>
          ${bidList(game.bids.slice(-BIDS_LISTED).reverse(), seats)}`
    }
    <div class="actions">${settled ? tableActions(session) : nothing}</div>
    <div class="join">
      ${link ? qrCode(link) : nothing}
      <div>
        <p class="room-code">${session.code}</p>
        <p class="hint">${rulesName(rules)}</p>
        <p class="hint">${game.wild ? words.play.wild : words.play.notWild}</p>
      </div>
    </div>
  </section>`;
}

/** @param {string} code @param {number} number */
async function analyse(code, number) {
  const mine = analysis;
  try {
    mine.game = await loadGame(code, number);
  } catch (error) {
    mine.problem = explain(error);
    setTimeout(() => {
      mine.key = "";
      redraw();
    }, ASK_AGAIN_MS);
  }
  redraw();
}

/** @param {Playing} session */
function ending(session) {
  const { number } = session.state.game;
  const key = `${session.code}/${number}`;
  if (analysis.key !== key) {
    analysis = { key };
    analyse(session.code, number);
  }
  const { game, problem } = analysis;
  const { seats } = session.state;
  const size = seats.map(({ name }) => sizeFor(name)).find(Boolean);
  return html`<main class="ending ${size}" .style=${`--seats: ${seats.length}`}>
    <div class="podium">
      ${result(session)}
      <div class="actions">
        ${session.state.you.host ? playAgain(session) : html`<p class="waiting-line">${words.result.waiting}</p>`}
      </div>
    </div>
    <div class="highlights">
      ${game ? html`${moments(game)}${stats(game, true)}` : html`<p class="waiting-line">${problem ?? words.review.loading}</p>`}
    </div>
  </main>`;
}
