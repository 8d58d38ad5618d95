import { readFileSync } from "node:fs";

import { HtmlValidate } from "html-validate";

import { onHouse } from "./support/saves.js";
import { ROUTES, folderOf } from "./support/sites.js";
import { expect, test } from "./support/test.js";

for (const site of ["configured", "bare"]) {
  test.describe(`the ${site} site`, () => {
    test.use({ site });

    test("opens every route directly with 200 and its own title", async ({ player, page }) => {
      const titles = new Set();
      for (const route of ROUTES) {
        for (const path of route ? [route, `${route}/`] : ["", "index.html"]) {
          const response = await player.open(path);
          expect(response.status()).toBe(200);
          expect(await response.text()).toContain(`<title>${await page.title()}</title>`);
          titles.add(await page.title());
        }
      }
      expect(titles.size).toBe(ROUTES.length);
    });

    test("answers an unknown path at any depth with the styled 404 and a way home", async ({
      player,
      page,
    }) => {
      expect((await player.open("rules/of/nothing")).status()).toBe(404);
      await expect(page).toHaveTitle(/not found/);
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(5, 7, 5)");
      await player.follow("Go home");
      await expect(player.button("Play")).toBeVisible();
    });

    test("shows the owner's links only when they are set", async ({ player, page }) => {
      await player.open();
      const outside = site === "bare" ? ["GitHub"] : ["GitHub", "LinkedIn"];
      await expect(page.locator("footer a")).toHaveText(["Rules", "Contact", ...outside]);
    });
  });
}

test("links change the page without a load, Back works, and a modified click is the browser's @touch", async ({
  player,
  page,
  context,
}) => {
  await player.open();
  await page.evaluate(() => (window.sameLoad = true));
  await player.follow("Rules");
  await expect(page.getByRole("heading", { level: 2 })).toContainText([
    "Decrypt",
    "Score",
    "Daily",
    "Hangman",
    "Mastermind",
  ]);
  await expect(player.rows).toHaveAttribute("data-black", "1");
  await player.follow("DECRYPT");
  await page.goBack();
  await expect(page).toHaveTitle("Rules · Decrypt");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Hangman" }).click({ modifiers: ["ControlOrMeta"] });
  await opened;
  await expect(page).toHaveTitle("Rules · Decrypt");
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test("the home page waits for the files that are weighed, and the list reader loads only with the list pages", async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  const response = await player.open();
  expect(await response.headerValue("content-encoding")).toBe("gzip");
  expect(fetched.filter((name) => /\.(js|wasm|css|txt)$/.test(name)).sort()).toEqual([
    "decrypt.js",
    "decrypt_bg.wasm",
    "loader.js",
  ]);
  for (const name of ["Daily", "Hangman", "Mastermind", "Statistics", "Rules", "Contact"])
    await player.follow(name);
  expect(fetched).not.toContain("split_lists.wasm");
  await player.open("create");
  expect(fetched).toContain("split_lists.wasm");
});

test("each route's HTML starts fetching all the code that it needs, and no more", async ({
  player,
  page,
}) => {
  let fetched;
  page.on("request", (request) => fetched.push(request.url()));
  for (const route of ROUTES) {
    fetched = [];
    await player.open(route);
    const preloaded = await page
      .locator("link[rel$=preload]")
      .evaluateAll((links) => links.map((link) => link.href));
    expect(fetched.filter((url) => /\.(js|wasm)$/.test(url)).sort(), route).toEqual(
      preloaded.sort(),
    );
    await expect(page.locator("#first-paint")).toHaveCount(0);
  }
});

test("the head has a preview, icons, and a policy that allows only the site and the form service", async ({
  player,
  page,
  request,
  faults,
}) => {
  await player.open("hangman");
  const meta = (selector) => page.locator(`meta[${selector}]`).getAttribute("content");
  expect(await meta('name="description"')).toContain("Hangman");
  expect(await meta('property="og:url"')).toBe("https://example.github.io/decrypt/hangman");
  expect(await meta('property="og:image"')).toBe("https://example.github.io/decrypt/preview.png");
  expect((await meta("http-equiv")).match(/https?:[^ ;]+|\*|'unsafe-[a-z]+'/g)).toEqual([
    "http://127.0.0.1:47311",
  ]);
  const { icons } = await (await request.get(`${player.url}manifest.webmanifest`)).json();
  for (const file of ["preview.png", "icons/icon.svg", ...icons.map((icon) => icon.src)])
    await expect(await request.get(new URL(file, player.url).href)).toBeOK();

  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.pop()).toContain("Content Security Policy");
});

