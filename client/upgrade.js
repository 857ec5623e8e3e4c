// Moves the page to the server's build. It is written into the page, as it must run when no file
// of the page's own build can be had.
{
  const own = document.querySelector("meta[name=build]")?.getAttribute("content");
  const opened = new URL(location.href);
  // Old and new servers may be mixed for a while, so each build is tried once.
  const tried = opened.searchParams.get("build")?.split("-") ?? [];
  opened.searchParams.delete("build");
  if (tried.length) history.replaceState(history.state, "", opened);

  /** @type {Promise<string | undefined> | undefined} */
  let asking;
  const ask = () =>
    (asking ??= fetch(`static/build?${Date.now()}`, { signal: AbortSignal.timeout(5000) })
      .then((response) => response.json())
      .then((answer) => answer.build)
      .catch(() => {})
      .finally(() => {
        asking = undefined;
      }));

  window.followUpgrade = async (known) => {
    const build = known ?? (await ask());
    if (!build || build === own || tried.includes(build)) return;
    // No cache holds the old page at this address. A reload keeps the history entry's seats.
    const next = new URL(location.href);
    next.searchParams.set("build", [...tried, build].join("-"));
    history.replaceState(history.state, "", next);
    location.reload();
    await new Promise(() => {});
  };

  const fileFailed = async (/** @type {Event} */ { target }) => {
    if (target === window) return;
    await window.followUpgrade();
    if (target instanceof HTMLScriptElement)
      document.getElementById("failed")?.removeAttribute("hidden");
  };
  addEventListener("error", fileFailed, true);
}
