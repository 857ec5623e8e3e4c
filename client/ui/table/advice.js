// The card over the felt that gives a hint, or questions a call that cannot win.

import { callName } from "../../model/narration.js";
import { reasonText } from "../../model/reasons.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @import { Playing } from "../../model/session.js" */

/** @param {Playing} session */
function words({ advice, state }) {
  if (!advice) return nothing;
  if (advice === "proved") {
    return html`<p><b>${t("bidding-sure")}</b> ${t("bidding-proved", state.game.bids.at(-1))}</p>`;
  }
  const { move } = advice;
  const heading =
    move.type === "bid"
      ? t("bidding-hint-bid", move)
      : t("bidding-hint-call", { call: callName(move.type, state.rules) });
  return html`<p><b>${heading}</b> ${reasonText(advice)}</p>`;
}

/** @param {Playing} session */
export const adviceCard = (session) =>
  html`<div class="advice-card" role="status">${words(session)}</div>`;
