// Keeps one whole deploy of the site for offline play. The build puts `BUILD` above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
// Other sites, and other copies of this one, may share the origin.
const CACHE_PREFIX = `decrypt ${scope.pathname} `;
const CACHE = CACHE_PREFIX + BUILD.id;

/** Stores every file or none. The hashes refuse a file of another deploy from any cache on the way. */
async function store() {
  const fetchChecked = async (/** @type {[string, string]} */ [file, integrity]) => {
    // The page has only just fetched most of them, so the browser's own copy is tried first.
    const response = await fetch(file, { integrity }).catch(() =>
      fetch(file, { integrity, cache: "reload" }),
    );
    // Read whole, so that an unread body holds up no other request.
    return { file, response: new Response(await response.blob(), response) };
  };
  const fetched = await Promise.all(Object.entries(BUILD.files).map(fetchChecked));
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ file, response }) => cache.put(file, response)));
}

/** Another app on this origin may have deleted the cache. Offline, the next visit tries again. */
async function refill() {
  const kept = await (await caches.open(CACHE)).keys();
  if (kept.length < Object.keys(BUILD.files).length) await store().catch(() => {});
}

/** This site's caches other than the current one, the oldest first. */
async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** The last deploys stay, for pages that are still open on them. */
async function tidy() {
  await Promise.all((await earlierCaches()).slice(0, -2).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function file(request) {
  for (const cacheName of [CACHE, ...(await earlierCaches())]) {
    const stored = await caches.match(request.url, { cacheName });
    if (stored) return stored;
  }
  return fetch(request);
}

/** @param {Request} request */
async function page(request) {
  const path = new URL(request.url).pathname.slice(scope.pathname.length);
  const route = path.replace(/\/?(index\.html)?$|\.html$/, "");
  const isRoute = BUILD.routes.includes(route);
  const kept = await caches.match("pages.json", { cacheName: CACHE });
  if (!kept) return fetch(request);
  const pages = await kept.json();
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  if (isRoute) return new Response(pages[route], { headers });
  // Anything else may be another site below this one, so the host is asked first.
  return fetch(request).catch(() => new Response(pages["404"], { status: 404, headers }));
}

worker.addEventListener("install", (event) => {
  event.waitUntil((BUILD.live ? Promise.resolve() : store()).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(BUILD.live ? Promise.resolve() : tidy().then(() => worker.clients.claim()));
});

// Under `trunk serve` it answers nothing, so every edit shows.
if (!BUILD.live) {
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope.href)) return;
    // Only the host knows where the site has moved to.
    if (new URL(request.url).search === "?moved") return;
    if (request.mode !== "navigate") return event.respondWith(file(request));
    event.respondWith(page(request));
    event.waitUntil(refill());
  });
}
