// Run in a page, this lists the text and the controls that a person could not read or reach.
() => {
  const found = new Set();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const shown = (element) =>
    element.checkVisibility() &&
    !element.closest(".unseen, .periods legend, #overlay, .reaction, .remarks, .still-life");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(shown);
  const nameOf = (element) =>
    element.ariaLabel || element.textContent.trim() || element.getAttribute("class");
  const boxesOf = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()];
  };
  // These shorten a name or drop old bids by design. The whole is a tap away.
  const abridged = ".seat-name, .club-name, .hand .label, .caption, .history, .play .places bdi, .resume small, .leaders, .bid-log bdi, .tv :is(.people, .entrant-name) bdi, .tv-standings :is(bdi, strong)";

  const pieces = all(".die, .icon, .qr, input").map((element) => ({
    name: nameOf(element),
    element,
    box: element.getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const [name, element] = [node.data.trim(), node.parentElement];
    if (!name || !shown(element)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 0.65 * rem && !element.closest(".result, .bid i")) found.add(`${name} is too small`);
    for (const { 0: word, index } of node.data.matchAll(/\b\w{2,9}\b/g)) {
      const lines = new Set(boxesOf(node, index, index + word.length).map(({ top }) => top));
      if (lines.size > 1 && !element.closest(".address")) found.add(`${word} is broken`);
    }
    for (const { x, y, width, height } of boxesOf(node, 0, node.length)) {
      // A line's box is taller than its letters.
      pieces.push({ name, element, box: new DOMRect(x, y + height / 4, width, height / 2) });
    }
  }

  const sideways = innerWidth > innerHeight;
  const whole = pieces.filter(
    ({ element }) => !element.closest(abridged) && !(sideways && element.closest(".status b")),
  );
  for (const { name, element, box } of whole) {
    if (box.left < -1 || box.right > innerWidth + 1) found.add(`${name} is off the side`);
    let scrolls = false;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const { overflowY } = getComputedStyle(frame);
      scrolls ||= overflowY === "auto" && !frame.closest(".tv");
      if (overflowY === "visible" && !frame.matches("button, .button, .card, .action-panel")) continue;
      const edge = frame.getBoundingClientRect();
      const across = Math.max(edge.left - box.left, box.right - edge.right);
      const down = scrolls ? 0 : Math.max(edge.top - box.top, box.bottom - edge.bottom);
      if (Math.max(across, down) > 2) found.add(`${name} spills out of ${frame.className}`);
    }
  }

  const layerOf = (element) => element.closest(".banners, .sticky, .sheet-body");
  const flat = whole.filter(({ element }) => !element.closest(".rail, .faces .icon"));
  for (const [index, { name, element, box: a }] of flat.entries()) {
    for (const { name: other, element: under, box: b } of flat.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2 && layerOf(element) === layerOf(under)) {
        found.add(`${name} overlaps ${other}`);
      }
    }
  }

  const reaches = (element, block) => {
    element.scrollIntoView({ block });
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  for (const element of all("button:not(.peek, .history), a, input, summary, .hand .die")) {
    if (!["center", "end"].some((block) => reaches(element, block))) {
      found.add(`${nameOf(element)} is out of reach`);
    }
  }
  for (const element of [document.documentElement, ...all(".sheet-body, .banners, .tv .card")]) {
    element.scrollTo(0, 0);
    if (element.scrollWidth > element.clientWidth) found.add("it scrolls sideways");
  }
  const felt = scope.querySelector(".rail");
  const scale = felt && Number.parseFloat(getComputedStyle(felt).fontSize);
  if (felt && scale < Math.min(0.55 * rem, innerWidth / 28)) found.add("the table is squashed");

  return [...found];
};
