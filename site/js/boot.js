// Says why the page does not start, or has stopped. It is a classic script in old syntax, so that it runs where the rest cannot.
(function () {
  /** @param {string} id the message to show */
  function stop(id) {
    var message = document.getElementById(id);
    if (!message || document.documentElement.hasAttribute("data-stopped")) return;
    document.documentElement.setAttribute("data-stopped", "");
    message.hidden = false;
  }

  // Things that came with Chrome 97, Safari 16 and Firefox 115.
  var isRecent =
    "WebAssembly" in window &&
    "findLast" in Array.prototype &&
    CSS.supports("overscroll-behavior", "contain") &&
    (!CSS.supports("-moz-appearance", "none") || "toSorted" in Array.prototype);
  if (!isRecent) stop("too-old");
  if (isRecent && !getComputedStyle(document.documentElement).getPropertyValue("--paper")) stop("not-loaded");

  /** @param {unknown} error what the page's own code threw */
  function crash(error) {
    if (document.getElementById("crash")) return;
    var template = /** @type {HTMLTemplateElement} */ (document.getElementById("crash-template"));
    document.body.appendChild(template.content);
    var dialog = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
    var cause = /** @type {HTMLElement} */ (document.getElementById("crash-cause"));
    var incomplete = /** @type {HTMLElement} */ (document.getElementById("crash-incomplete"));
    incomplete.hidden = !document.documentElement.hasAttribute("data-incomplete");
    // A panic has written its own.
    if (!cause.textContent) cause.textContent = String(error);
    dialog.addEventListener("click", function (event) {
      var id = /** @type {HTMLElement} */ (event.target).id;
      // In case this very screen is what fails.
      if (id === "crash-home") history.replaceState(null, "", "#/");
      if (id === "crash-home" || id === "crash-reload") location.reload();
    });
    // There is nothing behind it to go back to.
    dialog.addEventListener("close", function () {
      dialog.showModal();
    });
    dialog.showModal();
  }

  /** @param {ErrorEvent} event whether it comes from the page, and not from an extension or an app around it */
  function isCrash(event) {
    var hasStarted = !document.getElementById("not-loaded");
    var isInThisFile = event.filename.split("#")[0] === location.href.split("#")[0];
    var isOwn = document.documentElement.hasAttribute("data-one-file")
      ? isInThisFile
      : /\/pkg\/page/.test(event.filename);
    return event.error instanceof WebAssembly.RuntimeError || (hasStarted && isOwn);
  }

  addEventListener(
    "error",
    function (event) {
      // The browser reports it as an error of the document, but it only puts a measurement off by a frame.
      if (/^ResizeObserver loop/.test(event.message)) return;
      if (isRecent && event instanceof ErrorEvent && isCrash(event)) crash(event.error);
      // A script that cannot be fetched, or that throws. Once the page has started, the message is gone.
      else if (event.target === window || event.target instanceof HTMLScriptElement) stop("not-loaded");
    },
    { capture: true },
  );
})();
