// What stays over a room until it is dealt with: outages, warnings, claims and an absent host.

import { deviceName } from "../../model/device-tag.js";
import { isolate } from "../../model/narration.js";
import { listOf, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { redraw } from "../screen.js";
import { takeoverLine } from "./people.js";

/** @import { Claim, Knock } from "../../generated/protocol.js" */
/** @import { Command } from "../../net/socket.js" */
/** @import { Joined } from "../../model/session.js" */

/** A button's meaning includes its sentence, as one claim may take another's place.
 * @param {string} text @param {Record<string, () => unknown>} actions */
const banner = (text, kind = "", actions = {}) =>
  html`<div class="banner ${kind}" role="alert">
    <p>${text}</p>
    <div>
      ${Object.entries(actions).map(
        ([label, action]) =>
          html`<button class="button" data-meaning="${label} ${text}" @click=${action}>${label}</button>`,
      )}
    </div>
  </div>`;

/** @param {Joined} session @param {string | null} trouble */
export function banners(session, trouble) {
  const { diceCheck, state } = session;
  const dismiss = () => {
    diceCheck.warning = null;
    redraw();
  };
  const outage = trouble ?? (state.available ? null : t("error-unavailable"));
  const { warning } = diceCheck;
  return html`${outage ? banner(outage, "bad") : nothing}
    ${warning ? banner(t("fair-warning", warning), "bad", { [t("dismiss")]: dismiss }) : nothing}
    ${state.table.claims.map((claim) => claimBanner(session, claim))}
    ${state.you.host ? state.table.knocks?.map((knock) => knockBanner(session, knock)) : nothing}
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

/** The lobby has this line in place of Start, where it covers nothing. @param {Joined} session */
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
