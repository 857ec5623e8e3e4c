// The ways into emoji and phrases. The rest of them loads when one is first sent or heard.

import { recall, remember } from "../../model/preferences.js";
import { loadWords, t } from "../../model/words.js";
import { iconButton, item } from "../parts/controls.js";
import { addStyles, redraw, toast } from "../screen.js";

/** @import { Reaction } from "../../generated/protocol.js" */
/** @import { Session } from "../../model/session.js" */

/** @type {Promise<typeof import("./talk.js")> | undefined} */
let loading;

function load() {
  loading ??= Promise.all([import("./talk.js"), addStyles("pages/talk"), loadWords("talk")]).then(
    ([talk]) => talk,
  );
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** @param {Session} session */
export const talkButton = (session) =>
  iconButton("talk", t("play-talk"), () =>
    load().then(
      (talk) => talk.openTray(session),
      () => toast(t("error-server_down")),
    ),
  );

/** A muted device still shows its own, so that sending is seen to work.
 * @param {Session} session @param {Reaction} reaction */
export function hear(session, reaction) {
  const own = session.mine.some(({ id }) => id === reaction.seat || reaction.seats?.includes(id));
  if (recall("talkMuted") && !own) return;
  load().then(
    (talk) => talk.showReaction(session, reaction),
    () => {},
  );
}

export function muteTalkItem() {
  const muted = Boolean(recall("talkMuted"));
  return item("talk", muted ? t("menu-unmute-talk") : t("menu-mute-talk"), () => {
    remember("talkMuted", !muted);
    redraw();
  });
}
