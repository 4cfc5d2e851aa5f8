// Keeps the screen on. Browsers offer this only on https and on localhost, and take it back when the page is hidden.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

function request() {
  if (document.hidden) return;
  release();
  // A low battery is reason enough for a browser to refuse.
  held = navigator.wakeLock.request("screen").catch(() => undefined);
}

function release() {
  void held?.then((lock) => lock?.release());
  held = undefined;
}

/** @param {boolean} isOn */
export function stayAwake(isOn) {
  if (!("wakeLock" in navigator)) return;
  if (isOn) {
    document.addEventListener("visibilitychange", request);
    request();
  } else {
    document.removeEventListener("visibilitychange", request);
    release();
  }
}
