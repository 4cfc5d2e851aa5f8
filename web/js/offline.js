// The page's side of offline play. On plain http there is no service worker, and this does nothing.

/** @returns {Promise<void>} resolves once a newer release has taken over */
export function goOffline() {
  return new Promise((resolve) => {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) resolve();
      controlled = true;
    });
    // The browser may have cleared the cache. With no network these fail, and the next visit tries again.
    const refill = () => workers.controller?.postMessage("refill");
    workers.register("sw.js").then(refill, () => {});
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) workers.ready.then((registration) => registration.update()).then(refill, () => {});
    });
  });
}
