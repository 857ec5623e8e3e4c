// A control that has just appeared, moved, been uncovered or enabled, or changed meaning ignores
// input for a moment, because the finger that lands on it was on its way to something else.
// A control's meaning is its `data-meaning` if it has one, and otherwise its accessible text.
// One with `data-shows-dice` waits for the tapping to stop, however long that takes.

/**
 * @typedef {{x: number, y: number, scroll: number, extent: number}} Place
 * @typedef {{meaning: string, place: Place, changedAt: number, movedAt: number}} Sighting
 */

/** This is longer than a double tap. */
const SETTLE_MS = 500;
/** A touch screen may send the click this long after the finger lifts. */
const CLICK_DELAY_MS = 400;
const SMALLEST_MOVE_PX = 8;
// A dialog is a control because a tap on its backdrop closes it.
const CONTROLS = "button, a[href], summary, input, label, dialog";
const OUT_OF_USE = ":disabled, details:not([open]) > :not(summary)";

/** Every control that can be used. @type {Map<Element, Sighting>} */
let seen = new Map();
let press = { beganAt: -Infinity, feltAt: -Infinity, byKey: false };

/** @param {HTMLElement} control */
function meaningOf(control) {
  if (control.dataset.meaning !== undefined) return control.dataset.meaning;
  const label = document.getElementById(control.getAttribute("aria-labelledby") ?? "") ?? control;
  const text = control.getAttribute("aria-label") ?? label.textContent?.trim();
  // A switch that is on means "turn off", and an open summary means "close".
  const open = control.matches("[open] > summary");
  return [text, control.getAttribute("aria-checked"), open].join();
}

/** Makes a function that adds up `measure` over a box and all that `parentOf` leads on to.
 * Controls share most of their ancestors and measuring is slow, so each box is measured once.
 * @param {(box: HTMLElement) => Element | null} parentOf
 * @param {(box: HTMLElement) => number[]} measure */
function summing(parentOf, measure) {
  /** @type {Map<Element, number[]>} */
  const sums = new Map();
  /** @param {Element | null} box @returns {number[]} */
  const sumFrom = (box) => {
    if (!(box instanceof HTMLElement)) return [];
    let sum = sums.get(box);
    if (!sum) {
      const above = sumFrom(parentOf(box));
      sum = measure(box).map((own, index) => own + (above[index] ?? 0));
      sums.set(box, sum);
    }
    return sum;
  };
  return sumFrom;
}

/** Makes a function that finds a control's centre on the screen, as the page is laid out now.
 * It reads offsets, so that animations do not count.
 * @returns {(control: HTMLElement) => Place} */
function placing() {
  const offsetOf = summing(
    (box) => box.offsetParent,
    (box) => [box.offsetLeft, box.offsetTop],
  );
  const scrollOf = summing(
    (box) => box.parentElement,
    (box) => [box.scrollLeft, box.scrollTop, box.offsetHeight],
  );
  return (control) => {
    const [left = 0, top = 0] = offsetOf(control);
    const [across = 0, down = 0, extent = 0] = scrollOf(control.parentElement);
    const x = left + control.offsetWidth / 2 - across;
    const y = top + control.offsetHeight / 2 - down;
    return { x, y, scroll: across + down, extent };
  };
}

/** Scrolling is no move, unless the page did it by changing its length.
 * @param {Place} from @param {Place} to */
function hasMoved(from, to) {
  if (from.scroll !== to.scroll && from.extent === to.extent) return false;
  return Math.hypot(to.x - from.x, to.y - from.y) >= SMALLEST_MOVE_PX;
}

function survey() {
  const now = performance.now();
  const modal = document.querySelector("dialog[open]");
  const placeOf = placing();
  const before = seen;
  seen = new Map();
  for (const control of modal
    ? [modal, ...modal.querySelectorAll(CONTROLS)]
    : document.querySelectorAll(CONTROLS)) {
    if (!(control instanceof HTMLElement) || control.closest(OUT_OF_USE)) continue;
    if (!control.getClientRects().length) continue;
    const old = before.get(control);
    const meaning = meaningOf(control);
    const place = placeOf(control);
    seen.set(control, {
      meaning,
      place,
      changedAt: old?.meaning === meaning ? old.changedAt : now,
      movedAt: old && !hasMoved(old.place, place) ? old.movedAt : now,
    });
  }
}

/** @param {Event} event */
function follow(event) {
  const now = performance.now();
  const byKey = event instanceof KeyboardEvent;
  const begins = event.type.endsWith("down") && !(byKey && event.repeat);
  press = begins ? { beganAt: now, feltAt: now, byKey } : { ...press, feltAt: now };
}

/** Keys reach a control as clicks. @param {Event} event */
function guard(event) {
  const now = performance.now();
  // A screen reader clicks with no press.
  const { beganAt, byKey } =
    now - press.feltAt <= CLICK_DELAY_MS ? press : { beganAt: now, byKey: true };
  survey();
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const sighting = control && seen.get(control);
  if (!control || !sighting) return;
  // A key is not aimed at a place, so a move cannot mislead it.
  const unsettledAt = Math.max(sighting.changedAt, byKey ? -Infinity : sighting.movedAt);
  if (beganAt - unsettledAt >= SETTLE_MS) return;
  if (control.matches("[data-shows-dice]")) sighting.changedAt = now;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardInput() {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(survey).observe(document.body, everything);
  for (const type of ["scroll", "resize"]) addEventListener(type, survey, true);
  document.addEventListener("load", survey, true);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) seen.clear();
    survey();
  });
  for (const type of ["pointerdown", "pointerup", "keydown", "keyup"]) {
    addEventListener(type, follow, true);
  }
  for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, guard, true);
}
