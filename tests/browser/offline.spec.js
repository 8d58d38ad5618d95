import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

import { openFile } from "./support/lists.js";
import { installed, isKept } from "./support/offline.js";
import { choose } from "./support/pegs.js";
import { LINKS, onHouse } from "./support/saves.js";
import { ROUTES, folderOf, serve } from "./support/sites.js";
import { test as base, expect } from "./support/test.js";

const assetsOf = (site) => readdirSync(folderOf(site)).find((name) => name.startsWith("assets-"));
const running = (page) =>
  page.evaluate(() => document.documentElement.dataset.assets.split("/").at(-2));

/** A host whose files can be swapped while it runs. */
const test = base.extend({
  server: async ({ site }, use, { outputDir }) => {
    const deploy = (name) => {
      rmSync(outputDir, { recursive: true, force: true });
      cpSync(folderOf(name), outputDir, { recursive: true });
    };
    deploy(site);
    const server = await serve(outputDir);
    await use({ ...server, deploy, folder: outputDir });
    await server.stop();
  },
});
test.use({ serviceWorkers: "allow" });

/** Comes back to the tab, which looks for a deploy, and waits for the new worker's fate. */
async function comeBack(player) {
  await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    window.fate = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) =>
          /activated|redundant/.test(target.state) && resolve(target.state);
      };
    });
  });
  await player.setHidden(false);
  return player.page.evaluate(() => window.fate);
}

test("it is installable, and after one visit every game plays with the server gone", async ({
  player,
  page,
  server,
  context,
}) => {
  await player.open();
  await installed(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await server.stop();
  await browser.send("Network.clearBrowserCache");

  for (const route of [...ROUTES, "rules/", "index.html"]) {
    expect((await player.open(route)).status()).toBe(200);
    await expect(page.locator("h1")).not.toContainText(/not (found|be loaded)/);
  }
  expect((await player.open("no/such/page")).status()).toBe(404);
  await player.open("daily");
  await player.win("daily");
  await expect(player.result).toContainText(/The word was \w+: /);
  await player.open("hangman");
  await player.press("Sports");
  await player.enter("Play");
  await player.win("hangman");
  await player.open(LINKS.list);
  await player.touch(page.locator("[data-key]").first());
  await expect(page.locator("[data-key]:is(.hit, .miss)")).toHaveCount(1);
  await player.open(await player.createLink("offline"));
  await player.type("ofline");
  await player.press("Hand in");
  await expect(player.field("Name")).toBeVisible();
});

test("the workbook reader is kept once it has been used, and by the next deploy", async ({
  player,
  page,
  server,
}) => {
  const openWorkbook = async (name, count) => {
    await openFile(page, readFileSync(`tests/fixtures/workbooks/${name}`));
    await expect(player.status).toHaveText(`${count} words read.`);
  };
  await player.open("create");
  await installed(page);
  expect(await isKept(page, "split_workbook.wasm")).toBe(false);
  await openWorkbook("one-sheet.ods", 4);
  await expect.poll(() => isKept(page, "split_workbook.wasm")).toBe(true);
  server.deploy("redeployed");
  expect(await comeBack(player)).toBe("activated");
  await server.stop();
  await player.open("create");
  await page.getByLabel("Words").fill("");
  await openWorkbook("two-sheets.xlsx", 4);
});

test("a board that was never opened has its codebreaker", async ({ player, page, server }) => {
  await player.open("rules");
  await installed(page);
  await server.stop();
  await player.open("mastermind");
  await choose(player, "Super");
  await choose(player, "Computer breaks");
  await player.press("Keep it in my head");
  await expect(player.status).toContainText("Guess 1 is RROOY");
});

test("a new deploy is picked up without interrupting a round or mixing files", async ({
  player,
  page,
  server,
}) => {
  await player.open("", onHouse("O"));
  await installed(page);
  const neighbours = ["another site", "decrypt /decrypt-fork/ 1", "decrypt /decrypt/fork/ 1"];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);
  server.deploy("redeployed");
  expect(await comeBack(player)).toBe("activated");

  // The old page plays on, and still gets its own files, which the host no longer has.
  await player.setHidden(true);
  await player.setHidden(false);
  await player.win();
  await expect(player.button("Share")).toBeVisible();
  expect(await running(page)).toBe(assetsOf("configured"));

  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("link", { name: "Hangman" }).click(),
  ]);
  await player.ready();
  expect(await running(page)).toBe(assetsOf("redeployed"));
  await expect(page.getByRole("link", { name: "LinkedIn" })).toHaveCount(0);
  await player.follow("Decrypt");
  await expect(player.score).toHaveText("1");
  expect(await page.evaluate(() => caches.keys())).toEqual(expect.arrayContaining(neighbours));
});

test("a tab left between rounds takes a new deploy while it is hidden", async ({
  player,
  page,
  server,
}) => {
  await player.open();
  await installed(page);
  server.deploy("redeployed");
  await comeBack(player);
  await Promise.all([page.waitForEvent("load"), player.setHidden(true)]);
  expect(await running(page)).toBe(assetsOf("redeployed"));
});

test("a deploy that arrives with a stale file is refused whole", async ({
  player,
  page,
  server,
}) => {
  await player.open();
  await installed(page);
  server.deploy("redeployed");
  writeFileSync(`${server.folder}/offline/en.json`, "from another deploy");
  expect(await comeBack(player)).toBe("redundant");
  await player.reload();
  expect(await running(page)).toBe(assetsOf("configured"));
});

test("an offline copy that another app has deleted is refilled by the next visit", async ({
  player,
  page,
  server,
  context,
}) => {
  const kept = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await player.open();
  await installed(page);
  const all = await kept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.reload();
  await expect.poll(kept).toBe(all);
  await server.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await player.open("daily");
  await player.win("daily");
});
