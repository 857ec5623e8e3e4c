// Taking a seat: a new one, or one that is on another device.

import { recall, remember } from "../../model/preferences.js";
import { naming } from "../../model/refusals.js";
import { hasLeft, isolate } from "../../model/table/narration.js";
import { listOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { LazyPart, load } from "../lazy.js";
import { fieldForm } from "../parts/controls.js";
import { command } from "../room/items.js";
import { closeSheet, openSheet } from "../screen.js";
import { doors, sitFrame } from "./door.js";

/** @import { Joined } from "../../model/room/session.js" */

const clubNames = new LazyPart(() =>
  load(import("../club/names.js"), { styles: ["club"], words: ["club"] }),
);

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
  const door = first ? doors.get(session) : undefined;
  // A box that the guest is using stays, and a club's names go under it.
  const seating = { first, usual, sit, field: door?.used ? () => nothing : field };
  const listed = session.hasSpace && table.club && !clubNames.failed;
  const names = (listed && clubNames.get()?.picker(session, seating)) || nothing;
  const plain = !listed || door?.used || (names === nothing && door?.box.isConnected);
  const box = plain ? field(usual) : nothing;
  const staying = session.state.seats.filter((seat) => !hasLeft(seat));
  const botMustGo = session.hasSpace && staying.length + table.waiting.length >= table.max_seats;
  const under = html`${names}
    ${botMustGo ? html`<p class="hint">${t("people-bot-gives-way")}</p>` : nothing}
    ${first && people ? html`<button class="link" @click=${() => openClaims(session)}>${t("people-returning")}</button>` : nothing}`;
  return sitFrame(session.hasSpace ? box : html`<p>${t("lobby-full")}</p>`, under);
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
