// What stays over a room until it is dealt with: outages, warnings, claims and an absent host.

import { isolate } from "../../model/narration.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { redraw } from "../screen.js";
import { deviceName, takeoverLine } from "./people.js";

/** @import { Joined } from "../../model/session.js" */

/** A button's meaning includes its sentence, as one claim may take another's place.
 * @param {string} text @param {Record<string, () => unknown>} actions */
const banner = (text, kind = "", actions = {}) =>
  html`<div class="banner ${kind}" role="alert">
    <p>${text}</p>
    ${Object.entries(actions).map(
      ([label, action]) =>
        html`<button class="button" data-meaning="${label} ${text}" @click=${action}>${label}</button>`,
    )}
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
    ${state.table.claims.map((claim) => claimBanner(session, claim))}${takeoverBanner(session)}`;
}

/** @param {Joined} session @param {{seat: number, device: string}} claim */
function claimBanner(session, { seat, device }) {
  const { seats, you } = session.state;
  const name = isolate(seats.find(({ id }) => id === seat)?.name ?? "");
  if (you.host) {
    return banner(t("people-claimed", { device: deviceName(session, device), name }), "", {
      [t("people-allow")]: () => session.act({ type: "move_seat", seat, device }),
      [t("people-deny")]: () => session.act({ type: "deny_claim", device }),
    });
  }
  if (device !== you.device) return nothing;
  return banner(t("people-claiming-as", { name, device: deviceName(session, device) }), "", {
    [t("cancel")]: () => session.act({ type: "leave", seat }),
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
