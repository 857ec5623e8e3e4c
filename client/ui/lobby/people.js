import { deviceName, noticeText } from "../../model/room/devices.js";
import { hasLeft, isolate } from "../../model/table/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { load, openLazySheet } from "../lazy.js";
import { cup, icon, portrait } from "../parts/art.js";
import { iconButton, item } from "../parts/controls.js";
import { nameAmong } from "../parts/name.js";
import { openSheet } from "../screen.js";
import { openAddPerson } from "./sit.js";

/** @import { Seat } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/room/session.js" */

/** A longer list has tighter rows. */
const ROOMY_LIST = 6;

/** @param {Joined} session @param {Seat} seat */
function describe({ state, shared, tv }, seat) {
  const here = !tv && seat.device === state.you.device;
  return [
    seat.bot && t("tag-bot", { level: t(`level-${seat.bot}`) }),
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

/** A player taps their own cup to choose another. @param {Joined} session @param {Seat} seat */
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
    const { cupPicker } = await load(import("./cup-picker.js"), {
      styles: ["lobby/cup"],
      words: ["lobby", "cup"],
    });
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
    const options = await load(import("./seat-options.js"), { words: ["lobby", "seat"] });
    return () => view(options);
  });

/** @param {Joined} session @param {number} id @param {string} name */
const openSeat = (session, id, name) =>
  openOptions(name, (options) =>
    options.seatOptions(session, id, () => openCupPicker(session, id)),
  );

/** @param {Joined} session */
export const openPeople = (session) =>
  openSheet(t("menu-players"), () => {
    const notices = session.state.table.notices.flatMap(
      (notice) => noticeText(session, notice) ?? [],
    );
    return html`${peopleList(session)}
      ${session.tv || !session.hasSpace ? nothing : item("plus", t("people-sit-next"), () => openAddPerson(session))}
      ${notices.map((notice) => html`<p class="hint">${notice}</p>`)}`;
  });
