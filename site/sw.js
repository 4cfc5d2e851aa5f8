// Offline play. The program fills in the release's folder and files when it serves or exports the site.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "%RELEASE%";
const PRECACHE = "%PRECACHE%".split(" ");
const ON_DEMAND = "%ON_DEMAND%".split(" ");

// Several sites may share an origin, and with it the caches.
const PREFIX = `lianlian ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // A host that is halfway through an upload may still serve the last release's page.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is from another release");
  /** @type {Request[]} */
  const kept = [];
  for (const name of await ownCaches()) kept.push(...(await (await caches.open(name)).keys()));
  const used = ON_DEMAND.filter((path) => kept.some((request) => request.url.endsWith(path)));
  const cache = await caches.open(CACHE);
  await cache.addAll(["manifest.webmanifest", ...[...PRECACHE, ...used].map((path) => `${RELEASE}/${path}`)]);
  // A redirected response may not answer a navigation; a copy may.
  await cache.put("./", new Response(page.body, page));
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
  return cached ?? fetch(request);
}

/** @param {string} wanted one file, or "all" */
async function keep(wanted) {
  const cache = await caches.open(CACHE);
  for (const path of ON_DEMAND.filter((path) => wanted === "all" || wanted === path)) {
    if (!(await cache.match(`${RELEASE}/${path}`, { ignoreVary: true }))) await cache.add(`${RELEASE}/${path}`);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(respond(request));
});
