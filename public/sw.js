// Keeps one whole deploy of the site for offline play. The build puts `BUILD` above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
// Other sites, and other copies of this one, may share the origin.
const CACHE_PREFIX = `decrypt ${scope.pathname} `;
const CACHE = CACHE_PREFIX + BUILD.id;
const FILES = Object.keys(BUILD.files);
const LANGUAGES = FILES.flatMap((file) => file.match(/^offline\/(.+)\.json$/)?.[1] ?? []);

/**
 * Stores all of these files, or none.
 * @param {string[]} files
 */
async function store(files) {
  const whole = async (/** @type {string} */ file) => {
    // The hash refuses a file of another deploy from any cache on the way. The page has only just
    // fetched some of them, so the browser's own copy is tried first.
    const integrity = BUILD.files[file] ?? BUILD.onceUsed[file];
    const response = await fetch(file, { integrity }).catch(() =>
      fetch(file, { integrity, cache: "reload" }),
    );
    // Read whole, so that an unread body holds up no other request.
    return new Response(await response.blob(), response);
  };
  const responses = await Promise.all(files.map(whole));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** @param {string} name */
const kept = (name) => caches.match(scope.href + name, { cacheName: CACHE });

/** This site's caches other than the current one, the oldest first. */
async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** A new deploy also keeps what had been used of the last. */
async function install() {
  const last = (await earlierCaches()).at(-1);
  const before = last ? await (await caches.open(last)).keys() : [];
  const nameOf = (/** @type {string} */ path) => path.split("/").at(-1);
  const used = Object.keys(BUILD.onceUsed).filter((file) =>
    before.some(({ url }) => nameOf(url) === nameOf(file)),
  );
  await store([...FILES, ...used]);
}

/** The last deploys stay, for pages that are still open on them. */
async function tidy() {
  await Promise.all((await earlierCaches()).slice(0, -2).map((name) => caches.delete(name)));
}

/** Offline this fails, and the next request tries again. */
const keepIfPossible = (/** @type {string[]} */ files) => store(files).catch(() => {});

/** @param {FetchEvent} event */
async function file(event) {
  const { url } = event.request;
  for (const cacheName of [CACHE, ...(await earlierCaches())]) {
    const stored = await caches.match(url, { cacheName });
    if (stored) return stored;
  }
  const [response, name] = [await fetch(event.request), url.slice(scope.href.length)];
  if (name in BUILD.onceUsed) event.waitUntil(keepIfPossible([name]));
  return response;
}

/** @param {FetchEvent} event */
async function page(event) {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(scope.pathname.length);
  const language = LANGUAGES.find((code) => code !== "en" && path.startsWith(`${code}/`));
  const bundle = await kept(`offline/${language ?? "en"}.json`);
  if (!bundle) {
    // Another app on this origin has deleted the copy.
    event.waitUntil(keepIfPossible(FILES));
    return fetch(request);
  }
  /** @type {{ pieces: string[], files: Record<string, number[]> }} See `xtask/src/offline.rs`. */
  const { pieces, files } = await bundle.json();
  const answer = (/** @type {number[]} */ places, status = 200) =>
    new Response(places.map((place) => pieces[place]).join(""), {
      status,
      headers: { "Content-Type": "text/html; charset=utf-8" },
    });
  const prefix = language ? `${language}/` : "";
  const route = path.slice(prefix.length).replace(/\/?(index\.html)?$|\.html$/, "") || "index";
  const own = route !== "404" && files[`${prefix}${route}.html`];
  // Anything else may be another site below this one, so the host is asked first.
  return own ? answer(own) : fetch(request).catch(() => answer(files[`${prefix}404.html`], 404));
}

worker.addEventListener("install", (event) => {
  event.waitUntil((BUILD.live ? Promise.resolve() : install()).then(() => worker.skipWaiting()));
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
    event.respondWith(request.mode === "navigate" ? page(event) : file(event));
  });
}
