// The ways into the parts of a room that load when they are wanted.

import { recall, remember } from "../../model/preferences.js";
import { aboutServer, savedRoom } from "../../model/rooms.js";
import { loadWords, t } from "../../model/words.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { fetched, LazyPart, load } from "../lazy.js";
import { iconButton, item } from "../parts/controls.js";
import { redraw } from "../screen.js";

/** @import { Reaction } from "../../generated/protocol.js" */
/** @import { Joined, Session } from "../../model/room/session.js" */

export const lobbyPart = new LazyPart(() =>
  load(import("../lobby/index.js"), { styles: ["lobby/lobby"], words: ["lobby"] }),
);
export const workingPart = new LazyPart(() =>
  load(import("../coach/working.js"), { styles: ["working"], words: ["coach"] }),
);
const clubPart = new LazyPart(() =>
  load(import("../club/organiser.js"), {
    styles: ["lobby/lobby", "club"],
    words: ["lobby", "club"],
  }),
);
const talkPart = new LazyPart(() =>
  load(import("../talk/talk.js"), { styles: ["talk"], words: ["talk"] }),
);
export const notifyPart = new LazyPart(() =>
  load(import("./notifications.js"), { words: ["notifications"] }),
);

/** Plain HTTP has no service workers, and an iPhone's Safari has no notifications.
 * @param {Session} session */
const mayNotify = ({ alone, mine }) =>
  mine.length > 0 && !alone && "serviceWorker" in navigator && "Notification" in window;

/** @param {Session} session */
export function notify(session) {
  if (notifyPart.code) notifyPart.code.follow(session);
  else if (mayNotify(session)) notifyPart.ready().then((part) => part?.follow(session));
}

/** @param {Session} session */
export const notifyItem = (session) =>
  (mayNotify(session) && notifyPart.code?.notifyItem()) || nothing;

/** It is part of a first game, so it does without the rarer refusals that `load` brings. */
export const rungPart = new LazyPart(
  async () =>
    (await fetched(Promise.all([import("../ladder/rung.js"), loadWords("greetings")])))[0],
);

/** @param {Joined} session */
export const followRung = (session) =>
  savedRoom(session.code)?.rival && rungPart.ready().then((part) => part?.follow(session));

/** @param {Joined} session */
const openClub = (session) =>
  clubPart.use((club) => (session.state.table.club ? club.openClub : club.openKeep)(session));

/** The page assumes so until the server says otherwise. */
const serverKeepsClubs = () => aboutServer(redraw)?.clubs !== false;

/** The menu's line: the host may keep a table, and the organiser runs the club.
 * @param {Joined} session */
export function clubItem(session) {
  const { table, you } = session.state;
  if (!(table.club ? you.organiser : you.host && serverKeepsClubs())) return nothing;
  return item("shield", table.club ? t("club-title") : t("club-keep"), () => openClub(session));
}

/** Offered to the host after a game among people. @param {Joined} session */
export function keepOffer(session) {
  const { seats, table } = session.state;
  const people = seats.filter(({ device }) => device).length;
  if (table.club || people < 2 || !serverKeepsClubs()) return nothing;
  return html`<button class="button" @click=${() => openClub(session)}>${t("club-keep")}</button>`;
}

/** @param {Session} session */
export const talkButton = (session) =>
  iconButton("talk", t("play-talk"), () => talkPart.use((talk) => talk.openTray(session)));

/** What bots said of a verdict that this page has not reached. @type {Reaction[]} */
let held = [];
/** Long enough for the stamp to be seen first. */
const AFTER_VERDICT_MS = 700;

/** @param {Session} session */
export function hearHeld(session) {
  for (const reaction of held) setTimeout(() => hear(session, reaction), AFTER_VERDICT_MS);
  held = [];
}

/** A muted device still shows its own, so that sending is seen to work.
 * @param {Session} session @param {Reaction} reaction */
export function hear(session, reaction) {
  const byBot = session.state?.seats.some(({ id, bot }) => bot && id === reaction.seat);
  if (byBot && !session.pace.settled) return void held.push(reaction);
  const own = session.mine.some(({ id }) => id === reaction.seat || reaction.seats?.includes(id));
  if (recall("talkMuted") && !own) return;
  talkPart.ready().then((talk) => talk?.showReaction(session, reaction));
}

export function muteTalkItem() {
  const muted = Boolean(recall("talkMuted"));
  return item("talk", muted ? t("menu-unmute-talk") : t("menu-mute-talk"), () => {
    remember("talkMuted", !muted);
    redraw();
  });
}
