// A plain script in old syntax, as a browser below the minimum may not even parse the modules.

// The last to come were `dvh` in Chrome 108, container queries in Safari 16 and `:has()` in
// Firefox 121.
if (
  !(
    "CSS" in window &&
    CSS.supports("(height: 1dvh) and (container-type: size) and selector(:has(a))")
  )
) {
  // biome-ignore lint/correctness/noInnerDeclarations: the oldest browsers have only `var`
  var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  // Such a browser drops the style sheet's layers whole, and a TV is read from the sofa.
  notice.style.cssText =
    "position: fixed; top: 0; right: 0; bottom: 0; left: 0; margin: 0; padding: 15vh 10vw;" +
    "overflow: auto; background: #17110d; color: #fbf4e2; text-align: center;" +
    "font: 20px/1.5 sans-serif; font-size: calc(14px + 2vw)";
  notice.hidden = false;
}
