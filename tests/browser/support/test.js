// Playwright's `test`, with a served site, a player, and a watch for errors and outside requests.

import { test as base, expect } from "@playwright/test";

import { Player } from "./player.js";
import { folderOf, serve } from "./sites.js";

export { expect };

function watch(context, faults) {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    // The browser logs each 404 and refused request, which some tests cause on purpose.
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|data:|mailto:)/.test(request.url()))
      faults.push(`request to ${request.url()}`);
  });
}

export const test = base.extend({
  site: ["configured", { option: true }],

  server: async ({ site }, use) => {
    const server = await serve(folderOf(site), site === "bare" ? "/" : "/decrypt/");
    await use(server);
    await server.stop();
  },

  /** What went wrong unasked. A test that causes a fault on purpose empties it. */
  faults: async ({ context }, use) => {
    const faults = [];
    watch(context, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },

  player: async ({ page, server, hasTouch, faults }, use) => {
    expect(faults).toEqual([]);
    await use(new Player(page, server.url, hasTouch));
  },

  /** Someone else, in a fresh profile. */
  friend: async ({ browser, server, hasTouch, faults }, use) => {
    const context = await browser.newContext({ hasTouch });
    watch(context, faults);
    await use(new Player(await context.newPage(), server.url, hasTouch));
    await context.close();
  },
});
