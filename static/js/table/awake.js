/** Keeps the screen on during a game: by a Wake Lock, or on plain http by a blank video. */
// Optional wakeLock, WakeLockSentinel, request, release, onrelease: the video stands in.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let [isWanted, refused, usingVideo] = [false, false, false];

/** Call it on every redraw. @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  if (!wanted) {
    lock?.then((held) => held?.release());
    lock = null;
    if (usingVideo) useVideo();
  } else if (!lock && !document.hidden && navigator.wakeLock) {
    lock = navigator.wakeLock.request("screen").then(
      (held) => {
        refused = false;
        held.onrelease = () => (lock = null);
        return held;
      },
      () => {
        refused = true;
        lock = null;
        return null;
      },
    );
  }
}

function useVideo() {
  usingVideo = isWanted;
  import("../install/blank-video.js").then(
    (video) => video.playBlankVideo(isWanted),
    () => {},
  );
}

// Browsers play a video only after a tap.
addEventListener("click", () => {
  // In a home-screen app, iOS 16.4 to 18.3 grant a Wake Lock that does nothing.
  const { wakeLock, standalone } = /** @type {Navigator & {standalone?: boolean}} */ (navigator);
  if (isWanted && (refused || standalone || !wakeLock)) useVideo();
});
