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
    // The first screen gets the line to itself.
    setTimeout(() => workers.register("sw.js").catch(() => {}), 500);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) workers.ready.then((registration) => registration.update()).catch(() => {});
    });
    addEventListener("appinstalled", () => keep("all"));
    if (matchMedia("(display-mode: standalone)").matches) keep("all");
  });
}

/** @param {string} path a file of this release to have offline, or "all" */
export function keep(path) {
  navigator.serviceWorker?.ready.then((registration) => registration.active?.postMessage(path));
}
