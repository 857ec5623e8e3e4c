// The winners, the places and the evening's tally.

import { celebrates, losersOf, resultLines } from "../../model/winners.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cupRow, icon } from "../parts/art.js";
import { nameTag } from "../parts/round.js";
import { reducedMotion } from "../room/cues.js";
import { redraw } from "../screen.js";
import { crowding } from "./table.js";

/** @import { Playing } from "../../model/session.js" */

/** Past this many characters, the headline is set smaller. */
const ROOMY_HEADLINE = 22;

const confetti = Array.from(
  { length: 28 },
  (_, piece) =>
    html`<i data-colour=${piece % 8}
      .style=${`left: ${(piece * 37) % 100}%; animation-delay: ${(piece * 173) % 1400}ms`}></i>`,
);

/** @type {WeakMap<Playing, {number: number, busy: boolean, tell?: () => string}>} */
const stories = new WeakMap();

/** The result is whole without its story, so a failure to load one goes unreported.
 * @param {Playing} session */
function story(session) {
  const { game } = session.state;
  if (session.code && stories.get(session)?.number !== game.number) {
    const entry = { number: game.number, busy: true };
    stories.set(session, entry);
    import("../../model/storytelling.js")
      .then(({ loadStory }) => loadStory(session, game))
      .then((tell) => Object.assign(entry, { tell }))
      .catch(() => {})
      .then(() => {
        entry.busy = false;
        redraw();
      });
  }
  const { busy = false, tell } = stories.get(session) ?? {};
  return html`<p class="story" role="status" aria-busy=${busy}>${tell?.() ?? nothing}</p>`;
}

/** @param {Playing} session */
export function result(session) {
  const { seats, game, rules } = session.state;
  const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winners = seats.filter(({ id }) => game.winners.includes(id));
  const losers = losersOf(seats, rules).map(({ id }) => id);
  const { won, lost } = resultLines(session);
  return html`<section class="table" aria-labelledby="winner">
    <div class="felt rail result ${crowding(seats)}" data-seats=${seats.length}>
      ${celebrates(session) && !reducedMotion.matches ? html`<div class="confetti">${confetti}</div>` : nothing}
      <div class="champion">${icon("crown")}${cupRow(winners)}</div>
      <h2 id="winner" class=${won.length > ROOMY_HEADLINE ? "lengthy" : ""}>${won}</h2>
      ${lost ? html`<p class="losers">${lost}</p>` : nothing}
      ${story(session)}
      <ol class="places">
        ${ranked.map(
          ({
            id,
            place,
            points,
            wins,
          }) => html`<li data-seat=${id} class=${losers.includes(id) ? "lost" : ""}>
            <span class="rank">
              <b>${t("result-place", { place: place ?? 0 })}</b>
              ${lost ? html`<span class="points" role="img" aria-label=${t("points-count", { points })}>${t("result-points", { points })}</span>` : nothing}
            </span>
            ${nameTag(seats, id)}
            ${wins ? html`<span class="wins" role="img" aria-label=${t("result-tally", { wins })}>${icon("crown")}${wins}</span>` : nothing}
          </li>`,
        )}
      </ol>
    </div>
  </section>`;
}

/** A table with everyone on this device has nobody to wait for, so it skips the lobby.
 * Anyone else who has the room open, other than a TV, may be about to sit down.
 * @param {Playing} session */
export function playAgain(session) {
  const { seats, table, you } = session.state;
  const joining =
    table.waiting.length || table.watchers.some(({ tv, device }) => !tv && device !== you.device);
  const allHere = !joining && seats.every((seat) => seat.bot || seat.device === you.device);
  const commands = allHere && !session.tv ? ["rematch", "start"] : ["rematch"];
  return html`<button class="button primary" data-keys="enter" ?disabled=${!session.live}
    @click=${() => session.act(...commands.map((type) => ({ type })))}>
    ${t("result-again")}
  </button>`;
}
