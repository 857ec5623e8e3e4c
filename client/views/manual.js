// How to play.

import { markOf } from "../room/narration.js";
import { html, nothing } from "../vendor/lit-html.js";
import { words } from "../words.js";
import { manualWords } from "../words-manual.js";
import { bidChip, cup, dice } from "./art.js";
import { pageBar } from "./page-bar.js";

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
  <figcaption>${manualWords.example}</figcaption>
</figure>`;

/** @param {string[][]} terms */
const definitions = (terms) =>
  html`<dl class=${terms.some(([, meaning]) => meaning.length > 80) ? "wordy" : ""}>${terms.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>`;

export function manual() {
  const { title } = words.manual;
  document.title = words.pageTitle(title);
  return html`${pageBar(title, words.back, "./")}
    <main class="manual">
      ${manualWords.sections.map(
        ({ heading, paragraphs = [], terms }, index) => html`<section>
          <h2>${heading}</h2>
          ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
          ${terms ? definitions(terms) : nothing}${index ? nothing : example()}
        </section>`,
      )}
    </main>`;
}
