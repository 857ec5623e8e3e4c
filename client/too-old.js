// A plain script in old syntax, as a browser below the minimum may not even parse the modules.

if (!("CSS" in window && CSS.supports("container-type", "size") && "timeout" in AbortSignal)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
