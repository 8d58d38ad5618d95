// Keeps one whole deploy of the site for offline play. The build puts `BUILD` above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
// Other sites, and other copies of this one, may share the origin.
const CACHE_PREFIX = `decrypt ${scope.pathname} `;
const CACHE = CACHE_PREFIX + BUILD.id;
const BUNDLE = "bundle.json";
const NOT_FOUND = "404";

/**
 * The pages and the kits, each as a file again: see `xtask/src/offline.rs`.
 * @param {{ pieces: string[], files: Record<string, number[]> }} bundle
 */
function unpack({ pieces, files }) {
  return Object.entries(files).map(([file, places]) => {
    const type = `text/${file.endsWith(".html") ? "html" : "plain"}; charset=utf-8`;
    const text = places.map((place) => pieces[place]).join("");
    return { file, response: new Response(text, { headers: { "Content-Type": type } }) };
  });
}

/** Stores every file or none. The hashes refuse a file of another deploy from any cache on the way. */
async function store() {
  const fetchChecked = async (/** @type {[string, string]} */ [file, integrity]) => {
    // The page has only just fetched most of them, so the browser's own copy is tried first.
    const response = await fetch(file, { integrity }).catch(() =>
      fetch(file, { integrity, cache: "reload" }),
    );
    if (file === BUNDLE) return unpack(await response.json());
    // Read whole, so that an unread body holds up no other request.
    return [{ file, response: new Response(await response.blob(), response) }];
  };
  const fetched = await Promise.all(Object.entries(BUILD.files).map(fetchChecked));
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.flat().map(({ file, response }) => cache.put(file, response)));
  // Last, as the mark of a whole copy.
  await cache.put(BUNDLE, new Response());
}

/** @param {string} name */
const kept = (name) => caches.match(scope.href + name, { cacheName: CACHE });

/** Another app on this origin may have deleted the cache. Offline, the next visit tries again. */
async function refill() {
  if (!(await kept(BUNDLE))) await store().catch(() => {});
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
  const integrity = BUILD.rare[request.url.slice(scope.href.length)];
  const response = await fetch(request);
  if (integrity && response.ok) {
    const body = await response.clone().arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (integrity === `sha256-${btoa(String.fromCharCode(...hash))}`)
      await (await caches.open(CACHE)).put(request.url, response.clone()).catch(() => {});
  }
  return response;
}

/** @param {Request} request */
async function page(request) {
  const path = new URL(request.url).pathname.slice(scope.pathname.length);
  const route = path.replace(/\/?(index\.html)?$|\.html$/, "");
  const own = route !== NOT_FOUND && (await kept(`${route || "index"}.html`));
  if (own) return own;
  // Anything else may be another site below this one, so the host is asked first.
  return fetch(request).catch(async (error) => {
    const lost = await kept(`${NOT_FOUND}.html`);
    if (!lost) throw error;
    return new Response(lost.body, { status: 404, headers: lost.headers });
  });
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
