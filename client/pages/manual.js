// How to play.

import { CAST, LEVELS } from "../generated/game.js";
import { markOf } from "../model/table/narration.js";
import { attributesOf, t } from "../model/words.js";
import { bidChip, cup, dice, portrait } from "../ui/parts/art.js";
import { pageBar } from "../ui/parts/page-bar.js";
import { setTitle, show } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html.js";

const SECTIONS = [
  "game",
  "turn",
  "rules",
  "zhai",
  "custom",
  "odds",
  "tips",
  "bots",
  "night",
  "clubs",
  "fairness",
];
const EXAMPLE = {
  bid: { count: 4, face: 5 },
  cups: [
    [2, 3, 5, 5, 6],
    [1, 2, 4, 4, 5],
  ],
};

const example = () => html`<figure class="example felt">
  <p>${bidChip(EXAMPLE.bid)}</p>
  ${EXAMPLE.cups.map(
    (faces, colour) =>
      html`<div class="row">${cup(colour)}${dice(faces, (face) => markOf(face, EXAMPLE.bid.face, true))}</div>`,
  )}
  <figcaption>${t("manual-example")}</figcaption>
</figure>`;

const cast = () => html`<ul class="cast">
  ${Object.entries(CAST).map(
    ([character, name]) => html`<li>${portrait(character)}<b>${name}</b></li>`,
  )}
</ul>`;

/** @param {string[][]} terms */
const definitions = (terms) =>
  html`<dl class=${terms.some(([, meaning]) => meaning.length > 80) ? "wordy" : ""}>${terms.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>`;

/** @param {string} name */
function section(name) {
  const parts = attributesOf(`manual-section-${name}`);
  const all = (/** @type {string} */ kind) =>
    Object.keys(parts).filter((key) => key.startsWith(kind));
  const terms =
    name === "bots"
      ? LEVELS.map((level) => [t(`level-${level}`), t(`level-hint-${level}`)])
      : all("term").map((key) => [parts[key], parts[key.replace("term", "meaning")]]);
  return html`<section>
    <h2>${t(`manual-section-${name}`)}</h2>
    ${all("text").map((key) => html`<p>${parts[key]}</p>`)}
    ${terms.length ? definitions(terms) : nothing}${name === "game" ? example() : nothing}
    ${name === "bots" ? cast() : nothing}
  </section>`;
}

export function open() {
  setTitle(() => t("page-title", { page: t("manual-title") }));
  show(
    () => html`${pageBar(t("manual-title"), t("back"), "./")}
      <main class="manual">
        <a class="button" href="learn">${t("home-learn")}</a>${SECTIONS.map(section)}
      </main>`,
  );
}
