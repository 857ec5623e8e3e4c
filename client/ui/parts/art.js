// Dice, cups and icons.

import { seriesOf, t } from "../../model/words.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";

/** @import { Raise, Seat } from "../../generated/protocol.js" */

const CORNERS = "M28 28h0M72 28h0M28 72h0M72 72h0";
const PIPS = [
  "",
  "M50 50h0",
  "M70 30h0M30 70h0",
  "M73 27h0M50 50h0M27 73h0",
  CORNERS,
  `${CORNERS}M50 50h0`,
  "M30 25h0M70 25h0M30 50h0M70 50h0M30 75h0M70 75h0",
];
const STAR = "M0-11 3.2-4 11-3.4 5 2 6.8 9.5 0 5.5-6.8 9.5-5 2-11-3.4-3.2-4z";

/** No two seats share one, so colour is never all that tells two cups apart. A cup has the one
 * with its colour's number, unless another is given. */
export const EMBLEMS = [
  STAR,
  "M0-11 9 0 0 11-9 0z",
  "M0 10C-18-2-6-15 0-5 6-15 18-2 0 10z",
  "M4-10A10 10 0 1 0 10 4 8.5 8.5 0 0 1 4-10z",
  "M0-10 10 8h-20z",
  "M4-12-8 2h6l-2 10L8-3H2z",
  "M-3-10h6v7h7v6H3v7h-6V3h-7v-6h7z",
  "M-8-8H8V8H-8z",
  "M0-10A10 10 0 1 0 .01-10zM0-5A5 5 0 1 1-.01-5z",
  "M-9-10H9L2 0 9 10H-9L-2 0z",
  "M-4-2A5.3 5.3 0 1 1 4-2 5.3 5.3 0 1 1 1.5 4L4 11H-4L-1.5 4A5.3 5.3 0 1 1-4-2z",
  "M0-12C4-5 8-2 8 3A8 8 0 0 1-8 3C-8-2-4-5 0-12z",
];

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  close: "M6 6l12 12M18 6 6 18",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 13l4 4L19 7",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 10a2 2 0 1 0 .1 0",
  hide: "M2 12q10-14 20 0-10 14-20 0zM4 20 20 4",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM9 11l2 3 4-5",
  bot: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  pass: "M9 3h6v18H9zM5 9l-3 3 3 3M19 9l3 3-3 3",
  people: "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15q3 1 3 5",
  tv: "M3 5h18v12H3zM8 21h8",
  link: "M9 15l6-6M11 6c6-7 14 1 7 7M13 18c-6 7-14-1-7-7",
  pause: "M8 5v14M16 5v14",
  again: "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  cup: "M8 4h8l3 16H5zM6 16h12",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  globe: "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  crown: "M4 19 2 7l6 5 4-8 4 8 6-5-2 12z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**  @param {number} face @param {string} mark */
export const die = (face, mark = "") =>
  html`<svg class="die ${mark}" data-face=${face} viewBox="0 0 100 100" aria-hidden="true">
    <path d=${PIPS[face]} />
    ${mark === "wild" ? svg`<path class="star" d=${STAR} transform="translate(88 12) scale(2.5)" />` : nothing}
  </svg>`;

/** @param {number[]} faces @param {(face: number) => string} markOf @param {unknown} [owner] */
export const dice = (faces, markOf, owner = nothing) =>
  html`<span class="dice" role="img" aria-label=${seriesOf(faces.map((face) => t("play-die", { face, mark: markOf(face) })))}>
    ${owner}${faces.map((face) => die(face, markOf(face)))}
  </span>`;

/** A zhai bid has a dark die, and says so. @param {Raise} bid */
export const bidChip = (bid) =>
  html`<span class="bid ${bid.zhai ? "zhai" : ""}" role="img" aria-label=${t("bid", bid)}><b>${bid.count}</b><i>×</i>${die(bid.face)}${bid.zhai ? html`<em>${t("zhai")}</em>` : nothing}</span>`;

/** The address of a drawing in art/, in this page's build. @param {string} name */
const picture = (name) => new URL(`../../art/${name}.svg`, import.meta.url).href;

/** @param {number} colour @param {number | null} [shape] */
export const cup = (colour, shape) =>
  html`<svg class="cup" data-colour=${colour} viewBox="0 0 100 110" aria-hidden="true">
    <path d="M21 12a29 8 0 0 1 58 0l12 80a41 12 0 0 1-82 0z" />
    <path class="mark" d=${EMBLEMS[shape ?? colour]} transform="translate(50 58) scale(1.25)" />
    <image href=${picture("cup")} width="100" height="110" />
  </svg>`;

/** A bot that was seated before there were characters has none.
 * @param {string | null | undefined} character */
export const portrait = (character) =>
  html`<i class="portrait">${character ? html`<img src=${picture(`cast/${character}`)} alt="">` : icon("bot")}</i>`;

/** A bot's portrait, or a person's cup. @param {Seat} seat */
export const likeness = (seat) =>
  html`<span class="likeness">${seat.bot ? portrait(seat.character) : cup(seat.colour, seat.emblem)}</span>`;

/** The more cups there are, the smaller each is.
 * @param {{colour: number, emblem?: number | null}[]} seats */
export const cupRow = (seats) =>
  html`<span class="cup-row" .style=${`--cups: ${seats.length}`}>${seats.map((seat) => cup(seat.colour, seat.emblem))}</span>`;

/** @param {number} colour @param {number | null} [shape] */
export const emblem = (colour, shape) =>
  html`<svg class="emblem" data-colour=${colour} viewBox="-12 -12 24 24" aria-hidden="true"><path d=${EMBLEMS[shape ?? colour]} /></svg>`;
