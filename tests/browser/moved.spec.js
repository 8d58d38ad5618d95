import { once } from "node:events";
import { createServer, request as forward } from "node:http";

import { Player } from "./support/player.js";
import { SAMPLE } from "./support/saves.js";
import { folderOf, serve } from "./support/sites.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

test("a returning player learns that the site has moved, and takes their progress along", async ({
  page,
  server,
  faults,
}) => {
  // Once a site has a domain, Pages redirects every address of its old one.
  let domain;
  const pages = createServer((request, response) => {
    if (domain) {
      const location = domain.url + request.url.slice("/decrypt/".length);
      return response.writeHead(301, { location }).end();
    }
    const pass = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    forward(new URL(request.url, server.url), pass).end();
  });
  await once(pages.listen(0, "127.0.0.1"), "listening");
  try {
    const player = new Player(page, `http://127.0.0.1:${pages.address().port}/decrypt/`);
    await player.open("", SAMPLE);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    domain = await serve(folderOf("bare"), "/");
    await player.reload();
    await expect(page.getByRole("alert")).toContainText("has moved");
    await page.getByRole("alert").getByRole("link", { name: "Statistics" }).click();
    await page.getByRole("link", { name: "Take my progress there" }).click();
    await player.press("Replace");
    await expect(page).toHaveURL(`${domain.url}stats`);
    const { decrypt, daily, mastermind } = JSON.parse(SAMPLE);
    expect(await player.save()).toMatchObject({
      decrypt: { streak: decrypt.streak },
      daily: { results: daily.results },
      mastermind,
    });
    expect(faults.splice(0).filter((fault) => !fault.includes("redirect"))).toEqual([]);
  } finally {
    pages.close().closeAllConnections();
    await domain?.stop();
  }
});
