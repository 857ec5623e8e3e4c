// Where to cut a name short, so that it can still be told from others that start alike.

// Widths are in narrow letters. A Chinese character or an emoji is two.
const ALWAYS_SHOWN = 5;
const LEAD_IN = 2;
const ROOMY_NAME = 12;
const OPENING = 3;

const WIDE = /[\p{sc=Han}\p{ExtPict}\p{RI}\u3040-\u30ff\uac00-\ud7af\uff01-\uff60]|\u20e3/u;
const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}]/u;
const JOINS_NEXT = /^(?![ء-ؤإاةد-زوٱ-ٷڈ-ڙۀۃ-ۋےۓە])(?=\p{L})\p{sc=Arab}[^\u200c]*$/u;
const JOINS_LAST = /^(?!ء)(?=\p{L})\p{sc=Arab}/u;
const JOINER = "\u200d";

const segmenter = Intl.Segmenter ? new Intl.Segmenter() : null;

/** A browser that cannot find graphemes sees one, and so splits nothing. @param {string} text */
const graphemes = (text) =>
  segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [text];

/** @param {string[]} letters */
const widthOf = (letters) => letters.reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0);

/** @param {string} text */
const folded = (text) => text.normalize("NFD").toLowerCase();

/** @param {string} letter */
const isSpace = (letter) => /^\s/.test(letter);

/** A name runs the way of its first letter. @param {string} name */
export const directionOf = (name) =>
  RIGHT_TO_LEFT.test(/\p{L}/u.exec(name)?.[0] ?? "") ? "rtl" : "ltr";

/** Where the part that tells `letters` from `other` starts, or 0 if it needs none.
 * @param {string[]} letters @param {string[]} other */
function cutFor(letters, other) {
  let same = 0;
  while (same < letters.length && folded(letters[same]) === folded(other[same] ?? "")) same++;
  if (widthOf(letters.slice(0, same)) < ALWAYS_SHOWN) return 0;
  let cut = same;
  while (cut < letters.length && isSpace(letters[cut])) cut++;
  const fits = (/** @type {number} */ from) => widthOf(letters.slice(from, same)) <= LEAD_IN;
  while (!isSpace(letters[cut - 1]) && !WIDE.test(letters[cut - 1]) && fits(cut - 1)) cut--;
  return cut < letters.length ? outsideReversedRun(letters, cut) : 0;
}

/** Parts are laid out in the name's direction, so a number in an Arabic name, or Arabic words in
 * an English one, would read backwards if they were split.
 * @param {string[]} letters @param {number} cut */
function outsideReversedRun(letters, cut) {
  const rightToLeft = directionOf(letters.join("")) === "rtl";
  const ways = letters.map((letter) => {
    if (/\p{N}/u.test(letter)) return rightToLeft ? "against" : "";
    if (!/\p{L}/u.test(letter)) return "";
    return RIGHT_TO_LEFT.test(letter) === rightToLeft ? "with" : "against";
  });
  if (ways.slice(cut).find(Boolean) !== "against") return cut;
  const start = ways.indexOf("against", ways.lastIndexOf("with", cut) + 1);
  return Math.min(cut, start);
}

/** A name in parts, of which each after the first starts where it differs from another name. A
 * view that has to shorten the name keeps the start of every part.
 * @param {string} name @param {{name: string}[]} players */
export function nameParts(name, players) {
  const initial = folded(name)[0];
  const alike = players.filter((other) => other.name !== name && folded(other.name)[0] === initial);
  if (!alike.length) return [name];
  const letters = graphemes(name);
  const cuts = new Set([0, ...alike.map((other) => cutFor(letters, graphemes(other.name)))]);
  /** Arabic letters keep their joined shapes across a cut. @param {number} cut */
  const joint = (cut) =>
    JOINS_NEXT.test(letters[cut - 1] ?? "") && JOINS_LAST.test(letters[cut] ?? "") ? JOINER : "";
  return [...cuts]
    .sort((a, b) => a - b)
    .map((cut, index, all) => {
      const end = all[index + 1] ?? letters.length;
      return joint(cut) + letters.slice(cut, end).join("") + joint(end);
    });
}

/** The name for a sentence that may be cut short, such as "Ale…Smith bids".
 * @param {string} name @param {{name: string}[]} players */
export function shortName(name, players) {
  const parts = nameParts(name, players);
  if (parts.length === 1 || widthOf(graphemes(name)) <= ROOMY_NAME) return name;
  const shorten = (/** @type {string} */ part) => {
    const letters = graphemes(part);
    return letters.length > OPENING + 1 ? `${letters.slice(0, OPENING).join("")}…` : part;
  };
  return parts.slice(0, -1).map(shorten).join("") + parts.at(-1);
}
