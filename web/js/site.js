// Starts the page on a site. A first visit to Home or Classic is drawn before the rest of the code is fetched.
import { bytesOf } from "./bytes.js";
import { PageModule } from "./module.js";
import { goOffline } from "./offline.js";
import { setRelease } from "./release.js";

const FIRST_SCREENS = /^(#\/?(link|memory)?)?$/;
const REST = "pkg/rest_bg.wasm";

const root = document.documentElement;
const module = new PageModule(readRestNow);
/** @type {Promise<unknown> | undefined} */
let loadingRest;
/** @type {Promise<unknown> | undefined} */
let loadingStyles;
let hasStyles = false;

/** @param {string} path */
const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
async function download(path) {
  const response = await fetch(urlOf(path));
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  return response;
}

/** @param {string} path */
const readFile = async (path) => new Uint8Array(await (await download(path)).arrayBuffer());

/** Not every host names the type that compiling on the way needs. @param {string} path */
async function downloadModule(path) {
  const response = await download(path);
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}

const compileRest = () => WebAssembly.compileStreaming(downloadModule(REST));

/** @returns {Promise<unknown>} */
function loadRestStyles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: urlOf("pkg/rest.css") });
  loadingStyles ??= new Promise((resolve, reject) => {
    link.onload = () => resolve((hasStyles = true));
    link.onerror = () => {
      link.remove();
      loadingStyles = undefined;
      reject(new Error("pkg/rest.css did not load"));
    };
    document.head.append(link);
  });
  return loadingStyles;
}

/** After a failure, the next call tries again. */
async function loadRest() {
  const loadCode = async () => module.isWhole || module.addRest(await compileRest());
  loadingRest ??= Promise.all([loadCode(), loadRestStyles()]);
  try {
    await loadingRest;
  } catch (error) {
    loadingRest = undefined;
    console.warn(error);
  }
}

/** WebAssembly cannot wait in the middle of a call, so the whole page does. */
function readRestNow() {
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(REST), false);
  // A request that blocks can only be for text. This encoding keeps each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    if (request.status !== 200) throw new Error(`${REST}: status ${request.status}`);
  } catch (error) {
    root.setAttribute("data-incomplete", "");
    throw error;
  }
  return bytesOf(request.responseText);
}

/** Before version 115, Chrome compiles no more than 4 KB at once. The trial module has one empty section of 5 KB. */
function canCompileAtOnce() {
  const trial = new Uint8Array(5003);
  trial.set([0, 97, 115, 109, 1, 0, 0, 0, 0, 0x80, 0x27]);
  try {
    return Boolean(new WebAssembly.Module(trial));
  } catch {
    return false;
  }
}

/** A service worker has the rest at hand, and Chrome does not ask it for a request that blocks. */
function isReturning() {
  try {
    return (
      Boolean(navigator.serviceWorker?.controller) ||
      Object.keys(localStorage).some((key) => key.startsWith("lianlian."))
    );
  } catch {
    // Storage is blocked, and saying so takes the rest.
    return true;
  }
}

/** Another screen opens once its code is here, and the page answers meanwhile. @param {HashChangeEvent} event */
async function holdNavigation(event) {
  if ((module.isWhole && hasStyles) || !event.isTrusted || FIRST_SCREENS.test(location.hash)) return;
  event.stopImmediatePropagation();
  root.setAttribute("data-loading", "");
  await loadRest();
  root.removeAttribute("data-loading");
  dispatchEvent(new HashChangeEvent("hashchange"));
}

setRelease({
  readFile,
  pictureUrl: urlOf,
  async workerUrl() {
    if (origin === "null") throw new Error("a sandboxed frame may start no worker");
    // A worker that fails to load says nothing to the page. Fetching its files first tells at once.
    await Promise.all(["pkg/worker.js", "pkg/worker_bg.wasm"].map(readFile));
    return urlOf("pkg/worker.js");
  },
  async onFirstScreen() {
    await loadRest();
    // A draft is not kept for offline play, or a reload would show the draft before.
    const isEmbedded = new URLSearchParams(location.search).get("embed") === "1";
    return IS_DRAFT || isEmbedded || origin === "null" ? new Promise(() => {}) : goOffline();
  },
});

async function start() {
  const isFirstEnough =
    FIRST_SCREENS.test(location.hash) && !root.dataset.edition && !isReturning() && canCompileAtOnce();
  const [run, rest] = await Promise.all([
    module.loadFirst((imports) => WebAssembly.instantiateStreaming(downloadModule("pkg/page_bg.wasm"), imports)),
    isFirstEnough ? undefined : compileRest(),
    isFirstEnough ? undefined : loadRestStyles(),
  ]);
  if (rest) await module.addRest(rest);
  addEventListener("hashchange", holdNavigation);
  addEventListener("online", loadRest);
  run();
}

// `boot.js` notices a failure, and says so.
if (!root.hasAttribute("data-stopped")) start().catch(reportError);
