// Lines that come and go: toasts, and what is said to screen readers.

const TOAST_MS = 4500;

/** @param {string} region @param {string} text @param {number} keep */
function addLine(region, text, keep) {
  const line = document.createElement("p");
  line.textContent = text;
  const lines = /** @type {HTMLElement} */ (document.getElementById(region));
  lines.append(line);
  while (lines.children.length > keep) lines.children[0].remove();
  return line;
}

/** @param {string} text */
export function toast(text, lasting = false) {
  const line = addLine("toasts", text, 3);
  setTimeout(() => line.remove(), lasting ? 2 * TOAST_MS : TOAST_MS);
}

/** Says something to screen readers only. @param {string} text */
export function announce(text) {
  addLine("spoken", text, 12);
}
