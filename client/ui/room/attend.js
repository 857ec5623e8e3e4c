// Being at a table: its session, and the keys, sounds and wake lock that go with one.

import { explain } from "../../model/refusals.js";
import { positionOf, Session } from "../../model/room/session.js";
import { busyUntil } from "../parts/controls.js";
import { redraw } from "../screen.js";
import { pressKey } from "../table/keys.js";
import { cueStep, tellVerdict } from "../table/showdown-cues.js";
import { toast } from "../toasts.js";
import { cue, retitle } from "./cues.js";
import { hear, hearHeld, notify, notifyPart } from "./lazy-parts.js";

/** @import { Joined, Link, Observer, Playing } from "../../model/room/session.js" */
/** @import { Listener } from "../../net/socket.js" */

/** The page is told of each state and of any trouble before they are drawn.
 * @param {string} code @param {boolean} tv
 * @param {Partial<Pick<Observer, "onState" | "onTrouble">>} [page]
 * @param {(listener: Listener, claim?: string) => Link} [open] */
export function attend(code, tv, page = {}, open = undefined) {
  /** @type {Observer} */
  const observer = {
    onChange: redraw,
    onState(before, reconnected) {
      page.onState?.(before, reconnected);
      redraw();
      cue(/** @type {Joined} */ (session), before);
      notify(session);
    },
    onTrouble(final) {
      page.onTrouble?.(final);
      redraw();
      retitle(session);
    },
    onSend: busyUntil,
    onRefusal: (refusal) => toast(explain(refusal)),
    onReaction: (reaction) => hear(session, reaction),
    onBuild: window.followUpgrade,
    onShowdown(step) {
      const position = positionOf(/** @type {Playing} */ (session));
      if (step === "verdict" || step === "cut") hearHeld(session);
      if (step === "cut") return tellVerdict(position);
      redraw();
      cueStep(position, step);
    },
  };
  const session = new Session(code, tv, observer, open);
  const closed = new AbortController();
  const { signal } = closed;
  const dismiss = () => notifyPart.code?.dismiss(code);
  addEventListener("keydown", pressKey, { signal });
  addEventListener("focus", dismiss, { signal });
  for (const event of ["blur", "pagehide", "visibilitychange"]) {
    addEventListener(event, () => session.own.cover(), { signal });
  }
  const close = () => {
    closed.abort();
    dismiss();
    session.close();
  };
  return { session, close };
}

/** Keeps the screen on. Plain HTTP has no wake lock, and the function that this returns starts a
 * video in its place. @param {AbortSignal} signal */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  const hold = async () => {
    if (lock && !lock.released) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => null);
    lock = granted;
    if (signal.aborted) granted?.release();
    else signal.addEventListener("abort", () => granted?.release());
  };
  // WebKit grants the lock only during a tap, and every browser drops it with a hidden page.
  for (const event of ["click", "visibilitychange"]) addEventListener(event, hold, { signal });
  hold();
  let needsVideo = !navigator.wakeLock;
  return () => {
    if (!needsVideo) return;
    needsVideo = false;
    import("./awake-video.js").then((video) => video.playUntil(signal)).catch(() => {});
  };
}
