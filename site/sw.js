// Offline play. The program fills in the release's folder and files when it serves or exports the site.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "%RELEASE%";
const FILES = ["manifest.webmanifest", ..."%PRECACHE%".split(" ").map((path) => `${RELEASE}/${path}`)];

// Several sites may share an origin, and with it the caches.
const PREFIX = `lianlian ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Fetches whatever the release's cache lacks. The page goes in last, so that it never names a missing file. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const isMissing = (/** @type {string} */ path) => !kept.has(new URL(path, worker.registration.scope).href);
  const page = isMissing("./") && (await fetch("./", { cache: "no-cache" }));
  // A host that is halfway through an upload may still serve the last release's page.
  if (page && !(await page.clone().text()).includes(RELEASE)) throw new Error("the page is from another release");
  await cache.addAll(FILES.filter(isMissing));
  // A redirected response may not answer a navigation; a copy may.
  if (page) await cache.put("./", new Response(page.body, page));
}

async function install() {
  try {
    await fill();
  } catch (error) {
    // An empty cache would later pass for the release before.
    if (!(await caches.match("./", { cacheName: CACHE }))) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

// The release before stays, for the tabs that still run it.
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const entry = { "": "./", "index.html": "./", "manifest.webmanifest": path }[path];
  const cached = await caches.match(entry ?? request, { cacheName: entry && CACHE, ignoreVary: true });
  // The cached headers forbid framing. The page carries the rest of its policy itself.
  if (cached && entry === "./" && new URL(request.url).searchParams.get("embed") === "1")
    return new Response(cached.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(fill().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope))
    event.respondWith(respond(request));
});