test("the HTML is valid, as built and as rendered", async ({ player, page }) => {
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
  const errorsIn = async (html) =>
    (await validator.validateString(html)).results.flatMap((result) =>
      result.messages.map(({ message }) => message),
    );
  for (const route of ROUTES) {
    await player.open(route);
    expect(await errorsIn(await page.content()), route).toEqual([]);
  }
  // The validator cannot read a document whose optional tags are left out, so a parser puts them back.
  const built = readFileSync(`${folderOf("configured")}/404.html`, "utf8");
  await page.goto("about:blank");
  const parsed = await page.evaluate(
    (html) => new DOMParser().parseFromString(html, "text/html").documentElement.outerHTML,
    built,
  );
  expect(await errorsIn(`<!DOCTYPE html>${parsed}`)).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the styled frame says so", async ({ page, server }) => {
    await page.goto(server.url);
    await expect(page.locator("noscript p")).toHaveText(/needs JavaScript/);
    await expect(page.locator(".logo")).toHaveCSS("color", "rgb(85, 212, 53)");
  });
});

const OBSTACLES = [
  [
    "no WebAssembly",
    (page) => page.addInitScript(() => delete window.WebAssembly),
    "",
    "needs WebAssembly",
  ],
  [
    "a wasm that does not load",
    (page) => page.route("**/*.wasm", (route) => route.abort()),
    "",
    "could not be loaded",
  ],
  [
    "a script that does not load",
    (page) => page.route("**/decrypt.js", (route) => route.abort()),
    "",
    "could not be loaded",
  ],
  [
    "a page whose code does not load",
    (page) => page.route("**/split_*", (route) => route.abort()),
    "rules",
    "Check your connection",
  ],
];
for (const [obstacle, setUp, route, message] of OBSTACLES) {
  test(`with ${obstacle}, the page says so`, async ({ page, server }) => {
    await setUp(page);
    await page.goto(server.url + route);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  });
}

const LACKS = {
  "AbortSignal.timeout": () => delete AbortSignal.timeout,
  ":has()": () => (CSS.supports = () => false),
};
for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page, server }) => {
    await page.addInitScript(remove);
    await page.goto(server.url);
    await expect(page.getByRole("alert")).toContainText("too old");
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm and newer" }));
    await page.reload();
    await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
    await expect(page.getByRole("alert")).toContainText("Safari 16");
  });
}

test("an app that is very slow to arrive says so until it does", async ({ player, page }) => {
  await page.clock.install();
  const request = new Promise((resolve) => page.route("**/decrypt_bg.wasm", resolve));
  await page.goto(player.url, { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(20_000);
  await expect(page.getByRole("alert")).toContainText("taking a long time");
  await (await request).continue();
  await player.ready();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after a panic the page offers a reload, with the save intact", async ({
  player,
  page,
  faults,
}) => {
  await player.open("", onHouse("O"));
  // Leptos unwraps the element that it asks for.
  await page.evaluate(() => {
    Node.prototype.cloneNode = () => {
      throw new Error("refused");
    };
  });
  await page.getByRole("link", { name: "Rules" }).first().click();
  await expect(page.getByRole("alert")).toContainText("Your progress is saved");
  await player.press("Reload");
  await player.ready();
  await player.follow("Decrypt");
  await player.expectWord("_O___");
  expect(faults.splice(0).join()).toContain("unreachable");
});
