// Says why the page does not start. It is a classic script in old syntax, so that it runs where the rest cannot.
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

  // A script that cannot be fetched, or that throws. Once the page has started, the message is gone.
  addEventListener(
    "error",
    function (event) {
      if (event.target === window || event.target instanceof HTMLScriptElement) stop("not-loaded");
    },
    { capture: true },
  );
})();
