// The banners about other devices: claims, knocks, lent seats and an absent host.

import { deviceName } from "../../model/room/devices.js";
import { isolate } from "../../model/table/narration.js";
import { listOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { banner } from "../parts/controls.js";
import { redraw } from "../screen.js";

/** @import { Claim, Knock } from "../../generated/protocol.js" */
/** @import { Joined } from "../../model/room/session.js" */
/** @import { Command } from "../../net/socket.js" */

/** @param {Joined} session */
export function requestBanners(session) {
  const { table, you } = session.state;
  return html`${table.claims.map((claim) => claimBanner(session, claim))}
    ${you.host ? table.knocks?.map((knock) => knockBanner(session, knock)) : nothing}
    ${loanBanner(session)}${takeoverBanner(session)}`;
}

/** @param {Joined} session @param {number[]} ids */
const namesOf = ({ state }, ids) =>
  listOf(state.seats.filter(({ id }) => ids.includes(id)).map(({ name }) => isolate(name)));

/** @param {Joined} session @param {string} text @param {string} device @param {Command} allow */
const request = (session, text, device, allow) =>
  banner(text, "", {
    [t("people-allow")]: () => session.act(allow),
    [t("people-deny")]: () => session.act({ type: "deny_claim", device }),
  });

/** @param {Joined} session @param {Claim} claim */
function claimBanner(session, { seat, device, also = [] }) {
  const { you } = session.state;
  const values = { device: deviceName(session, device), name: namesOf(session, [seat, ...also]) };
  if (you.host) {
    const text = also.length ? t("people-claimed-all", values) : t("people-claimed", values);
    return request(session, text, device, { type: "move_seat", seat, device });
  }
  if (device !== you.device) return nothing;
  const text = also.length ? t("people-claiming-all", values) : t("people-claiming-as", values);
  return banner(text, "", { [t("cancel")]: () => session.act({ type: "leave", seat }) });
}

/** @param {Joined} session @param {Knock} knock */
const knockBanner = (session, { name, device }) =>
  request(session, t("people-knocked", { name: isolate(name) }), device, {
    type: "let_in",
    device,
  });

/** One claim takes back every seat that this device lost while it was away.
 * @param {Joined} session */
function loanBanner(session) {
  const { table, you } = session.state;
  const seats = (table.loans ?? []).filter(({ owner }) => owner === you.device);
  if (!seats.length || session.tv) return nothing;
  const ids = seats.map(({ seat }) => seat);
  const name = namesOf(session, ids);
  return banner(name ? t("people-lent", { name }) : t("people-role-lent"), "", {
    [name ? t("people-take-back") : t("club-take-over")]: () =>
      session.act({ type: "claim_seat", seat: ids[0] }),
    [t("people-let-it-be")]: () => session.act(...ids.map((seat) => ({ type: "leave", seat }))),
  });
}

/** Only a game has this banner. The lobby shows the same line in place of Start. @param {Joined} session */
function takeoverBanner(session) {
  const line = session.state.game && !session.takeoverDismissed && takeoverLine(session);
  if (!line) return nothing;
  const dismiss = () => {
    session.takeoverDismissed = true;
    redraw();
  };
  // As an alert, every second of the countdown would be read aloud.
  return html`<aside class="banner">
    <p role="timer">${line}</p><button class="button" @click=${dismiss}>${t("dismiss")}</button>
  </aside>`;
}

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
