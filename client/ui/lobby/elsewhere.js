// "Friends somewhere else?": the command that opens a tunnel, and a place for its address.

import { recall, remember } from "../../model/preferences.js";
import { reachOf } from "../../model/reach.js";
import { addressIn, tunnelFor } from "../../model/tunnels.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";

import { formError, submitting } from "../parts/controls.js";
import { toast } from "../toasts.js";

function copy() {
  const shown = document.querySelector(".command code");
  if (shown) getSelection()?.selectAllChildren(shown);
  if (document.execCommand("copy")) toast(t("elsewhere-copied"));
}

/**
 * @param {{address?: string | null, lasting?: boolean}} invited
 * @param {(address: string) => Promise<unknown>} save an empty address takes it away
 */
export function elsewhereView({ address, lasting = false }, save) {
  const own = new URL(document.baseURI);
  const { tool, download, command } = tunnelFor(own, lasting);
  const earlier = recall("tunnel");
  const use = async (/** @type {string} */ pasted) => {
    const found = addressIn(pasted, own);
    await save(found);
    if (reachOf(found) === "anyone") remember("tunnel", found);
  };
  /** @param {string} label @param {string} which @param {() => unknown} action */
  const button = (label, which, action) =>
    html`<form @submit=${submitting(action)}>
      <button class="button"><span>${label}</span> <small dir="ltr">${which}</small></button>${formError}
    </form>`;
  // The field has no longest text, as all that a tunnel prints may be pasted.
  return html`<div class="stack elsewhere">
    <p>${t("elsewhere-about")}</p>
    <ol class="stack">
      <li>
        <a class="link" href=${download} target="_blank" rel="noreferrer">${t("elsewhere-install", { tool })}</a>
        <p class="hint">${lasting ? t("elsewhere-tailscale") : t("elsewhere-cloudflared")}</p>
      </li>
      <li>
        <p>${t("elsewhere-run")}</p>
        <div class="command">
          <code dir="ltr">${command.split(/( )|(?=:\d)/).map((part) => (part?.trim() ? html`<span>${part}</span>` : part))}</code>
          <button class="button" @click=${copy}>${t("elsewhere-copy")}</button>
        </div>
      </li>
      <li>
        <form class="field-form" novalidate @submit=${submitting((form) => use(form.querySelector("input")?.value ?? ""))}>
          <label>${t("elsewhere-paste")}
            <input dir="ltr" inputmode="url" autocomplete="off" autocorrect="off" autocapitalize="none"
              spellcheck="false" enterkeyhint="go">
          </label>
          <button class="button primary">${t("invite-use")}</button>
          ${formError}
        </form>
      </li>
    </ol>
    ${earlier && !address ? button(t("elsewhere-again"), earlier, () => use(earlier)) : nothing}
    ${address ? button(t("elsewhere-stop"), address, () => save("")) : nothing}
  </div>`;
}
