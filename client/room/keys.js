// A key presses the control that names it in `data-keys`, so it can do nothing that a tap cannot.

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, dialog")) return;
  const key = event.key.toLowerCase();
  // A held Enter would run through the cover and the bid behind it.
  if (key === "enter" && event.repeat) return event.preventDefault();
  if (key === "enter" && target.closest("button, a, summary")) return;
  const control = document.querySelector(`[data-keys~="${CSS.escape(key)}"]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.closest("section")?.focus();
  control.click();
}
