// The sheet in which a player chooses their cup's colour and emblem.

import { chooseCup, cupOf, holderOf } from "../../model/room/cups.js";
import { isolate } from "../../model/table/narration.js";
import { attributesOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { cup, emblem, icon } from "../parts/art.js";
import { closeSheet } from "../screen.js";

/** @import { Seat } from "../../generated/protocol.js" */
/** @import { Part } from "../../model/room/cups.js" */
/** @import { Joined } from "../../model/room/session.js" */

/** The attributes that name each choice, in the order of their numbers. */
const NAMES = {
  colour: "red blue yellow purple turquoise orange pink silver green brown indigo magenta",
  emblem: "star diamond heart moon triangle lightning cross square ring hourglass clover drop",
};

/** @param {Joined} session @param {number} id */
export function cupPicker(session, id) {
  const seat = session.mine.find((own) => own.id === id);
  if (!seat) return t("people-gone");
  return html`<div class="stack cup-picker">
    <div class="chosen">
      <div class="felt">${cup(seat.colour, seat.emblem)}</div>
      <p><b><bdi>${seat.name}</bdi></b><span class="hint">${t("cup-hint")}</span></p>
    </div>
    ${choices(session, seat, "colour", t("cup-colour"))}
    ${choices(session, seat, "emblem", t("cup-emblem"))}
    <button class="button primary" @click=${closeSheet}>${t("cup-done")}</button>
  </div>`;
}

/** @param {Joined} session @param {Seat} seat @param {Part} part @param {string} legend */
function choices(session, seat, part, legend) {
  const { state } = session;
  const words = attributesOf(`cup-${part}`);
  const names = NAMES[part].split(" ");
  /** @param {string} name @param {number} value */
  const button = (name, value) => {
    const holder = holderOf(state, part, value);
    const chosen = cupOf(seat)[part] === value;
    const choice = words[name];
    const label = holder ? t("cup-taken", { choice, name: isolate(holder.name) }) : choice;
    const swatch = html`<i class="swatch" data-colour=${value}>${chosen ? icon("tick") : nothing}</i>`;
    return html`<button type="button" aria-label=${label} title=${label} aria-pressed=${chosen}
      ?disabled=${Boolean(holder)} @click=${() => chooseCup(session, seat, part, value)}>
      ${part === "colour" ? swatch : emblem(seat.colour, value)}${holder ? icon("lock") : nothing}
    </button>`;
  };
  return html`<fieldset><legend>${legend}</legend><div>${names.map(button)}</div></fieldset>`;
}
