// Who is in the room, and what can be done about each seat and device.

import { deviceTag } from "../../model/device-tag.js";
import { hasLeft, isolate } from "../../model/narration.js";
import { recall, remember } from "../../model/preferences.js";
import { naming } from "../../model/refusals.js";
import { listOf, loadWords, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { namePicker } from "../club/entry.js";
import { cup, icon, portrait } from "../parts/art.js";
import { choice, fieldForm, iconButton, item, levelOptions } from "../parts/controls.js";
import { nameAmong } from "../parts/name.js";
import { addStyles, askFirst, closeSheet, openLazySheet, openSheet } from "../screen.js";

/** @import { Seat } from "../../generated/protocol.js" */
/** @import { Command } from "../../net/socket.js" */
/** @import { Joined } from "../../model/session.js" */
/** @import { Icon } from "../parts/art.js" */

/** A longer list has tighter rows. */
const ROOMY_LIST = 6;

/** @param {Joined} session @param {string} device */
export function deviceName({ state }, device) {
  const names = [...state.seats, ...state.table.waiting]
    .filter((seat) => seat.device === device)
    .map((seat) => isolate(seat.name));
  if (names.length) return t("people-device-of", { names: listOf(names) });
  const tv = state.table.watchers.some((watcher) => watcher.device === device && watcher.tv);
  return t("people-watcher", { tv, tag: deviceTag(state, device) });
}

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

/** A sheet's line that sends one command. With a question, it asks first.
 * @param {Joined} session @param {Icon} symbol @param {string} label @param {Command} message */
export function command(session, symbol, label, message, question = "") {
  const send = () => {
    closeSheet();
    session.send(message);
  };
  const ask = () => askFirst(label, question, send);
  return question ? item(symbol, label, ask, "warning") : item(symbol, label, send);
}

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
        ${you.host || !(seat.bot || session.tv) ? more(name, () => openSeat(session, seat.id)) : nothing}
      </li>`;
    })}
    ${table.waiting.map(
      ({ id, name, device }) => html`<li class="watcher">
        ${icon("people")}<span><bdi>${name}</bdi><small>${t("people-plays-next")}</small></span>
        ${you.host || device === you.device ? more(isolate(name), () => openSeat(session, id)) : nothing}
      </li>`,
    )}
    ${idle.map(({ device, tv }) => {
      const name = deviceName(session, device);
      const open = () => openSheet(name, () => deviceActions(session, device));
      if (device === you.device) return nothing;
      return html`<li class="watcher">
        ${icon(tv ? "tv" : "eye")}
        <span>${name}<small>${device === table.host ? t("tag-host") : nothing}</small></span>
        ${you.host ? more(name, open) : nothing}
      </li>`;
    })}
  </ul>`;
}

/** @param {Joined} session @param {number} id */
function openSeat(session, id) {
  /** @returns {(Partial<Seat> & {name: string}) | undefined} */
  const find = () =>
    [...session.state.seats, ...session.state.table.waiting].find((seat) => seat.id === id);
  openSheet(isolate(find()?.name ?? ""), () => {
    const seat = find();
    return seat
      ? html`<div class="stack">${seatActions(session, id, seat)}</div>`
      : t("people-gone");
  });
}

/** @param {Joined} session @param {number} id @param {Partial<Seat> & {name: string}} seat */
function seatActions(session, id, { name, bot, device, dice, stand_in }) {
  const { you, phase, game } = session.state;
  const own = device === you.device;
  const seated = dice !== undefined;
  const inPlay = Boolean(game && phase !== "over" && dice);
  const rename = async (/** @type {string} */ typed) => {
    await naming(session.submit({ type: "rename", seat: id, name: typed }));
    if (own && !session.shared) remember("name", typed);
    closeSheet();
  };
  const setLevel = (/** @type {string} */ level) =>
    session.send({ type: "set_level", seat: id, level });
  /** @param {Icon} symbol @param {string} label @param {string} type */
  const line = (symbol, label, type, question = "") =>
    command(session, symbol, label, { type, seat: id }, question);
  const sure = bot ? "" : t("people-sure-seat", { name: isolate(name), playing: inPlay });
  const person = seated && !bot;
  const removable = bot ? !game : Boolean(device);
  return html`
    ${own || you.host ? fieldForm(t("people-name"), t("people-rename"), name, rename) : nothing}
    ${bot && you.host ? choice(t("setup-level"), levelOptions(), bot, setLevel) : nothing}
    <div>
      ${own && seated && !session.tv ? item("cup", t("people-cup"), () => openCupPicker(session, id)) : nothing}
      ${person && inPlay && !stand_in && (own || you.host) ? line("bot", t("people-stand-in"), "stand_in") : nothing}
      ${own && inPlay && stand_in ? line("again", t("people-take-back"), "take_back") : nothing}
      ${person && !own && !you.host ? line("people", t("people-claim"), "claim_seat") : nothing}
      ${person && you.host ? handOver(session, id, device) : nothing}
      ${own ? line("leave", t("people-leave-seat"), "leave", sure) : nothing}
      ${!own && you.host && removable ? line("close", t("people-remove-seat"), "remove_seat", sure) : nothing}
      ${device && !own && you.host ? deviceActions(session, device) : nothing}
    </div>`;
}

/** @param {Joined} session @param {number} seat @param {string | null | undefined} holder */
function handOver(session, seat, holder) {
  const { seats, table } = session.state;
  const connected = [
    ...seats.filter(({ online }) => online),
    ...table.watchers.filter(({ tv }) => !tv),
  ];
  const devices = [...new Set(connected.map(({ device }) => device))].flatMap((device) =>
    device && device !== holder ? [device] : [],
  );
  const open = () =>
    openSheet(
      t("people-move"),
      () => html`<p class="hint">${t("people-move-hint")}</p>
        ${devices.map((device) =>
          command(session, "pass", deviceName(session, device), {
            type: "move_seat",
            seat,
            device,
          }),
        )}`,
    );
  return devices.length ? item("pass", t("people-move"), open) : nothing;
}

/** @param {Joined} session @param {string} device */
function deviceActions(session, device) {
  const { table, you } = session.state;
  const values = { device: deviceName(session, device) };
  const inClub = you.organiser ? t("people-sure-member", values) : t("people-sure-tonight", values);
  const question = table.club ? inClub : t("people-sure-device", values);
  return html`${command(session, "crown", t("people-make-host"), { type: "pass_host", device })}
    ${command(session, "lock", t("people-remove-device"), { type: "remove_device", device }, question)}`;
}
