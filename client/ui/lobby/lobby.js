// Before the game: who is here, the invitation and the house rules.

import { saveRules } from "../../model/home/setup.js";
import { remember } from "../../model/preferences.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { load, openLazySheet } from "../lazy.js";
import { choice, item, levelOptions } from "../parts/controls.js";
import { partySuggestion, rulesPicker } from "../parts/rules.js";
import { rulesCard } from "../parts/rules-card.js";
import { hasPlayed, lastGameLink, standingsItem } from "../room/items.js";
import { askFirst, closeSheet } from "../screen.js";
import { lobbyFrame } from "./door.js";
import { invite } from "./invite.js";
import { peopleList } from "./people.js";
import { takeoverLine } from "./requests.js";
import { openTableSettings } from "./settings.js";
import { openAddPerson, sitForm } from "./sit.js";

/** @import { Rules } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/room/session.js" */

/** With more players than this, a TV has no room under their names. */
const ROOMY_LIST = 6;

/** @param {Joined} session @param {unknown} [standings] what a TV shows by turns with the rules */
export function lobby(session, standings = nothing) {
  const { rules, seats, table, you } = session.state;
  const unseated = !session.tv && !you.seats.length;
  const full = seats.length >= table.max_seats;
  const people = seats.filter(({ bot }) => !bot).length;
  const change = (/** @type {Partial<Rules>} */ changes) => changeRules(session, changes);
  // A TV has no room for this among its players, so it goes under the invitation.
  const suggestion = you.host ? partySuggestion(rules, people, change) : nothing;
  const under = html`
      <section class="card felt" aria-label=${t("invite-title")}>
        ${invite(session)}${session.tv ? suggestion : nothing}
      </section>
      <section class="card stack players">
        <h2>${t("lobby-players", { seated: seats.length, most: table.max_seats })}</h2>
        ${session.tv ? nothing : suggestion}
        ${seats.length ? nothing : html`<p class="hint">${t("lobby-empty")}</p>`}
        ${peopleList(session)}
        ${you.host && !full ? addBot(session) : nothing}
        ${session.mine.length && !full ? item("plus", t("people-add-here"), () => openAddPerson(session)) : nothing}
        ${hasPlayed(session) && !session.tv ? standingsItem(session) : nothing}
        ${lastGameLink(session)}
        ${you.host && (full || (session.tv && seats.length < ROOMY_LIST)) ? tournamentOffer(session) : nothing}
      </section>`;
  const beside = html`
    ${standings}
    <section class="card stack house">
      <h2>${t("rules-title")}</h2>
      ${you.host ? rulesPicker(rules, seats.length, seats.filter(({ bot }) => bot).length, change) : nothing}
      ${rulesCard(rules, table)}
      ${you.host ? hostOptions(session) : html`<p class="hint">${openerLine(session)}</p>`}
    </section>
    <div class="sticky">${you.host ? startButton(session) : waitingFor(session)}</div>`;
  const kind = you.host || session.tv ? "" : "guest";
  return lobbyFrame(kind, unseated && sitForm(session), under, beside);
}

/** @param {Joined} session @param {Partial<Rules>} changes */
async function changeRules(session, changes) {
  if (await session.send({ type: "set_rules", rules: changes }))
    saveRules("lobby", { ...session.state.rules, ...changes });
}

/** @param {Joined} session */
function tournamentOffer({ tv }) {
  const form = async () => {
    const part = await load(import("../tournament/form.js"), { words: ["lobby", "tournament"] });
    return part.tournamentForm(tv ? "tv" : "r");
  };
  return item("crown", t("tournament-offer"), () => openLazySheet(t("tournament-title"), form));
}

/** @param {Joined} session */
const addBot = (session) =>
  choice(
    t("lobby-add-bot"),
    levelOptions(),
    undefined,
    (level) => session.send({ type: "add_bot", level }),
    "separate",
  );

/** @param {Joined} session */
const openerOf = ({ state }) => state.seats.find(({ id }) => id === state.table.opener);

/** @param {Joined} session */
function openerLine(session) {
  const opener = openerOf(session);
  return opener ? t("lobby-opens", { name: isolate(opener.name) }) : t("lobby-opens-at-random");
}

/** @param {Joined} session */
function hostOptions(session) {
  const opener = openerOf(session);
  /** @type {[number | null, string][]} */
  const seats = session.state.seats.map(({ id, name }) => [id, isolate(name)]);
  const pick = (/** @type {number | null} */ id) => session.send({ type: "set_table", opener: id });
  return html`<details>
      <summary>${openerLine(session)}</summary>
      ${choice(t("lobby-opener"), [[null, t("lobby-random")], ...seats], opener?.id ?? null, pick, "separate wrap")}
    </details>
    ${item("sliders", t("settings-title"), () => openTableSettings(session))}`;
}

/** @param {Joined} session */
function startButton(session) {
  const enough = session.state.seats.length > 1;
  return html`<button class="button primary big" ?disabled=${!enough || !session.live}
    @click=${() => start(session)}>
    ${enough ? t("lobby-start") : t("lobby-need-two")}
  </button>`;
}

/** A host who has typed a name means to play. Any other host with no seat is asked first.
 * @param {Joined} session */
async function start(session) {
  const begin = { type: "start" };
  if (session.tv || session.mine.length) return session.act(begin);
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector(".welcome input"));
  const name = field && field.value !== field.defaultValue && field.value.trim();
  if (!name) {
    return askFirst(t("lobby-start"), t("lobby-no-seat"), () => {
      closeSheet();
      session.act(begin);
    });
  }
  await session.act({ type: "sit", name }, begin);
  if (session.mine.length) remember("name", name);
}

/** @param {Joined} session */
function waitingFor(session) {
  const { state } = session;
  const takeover = takeoverLine(session);
  if (takeover) return html`<p class="banner" role="timer">${takeover}</p>`;
  const host = state.seats.find(({ device }) => device && device === state.table.host);
  const { club, watchers } = state.table;
  // A page that has kept its seat since an earlier night must say that somebody is at it.
  if (club?.host_wanted && session.mine.length) {
    const takeOver = () => session.act({ type: "pass_host", device: state.you.device });
    return html`<button class="button primary big" @click=${takeOver}>${t("club-take-over")}</button>`;
  }
  const nobody =
    !state.seats.some(({ online, bot }) => online && !bot) &&
    !watchers.some(({ device }) => device === state.table.host);
  const vacant = club && (club.host_wanted || nobody);
  let line = t("lobby-waiting-for-host");
  if (host) line = t("lobby-waiting-for", { name: isolate(host.name) });
  if (vacant) line = t("lobby-first-to-sit");
  return html`<p class="waiting-line">${line}</p>`;
}
