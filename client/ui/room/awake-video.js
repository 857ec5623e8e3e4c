// Keeps the screen on over plain HTTP, where browsers have no wake lock.
//
// A small muted video file no longer does it: Chromium wants one that is large or audible, and
// Firefox one with sound. Both make an exception for a live stream, so this plays a blank canvas.
// WebKit makes none, so there the stream has a silent sound track too.

const REPAINT_MS = 5000;

/** @param {AbortSignal} signal ends it */
export function playUntil(signal) {
  if (signal.aborted) return;
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const context = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const silence = navigator.vendor.startsWith("Apple") ? new AudioContext() : null;
  for (const track of silence?.createMediaStreamDestination().stream.getTracks() ?? []) {
    stream.addTrack(track);
  }
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    disablePictureInPicture: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  // It counts only while it is within the screen.
  video.style.cssText =
    "position: fixed; top: 0; left: 0; width: 2px; height: 2px; opacity: 0.01; pointer-events: none";
  document.body.append(video);
  const play = (/** @type {Event | undefined} */ event = undefined) => {
    if (silence && event?.type === "click") {
      silence.resume().catch(() => {});
      // Only where `sound.js` can ask for it to mix with the player's music.
      video.muted = !("audioSession" in navigator);
    }
    context?.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(() => {});
  };
  // A hidden page's video may be paused, and a phone that saves power plays only after a tap.
  for (const event of ["click", "visibilitychange"]) addEventListener(event, play, { signal });
  const repainting = setInterval(() => play(), REPAINT_MS);
  signal.addEventListener("abort", () => {
    clearInterval(repainting);
    silence?.close();
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  });
  play();
}
