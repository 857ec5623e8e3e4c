// A plain script in old syntax, as a browser below the minimum may not even parse the modules.

// The last to come were `dvh` in Chrome 108, container queries in Safari 16 and `:has()` in
// Firefox 121.
if (
  !(
    "CSS" in window &&
    CSS.supports("(height: 1dvh) and (container-type: size) and selector(:has(a))")
  )
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
