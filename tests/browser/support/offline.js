// What the service worker has kept.

/** It takes charge of the page only once the whole site is stored. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export const isKept = (page, name) =>
  page.evaluate(async (ending) => {
    const latest = (await caches.keys()).findLast((it) => it.startsWith("decrypt /decrypt/ "));
    return (await (await caches.open(latest)).keys()).some(({ url }) => url.endsWith(ending));
  }, name);
