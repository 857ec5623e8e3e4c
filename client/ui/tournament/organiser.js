// What the organiser can do: run the event, look after its entrants, and hand the role on.

import { FEWEST_ENTRANTS, MOST_ENTRANTS } from "../../generated/tournament.js";
import { nameKey } from "../../model/name-key.js";
import { naming } from "../../model/refusals.js";
import { pictures } from "../../model/room/devices.js";
import { savedRoom } from "../../model/rooms.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { copyText, invitation, qrCode } from "../lobby/invite.js";
import { icon } from "../parts/art.js";
import {
  banner,
  choice,
  fieldForm,
  iconButton,
  item,
  levelOptions,
  toggle,
} from "../parts/controls.js";
import { askFirst, closeSheet, openSheet, redraw } from "../screen.js";
import { entrantName } from "./parts.js";

/** @import { RankedEntrant } from "../../generated/protocol.js" */
/** @import { Attending } from "../../model/tournament/attendance.js" */

const SEARCHED_FROM = 9;

/** The one thing that moves the event on, if there is one. @param {Attending} attendance */
export function nextStep(attendance) {
  const { phase, heat, paused, entrant_count, settings, you } = attendance.frame;
  /** @param {string} label @param {string} type */
  const button = (label, type, ready = true) =>
    html`<button class="button primary big" ?disabled=${!ready || !attendance.live}
      @click=${() => attendance.send({ type })}>${label}</button>`;
  if (!you.organiser) return nothing;
  if (paused) return button(t("play-resume"), "resume");
  if (phase === "over") {
    return html`<a class="button" href="api/tournaments/${attendance.code}/results.csv" download>${icon("download")}${t("tournament-download")}</a>`;
  }
  if (phase === "break") {
    return button(
      heat < settings.heats ? t("tournament-next-heat") : t("tournament-start-final"),
      "next_heat",
    );
  }
  if (phase !== "entry") return nothing;
  const enough = entrant_count >= FEWEST_ENTRANTS;
  const label = enough
    ? t("tournament-start")
    : t("error-too_few_entrants", { least: FEWEST_ENTRANTS });
  return button(label, "start", enough);
}

/** @param {Attending} attendance */
export function organiserItems(attendance) {
  const { phase, paused, you } = attendance.frame;
  if (!you.organiser) return nothing;
  const send = (/** @type {string} */ type) => () => {
    closeSheet();
    attendance.send({ type });
  };
  const pause = paused
    ? item("forward", t("play-resume"), send("resume"))
    : item("pause", t("tournament-pause"), send("pause"));
  return html`${phase === "entry" || phase === "over" ? nothing : pause}
    ${item("people", t("tournament-entrants"), () => openEntrants(attendance))}
    ${item("shield", t("tournament-private-link"), () => openPrivateLink(attendance))}`;
}

/** A new phone shows the same pictures, so the organiser can tell whose request this is.
 * @param {Attending} attendance */
export function claimBanners(attendance) {
  const { claims, organiser, device: own } = attendance.frame.you;
  return claims.map(({ device, name }) => {
    const values = { name: isolate(name), tag: pictures(device, 3) };
    const answer = (/** @type {boolean} */ allow) => () =>
      attendance.send({ type: "answer_claim", device, allow });
    if (organiser) {
      const answers = { [t("people-allow")]: answer(true), [t("people-deny")]: answer(false) };
      return banner(t("tournament-claimed", values), "", answers);
    }
    const cancel = { [t("cancel")]: () => attendance.send({ type: "claim_entry" }) };
    return device === own ? banner(t("tournament-claiming", values), "", cancel) : nothing;
  });
}

/** The newest come first, as theirs are the names that have just gone on the screen.
 * @param {Attending} attendance */
