// A key presses the control that names it in `data-keys`, so it can do nothing that a tap cannot.

/** The button that the latest input pressed, if that was Enter. @type {Element | null} */
let entered = null;
addEventListener("pointerdown", () => {
  entered = null;
});

/** What a key may stand for, likeliest first: what it types, or its place on the keyboard.
 * @param {KeyboardEvent} event */
function namesOf({ key, code, shiftKey }) {
  const typed = key === " " ? "space" : key.toLowerCase();
  // With Num Lock off, the keypad's keys are arrows and the like.
  const place = /\p{Nd}/u.test(key) ? code.replace("Numpad", "Digit") : code;
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(place) ?? [];
  // AZERTY types a hyphen with its 6, and other layouts type a plus with Shift and a digit.
  if (digit) return shiftKey ? [typed, digit] : [digit, typed];
  // A Latin layout has an L of its own, so no other key may call Liar.
  return letter && /^\P{ASCII}+$/u.test(key) ? [typed, letter.toLowerCase()] : [typed];
}

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, dialog")) return;
  const enter = event.key === "Enter";
  // A held Enter would run through Next round and the bid behind it. A button that Enter has
  // disabled loses the focus, but a further Enter is still meant for it.
  const spent = entered?.isConnected && entered.matches(":disabled");
  if (enter && (event.repeat || spent)) return event.preventDefault();
  entered = enter ? target.closest("button, a, summary") : null;
  if (entered || (event.key === " " && target.closest("button, summary"))) return;
  const control = namesOf(event)
    .map((name) => document.querySelector(`[data-keys~="${CSS.escape(name)}"]`))
    .find(Boolean);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.closest("section")?.focus();
  control.click();
}
