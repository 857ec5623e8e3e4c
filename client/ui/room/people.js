// Who is in the room, and what can be done about each seat and device.

import { deviceName } from "../../model/device-tag.js";
import { hasLeft, isolate } from "../../model/narration.js";
import { recall, remember } from "../../model/preferences.js";
import { naming } from "../../model/refusals.js";
import { listOf, loadWords, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { namePicker } from "../club/entry.js";
import { cup, icon, portrait } from "../parts/art.js";
import { fieldForm, iconButton } from "../parts/controls.js";
import { nameAmong } from "../parts/name.js";
import { addStyles, closeSheet, command, openLazySheet, openSheet } from "../screen.js";

/** @import { Seat } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/session.js" */

/** A longer list has tighter rows. */
const ROOMY_LIST = 6;

/** Whether a person can sit down, or during a game queue for the next, when bots give way.
 * @param {Joined} session */
export const hasSpace = ({ state: { game, seats, table } }) =>
  seats.filter(({ device }) => device || !game).length + table.waiting.length < table.max_seats;

/** Who will run the table if the host stays away, and when. @param {Joined} session */
export function takeoverLine(session) {
  const { seats, table, you } = session.state;
  const seconds = session.secondsUntil(table.takeover?.due_in_ms);
  if (!table.takeover || seconds === null) return null;
  const { device } = table.takeover;
  const claimed = table.claims.find((claim) => claim.device === device)?.seat;
  const held = [...seats, ...table.waiting].filter((seat) => seat.device === device);
  const heir = held[0] ?? seats.find(({ id }) => id === claimed);
  const name = heir ? isolate(heir.name) : deviceName(session, device);
  return t("people-takeover", {
    name,
    you: device === you.device && !session.shared && !session.tv,
    seconds,
  });
}

/** @param {Joined} session */
export function sitForm(session) {
  const { phase, you, table } = session.state;
  const first = !you.seats.length && !table.waiting.some(({ device }) => device === you.device);
  const sit = async (/** @type {string[]} */ ...names) => {
    for (const name of names) {
      await naming(session.submit({ type: phase === "lobby" ? "sit" : "sit_next", name }));
    }
    if (first) remember("name", names[0]);
    closeSheet();
  };
  const label = first ? t("lobby-your-name") : t("people-name");
  const people = session.state.seats.some((seat) => !seat.bot && seat.device !== you.device);
  const field = (/** @type {string} */ name) => fieldForm(label, t("people-sit"), name, sit);
  const usual = (first && recall("name")) || "";
  const form = () =>
    table.club ? namePicker(session, { first, usual, sit, field }) : field(usual);
  const staying = session.state.seats.filter((seat) => !hasLeft(seat));
  const botMustGo = hasSpace(session) && staying.length + table.waiting.length >= table.max_seats;
  return html`${hasSpace(session) ? form() : html`<p>${t("lobby-full")}</p>`}
    ${botMustGo ? html`<p class="hint">${t("people-bot-gives-way")}</p>` : nothing}
    ${first && people ? html`<button class="link" @click=${() => openClaims(session)}>${t("people-returning")}</button>` : nothing}`;
}

/** @param {Joined} session */
export const openAddPerson = (session) =>
  openSheet(session.state.game ? t("people-sit-next") : t("people-add-here"), () =>
    sitForm(session),
  );

/** The seats of a shared device are offered together, and then one by one.
 * @param {Joined} session */
export const openClaims = (session) =>
  openSheet(t("people-which-seat"), () => {
    const { seats, you } = session.state;
    const others = seats.filter((seat) => !seat.bot && seat.device !== you.device);
    const devices = [...new Set(others.flatMap(({ device }) => device ?? []))];
    const shared = devices
      .map((device) => others.filter((seat) => seat.device === device))
      .filter((group) => group.length > 1);
    return [...shared, ...others.map((seat) => [seat])].map((group) =>
      command(session, "people", listOf(group.map(({ name }) => isolate(name))), {
        type: "claim_seat",
        seat: group[0].id,
        whole_device: group.length > 1,
      }),
    );
  });

/** @param {Joined} session @param {Seat} seat */
function describe({ state, shared, tv }, seat) {
  const here = !tv && seat.device === state.you.device;
  return [
    seat.bot && t("tag-bot", { level: t(`level-${seat.bot}`) }),
    seat.character && !tv && t(`character-${seat.character}`),
    here && (shared ? t("tag-here") : t("tag-you")),
    seat === state.seats.find(({ device }) => device === state.table.host) &&
      !state.table.club?.host_wanted &&
      t("tag-host"),
    seat.device && !seat.online && t("tag-away"),
    hasLeft(seat) ? t("tag-left") : seat.stand_in && t("tag-stand-in"),
    seat.moved && t("tag-moved"),
    seat.wins && t("result-tally", { wins: seat.wins }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A player's own cup is the way to choose another. @param {Joined} session @param {Seat} seat */
function avatar(session, seat) {
  if (seat.character) return portrait(seat.character);
  const picture = cup(seat.colour, seat.emblem);
  if (!session.mine.includes(seat)) return picture;
  const label = t("people-cup-for", { name: isolate(seat.name) });
  return html`<button class="own-cup" aria-label=${label} title=${label}
    @click=${() => openCupPicker(session, seat.id)}>${picture}${icon("pencil")}</button>`;
}

/** @param {Joined} session @param {number} id */
const openCupPicker = (session, id) =>
  openLazySheet(t("people-cup"), async () => {
    const [{ cupPicker }] = await Promise.all([
      import("./cup-picker.js"),
      addStyles("pages/cup"),
      loadWords("cup"),
    ]);
    return () => cupPicker(session, id);
  });

/** The table is round, so the first seat moves up to the end.
 * @param {Joined} session @param {number} from */
async function moveUp(session, from) {
  const seats = session.state.seats.map(({ id }) => id);
  const [moved] = seats.splice(from, 1);
  seats.splice(from ? from - 1 : seats.length, 0, moved);
  await session.send({ type: "reorder", seats });
  // The keyboard follows the seat, not the row.
  const button = document.querySelector(`.people [data-seat="${moved}"] .icon-button`);
  if (button instanceof HTMLElement) button.focus();
}

/** @param {Joined} session */
export function peopleList(session) {
  const { seats, table, you, game } = session.state;
  const movable = you.host && !game && seats.length > 1;
  const named = [...table.waiting, ...(table.knocks ?? [])].map(({ device }) => device);
  const idle = table.watchers.filter(({ device }) => !named.includes(device));
  /** @param {string} name @param {() => unknown} open */
  const more = (name, open) => iconButton("more", t("people-options", { name }), open);
  return html`<ul class="people ${seats.length > ROOMY_LIST ? "crowd" : ""}">
    ${seats.map((seat, index) => {
      const name = isolate(seat.name);
      return html`<li data-seat=${seat.id}>
        ${avatar(session, seat)}
        <span>${nameAmong(seat.name, seats)}<small>${describe(session, seat)}</small></span>
        ${movable ? iconButton("up", t("people-move-up", { name }), () => moveUp(session, index)) : nothing}
        ${you.host || !(seat.bot || session.tv) ? more(name, () => openSeat(session, seat.id, name)) : nothing}
      </li>`;
    })}
    ${table.waiting.map(
      ({ id, name, device }) => html`<li class="watcher">
        ${icon("people")}<span><bdi>${name}</bdi><small>${t("people-plays-next")}</small></span>
        ${you.host || device === you.device ? more(isolate(name), () => openSeat(session, id, isolate(name))) : nothing}
      </li>`,
    )}
    ${idle.map(({ device, tv }) => {
      const name = deviceName(session, device);
      const open = () => openOptions(name, (options) => options.deviceActions(session, device));
      if (device === you.device) return nothing;
      return html`<li class="watcher">
        ${icon(tv ? "tv" : "eye")}
        <span>${name}<small>${device === table.host ? t("tag-host") : nothing}</small></span>
        ${you.host ? more(name, open) : nothing}
      </li>`;
    })}
  </ul>`;
}

/** @param {string} name @param {(options: typeof import("./seat-options.js")) => unknown} view */
const openOptions = (name, view) =>
  openLazySheet(name, async () => {
    const [options] = await Promise.all([import("./seat-options.js"), loadWords("seat")]);
    return () => view(options);
  });

/** @param {Joined} session @param {number} id @param {string} name */
const openSeat = (session, id, name) =>
  openOptions(name, (options) =>
    options.seatOptions(session, id, () => openCupPicker(session, id)),
  );
