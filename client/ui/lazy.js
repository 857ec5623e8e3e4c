// Fetches the code, styles and words that the first load leaves out.

import { loadWords, t } from "../model/words.js";
import { html } from "../vendor/lit-html.js";
import { busyUntil } from "./parts/controls.js";
import { openSheet, redraw, topView } from "./screen.js";
import { toast } from "./toasts.js";

/** @import { View } from "./screen.js" */

/** @type {Set<string>} */
const loadedStyles = new Set();

/** @param {string} name */
const addStyle = (name) =>
  new Promise((resolve, reject) => {
    const href = new URL(`../styles/${name}.css`, import.meta.url).href;
    if (loadedStyles.has(name)) return resolve(null);
    const link = document.createElement("link");
    const onload = () => resolve(loadedStyles.add(name));
    const onerror = () => reject(new Error(`${href} did not load.`));
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** The server has only its own build's files, so after an upgrade a failure reloads the page.
 * @template T @param {Promise<T>} files */
export const fetched = (files) =>
  files.catch(async (error) => {
    await window.followUpgrade();
    throw error;
  });

/** A screen with words of its own may meet refusals that a first game cannot, so their words come too.
 * @template T @param {Promise<T>} code
 * @param {{styles?: string[], words?: string[]}} needs names in styles/ and in locales/en/pages/ */
export async function load(code, { styles = [], words = [] }) {
  const texts = (words.length ? ["errors", ...words] : []).map((page) => loadWords(page));
  return (await fetched(Promise.all([code, ...styles.map(addStyle), ...texts])))[0];
}

/** A part of a screen that is loaded when it is first wanted. @template T */
export class LazyPart {
  /** @type {T | undefined} */
  code;
  failed = false;
  /** @type {Promise<unknown> | undefined} */
  #loading;
  #load;

  /** @param {() => Promise<T>} load */
  constructor(load) {
    this.#load = load;
  }

  /** For a view, which is drawn again when the code has come or failed to. */
  get() {
    if (!this.failed) this.ready();
    return this.code;
  }

  /** For a tap. Nothing happens if the player has moved on by the time the code comes.
   * @param {(code: T) => unknown} action */
  async use(action) {
    const tapped = topView();
    const code = this.code ?? (await busyUntil(this.ready()));
    if (topView() !== tapped) return;
    if (code) action(code);
    else toast(t("error-server_down"));
  }

  /** Resolves to nothing on failure, and the next call tries again. */
  async ready() {
    this.#loading ??= this.#load()
      .then(
        (code) => Object.assign(this, { code, failed: false }),
        () => {
          this.failed = true;
          this.#loading = undefined;
        },
      )
      .then(redraw);
    await this.#loading;
    return this.code;
  }
}

/** Opens a sheet at once, and fills it when its code has come.
 * @param {string} title @param {() => Promise<View>} loadView */
export async function openLazySheet(title, loadView, waiting = "…", lasting = false) {
  /** @type {View} */
  let view = () => html`<p class="waiting-line" aria-busy="true">${waiting}</p>`;
  openSheet(title, () => view(), lasting);
  try {
    view = await loadView();
  } catch {
    // A browser remembers that a module failed to load, until the page is loaded again.
    view = () => html`<div class="stack">
      <p role="alert">${t("error-server_down")}</p>
      <button class="button" @click=${() => location.reload()}>${t("retry")}</button>
    </div>`;
  }
  redraw();
}
