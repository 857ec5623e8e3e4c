// Buttons, choices and forms that every screen shares.

import { LEVELS } from "../../generated/game.js";
import { explain } from "../../model/refusals.js";
import { t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "./art.js";

/** @import { Level, Table } from "../../generated/protocol.js" */
/** @import { Icon } from "./art.js" */

/** Far more than a name may be, and less than would overflow a frame. */
export const LONGEST_TEXT = 400;
const LONGEST_ROW = 7;

/** @returns {[Level, string][]} */
export const levelOptions = () => LEVELS.map((level) => [level, t(`level-${level}`)]);

/** @param {number} from @param {number} to @returns {[number, string][]} */
export const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)]);

/** @param {Icon} name @param {string} label @param {() => unknown} onClick */
export const iconButton = (name, label, onClick, disabled = false) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label}
    ?disabled=${disabled} @click=${onClick}>${icon(name)}</button>`;

/** @param {Icon} name @param {string} label @param {() => unknown} onClick */
export const item = (name, label, onClick, kind = "") =>
  html`<button type="button" class="item ${kind}" @click=${onClick}>${icon(name)}<span>${label}</span></button>`;

/** @param {Icon} name @param {string} label @param {string} href */
export const linkItem = (name, label, href) =>
  html`<a class="item" href=${href}>${icon(name)}<span>${label}</span></a>`;

/** More options than a narrow phone has room for are set in two rows. @param {number} count */
const evenRows = (count) =>
  count > LONGEST_ROW ? `--share: 0 1 ${99.9 / Math.ceil(count / 2)}%` : "";

/**
 * A row of options. With `chosen` undefined they are plain buttons.
 * @template T
 * @param {string} label @param {[T, unknown][]} options @param {T | undefined} chosen
 * @param {(value: T) => unknown} onPick
 */
export const choice = (label, options, chosen, onPick, kind = "") =>
  html`<fieldset class="choice ${kind}">
    <legend>${label}</legend>
    <div .style=${kind ? "" : evenRows(options.length)}>
      ${options.map(
        ([value, text]) =>
          html`<button type="button" aria-pressed=${chosen === undefined ? nothing : value === chosen}
            @click=${() => onPick(value)}>${text}</button>`,
      )}
    </div>
  </fieldset>`;

/** @param {Table["speed"]} speed @param {(speed: Table["speed"]) => unknown} onPick */
export const speedChoice = (speed, onPick) =>
  choice(
    t("settings-speed"),
    [
      ["relaxed", t("settings-relaxed")],
      ["normal", t("settings-normal")],
      ["fast", t("settings-fast")],
    ],
    speed,
    onPick,
  );

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} onChange */
export const toggle = (label, on, onChange) =>
  html`<button type="button" class="toggle" role="switch" aria-checked=${on}
    @click=${() => onChange(!on)}>${label}</button>`;

/** Marks the button that is being tapped, if any, until the answer has come over a slow link.
 * @template T @param {Promise<T>} answer */
export function busyUntil(answer) {
  const { type, target } = window.event ?? {};
  const button = type === "click" && target instanceof Element ? target.closest("button") : null;
  const done = () => button?.removeAttribute("aria-busy");
  button?.setAttribute("aria-busy", "true");
  answer.then(done, done);
  return answer;
}

/** A submit handler that shows a refusal in the form and leaves what was typed alone.
 * @param {(form: HTMLFormElement) => unknown} action */
export const submitting = (action) => async (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
  if (form.classList.contains("busy")) return;
  form.classList.add("busy");
  error.textContent = "";
  try {
    await action(form);
  } catch (refusal) {
    error.textContent = explain(refusal);
    error.scrollIntoView({ block: "nearest" });
  } finally {
    form.classList.remove("busy");
  }
};

export const formError = html`<p class="error" role="alert"></p>`;

/** One field and its button. @param {string} label @param {string} button @param {string} value
 * @param {(text: string) => unknown} action */
export const fieldForm = (label, button, value, action, kind = "name") =>
  html`<form class="field-form ${kind}" novalidate
    @submit=${submitting((form) => action(form.querySelector("input")?.value.trim() ?? ""))}>
    <label>${label}
      <input value=${value} dir="auto" autocomplete="off" autocorrect="off" spellcheck="false"
        maxlength=${LONGEST_TEXT} enterkeyhint="go" autocapitalize=${{ name: "words", code: "characters" }[kind] ?? "none"}>
    </label>
    <button class="button primary">${button}</button>
    ${formError}
  </form>`;

/** A button's meaning includes its sentence, as one claim may take another's place.
 * @param {string} text @param {Record<string, () => unknown>} actions */
export const banner = (text, kind = "", actions = {}) =>
  html`<div class="banner ${kind}" role="alert">
    <p>${text}</p>
    <div>
      ${Object.entries(actions).map(
        ([label, action]) =>
          html`<button class="button" data-meaning="${label} ${text}" @click=${action}>${label}</button>`,
      )}
    </div>
  </div>`;
