// What can be done about one seat or one device. It loads when its sheet is opened.

import { remember } from "../../model/preferences.js";
import { naming } from "../../model/refusals.js";
import { deviceName } from "../../model/room/devices.js";
import { isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { choice, fieldForm, item, levelOptions } from "../parts/controls.js";
import { command } from "../room/items.js";
import { closeSheet, openSheet } from "../screen.js";

/** @import { Seat } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/room/session.js" */
/** @import { Icon } from "../parts/art.js" */

/** @param {Joined} session @param {number} id @param {() => unknown} chooseCup */
export function seatOptions(session, id, chooseCup) {
  const seat = [...session.state.seats, ...session.state.table.waiting].find((s) => s.id === id);
  return seat
    ? html`<div class="stack">${seatActions(session, id, seat, chooseCup)}</div>`
    : t("people-gone");
}

/** @param {Joined} session @param {number} id @param {Partial<Seat> & {name: string}} seat
 * @param {() => unknown} chooseCup */
function seatActions(session, id, { name, bot, device, dice, stand_in }, chooseCup) {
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
      ${own && seated && !session.tv ? item("cup", t("people-cup"), chooseCup) : nothing}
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
export function deviceActions(session, device) {
  const { table, you } = session.state;
  const values = { device: deviceName(session, device) };
  const inClub = you.organiser ? t("people-sure-member", values) : t("people-sure-tonight", values);
  const question = table.club ? inClub : t("people-sure-device", values);
  return html`${command(session, "crown", t("people-make-host"), { type: "pass_host", device })}
    ${command(session, "lock", t("people-remove-device"), { type: "remove_device", device }, question)}`;
}
