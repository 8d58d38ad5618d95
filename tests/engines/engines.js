// Plays each game, reloads and opens a deep link in three browser engines, through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { LINKS, SAVE_KEY } from "../browser/support/saves.js";
import { LAUNCH_OPTIONS, folderOf, serve } from "../browser/support/sites.js";

const PATIENCE = 30_000;
const isRoot = process.getuid?.() === 0;
const CHROMIUM_FLAGS = [
  "--headless",
  "--disable-background-networking",
  "--disable-component-update",
  ...(isRoot ? ["--no-sandbox"] : []),
];

const ENGINES = {
  Chromium: [
    "chromedriver",
    {
      browserName: "chrome",
      "goog:chromeOptions": { binary: LAUNCH_OPTIONS.executablePath, args: CHROMIUM_FLAGS },
    },
  ],
  Firefox: [
    "geckodriver",
    { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  ],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

async function play(browser, url, name) {
  const find = (selector) =>
    browser.wait(until.elementLocated(By.css(selector)), PATIENCE, `no ${selector}`);
  const type = (...keys) =>
    browser
      .actions()
      .sendKeys(...keys)
      .perform();
  const save = async () =>
    JSON.parse(await browser.executeScript("return localStorage.getItem(arguments[0])", SAVE_KEY));
  const picture = async (screen) =>
    writeFileSync(`target/screens/${name}-${screen}.png`, await browser.takeScreenshot(), "base64");
  const open = async (route) => {
    await browser.get(url + route);
    await find("main h1");
  };

  for (const [route, game] of [
    ["", "decrypt"],
    ["daily", "daily"],
    ["hangman", "hangman"],
    ["mastermind", "mastermind"],
  ]) {
    await open(route);
    await type(Key.ENTER);
    await find("[data-phase=open]");
    const { word, code } = (await save())[game].round;
    const [first, ...rest] = code
      ? [code === "RROO" ? "OORR" : "RROO", code].map((row) => row + Key.ENTER)
      : new Set(word.match(/[a-z]/g));
    await (code ? type(first) : (await find(`[data-key=${first.toUpperCase()}]`)).click());
    await browser.navigate().refresh();
    await find(code ? "[data-testid=row]" : "[data-letter]");
    await picture(game);
    await type(...rest);
    await find("[data-outcome=won] summary");
    assert.equal(await (await find("[data-testid=score]")).getText(), "1");
  }

  await open(LINKS.word);
  await type("house");
  await find("[data-outcome=won]");
  await open("create/");
  await (await find("#words")).sendKeys("cat - a pet");
  assert.equal(await (await find("[data-testid=entries] b")).getText(), "cat");
  await open("no/such/page");
  assert.match(await browser.getTitle(), /not found/);
}

mkdirSync("target/screens", { recursive: true });
for (const [name, [program, capabilities]] of Object.entries(ENGINES)) {
  test(name, async (context) => {
    const [site, port] = [await serve(folderOf("configured")), await findFreePort()];
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    let browser;
    try {
      await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
      browser = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities(capabilities)
        .build();
      context.diagnostic(`${name} ${(await browser.getCapabilities()).getBrowserVersion()}`);
      await play(browser, site.url, name);
    } finally {
      await browser?.quit();
      driver.kill();
      await site.stop();
    }
  });
}
