// The short journey that a deploy waits for. `cargo xtask smoke` runs it on the build to be published.

import { ROUTES, folderOf, serve } from "./support/sites.js";
import { test as base, expect } from "./support/test.js";

const { DECRYPT_SMOKE_FOLDER, DECRYPT_SMOKE_BASE } = process.env;

const test = base.extend({
  server: async ({ site }, use) => {
    const server = await serve(DECRYPT_SMOKE_FOLDER ?? folderOf(site), DECRYPT_SMOKE_BASE);
    await use(server);
    await server.stop();
  },
});

test("every page opens, a win outlives a reload, and a list's link plays", async ({ player }) => {
  for (const route of ROUTES) expect((await player.open(route)).status()).toBe(200);
  await player.open();
  await player.enter("Play");
  await player.win();
  await player.reload();
  await expect(player.score).toHaveText("1");
  await player.open(await player.createLink("tea"));
  await player.type("tea");
  await player.expectOutcome("won");
});
