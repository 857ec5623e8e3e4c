// Picks the page for the address.

import { guardInput } from "./input-guard.js";
import { addStyles, closeSheet, show } from "./screen.js";
import { openHome } from "./views/home.js";
import { openRoom, problemPage } from "./views/room.js";
import { words } from "./words.js";

let closePage = () => {};

async function route() {
  closePage();
  closePage = () => {};
  closeSheet();
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const [page, typedCode = "", number] = path.split("/");
  const code = typedCode.replace(/%20|-/g, "").toUpperCase();
  document.documentElement.classList.toggle("tv", page === "tv");
  document.title = words.title;
  if (page === "r") {
    closePage = openRoom(code, null);
  } else if (page === "tv") {
    const [{ tvView }] = await Promise.all([import("./views/tv.js"), addStyles("tv", "review")]);
    closePage = openRoom(code, tvView);
  } else if (page === "review") {
    const [{ openReview }] = await Promise.all([import("./review/page.js"), addStyles("review")]);
    await openReview(code, Number(number));
  } else if (page === "how-to-play") {
    const [{ manual }] = await Promise.all([import("./views/manual.js"), addStyles("manual")]);
    show(manual);
  } else {
    openHome();
  }
}

function open() {
  route().catch((error) => {
    show(() => problemPage(words.errors.server_down, true));
    throw error;
  });
}

document.documentElement.lang = words.language;
guardInput();
addEventListener("popstate", open);
open();