export function openEntrants(attendance) {
  let sought = "";
  const search = (/** @type {InputEvent} */ { target }) => {
    sought = nameKey(/** @type {HTMLInputElement} */ (target).value);
    redraw();
  };
  openSheet(t("tournament-entrants"), () => {
    const { heat, settings, entry_open, entrant_count } = attendance.frame;
    const all = [...(attendance.board?.entrants ?? [])].sort((a, b) => b.id - a.id);
    const addBot = (/** @type {string} */ level) => attendance.send({ type: "add_bot", level });
    const entry = html`${toggle(t("tournament-entry-open"), entry_open, (open) => attendance.send({ type: "set_entry", open }))}
      ${entrant_count < MOST_ENTRANTS ? choice(t("lobby-add-bot"), levelOptions(), undefined, addBot, "separate") : nothing}`;
    return html`<div class="stack">
      ${heat < settings.heats ? entry : nothing}
      ${entrant_count >= SEARCHED_FROM || sought ? html`<label>${t("tournament-search")}<input type="search" dir="auto" @input=${search}></label>` : nothing}
      <ul class="entrants">
        ${all.filter(({ name }) => nameKey(name).includes(sought)).map((entrant) => entrantRow(attendance, entrant))}
      </ul>
    </div>`;
  });
}

/** @param {Attending} attendance @param {RankedEntrant} entrant */
function entrantRow(attendance, entrant) {
  const back = () => openEntrants(attendance);
  const name = isolate(entrant.name);
  const tag = { in: "", away: t("tag-away"), withdrawn: t("tag-left") }[entrant.status];
  return html`<li>
    ${entrantName(entrant)}<small>${tag}</small>
    ${iconButton("pencil", t("tournament-rename", { name }), () => openEntrant(attendance, entrant, back))}
    ${iconButton("close", t("tournament-remove", { name }), () => askToRemove(attendance, entrant, back))}
  </li>`;
}

/** @param {Attending} attendance @param {RankedEntrant} entrant @param {() => unknown} done */
export function openEntrant(attendance, entrant, done) {
  const who = { name: isolate(entrant.name) };
  const rename = async (/** @type {string} */ name) => {
    await naming(attendance.submit({ type: "rename_entrant", entrant: entrant.id, name }));
    done();
  };
  openSheet(
    who.name,
    () => html`<div class="stack">
      ${fieldForm(t("people-name"), t("tournament-save"), entrant.name, rename)}
      ${item("close", t("tournament-remove", who), () => remove(attendance, entrant, done), "warning")}
      <p class="hint">${t("tournament-sure-remove")}</p>
    </div>`,
  );
}

/** @param {Attending} attendance @param {RankedEntrant} entrant @param {() => unknown} done */
const askToRemove = (attendance, entrant, done) =>
  askFirst(
    t("tournament-remove", { name: isolate(entrant.name) }),
    t("tournament-sure-remove"),
    () => remove(attendance, entrant, done),
  );

/** @param {Attending} attendance @param {RankedEntrant} entrant @param {() => unknown} done */
async function remove(attendance, { id }, done) {
  if (await attendance.send({ type: "remove_entrant", entrant: id })) done();
}

/** The link is shown only on request, as a hall full of cameras may be looking at this screen.
 * @param {Attending} attendance */
function openPrivateLink(attendance) {
  const { code } = attendance;
  let shown = false;
  const renew = async () => {
    shown = await attendance.send({ type: "new_organiser_key" });
    redraw();
  };
  const show = () => {
    shown = true;
    redraw();
  };
  openSheet(t("tournament-private-link"), () => {
    const key = savedRoom(code)?.key;
    const fragment = `#organiser=${key}`;
    const { address } = attendance.frame;
    const link =
      invitation({ code, address, fragment }) ??
      new URL(`r/${code}${fragment}`, document.baseURI).href;
    const copy = () => copyText(document.querySelector(".organiser-link .address"));
    return html`<div class="stack organiser-link">
      <p>${t("tournament-private-about")}</p>
      ${
        shown && key
          ? html`${qrCode(link)}<p class="address" dir="ltr">${link}</p>
            <button class="button" @click=${copy}>${icon("link")}${t("invite-copy")}</button>
            ${item("again", t("tournament-private-renew"), renew, "warning")}`
          : html`<button class="button primary" @click=${key ? show : renew}>${t("tournament-private-show")}</button>`
      }
    </div>`;
  });
}
