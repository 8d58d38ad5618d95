import { readFileSync } from "node:fs";

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

import { ENGLISH, RUSSIAN, act, names, noise, openFile } from "./support/lists.js";
import { LINKS } from "./support/saves.js";
import { expect, test } from "./support/test.js";

// Otherwise it would fetch its own code from the internet.
prepareZXingModule({
  overrides: { wasmBinary: readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm") },
});

const week = (number) => `owl ${number} - a bird\nfox ${number} - a dog`;

async function decoded(png) {
  const { data, width, height } = PNG.sync.read(png);
  const [byZxing] = await readBarcodes(png, { formats: ["QRCode"] });
  return [jsQR(data, width, height)?.data, byZxing?.text];
}

test("six weekly lists are kept, one is edited elsewhere from its link, and an export restores all @touch", async ({
  player,
  page,
  friend,
}) => {
  const weeks = [6, 5, 4, 3, 2, 1].map((number) => `Week ${number}`);
  await player.open("rules");
  for (let number = 1; number <= 6; number++) {
    await player.follow("Lists");
    await player.follow("New list");
    await expect(page.getByLabel("List name")).toHaveValue("");
    await page.getByLabel("Words").fill(week(number));
    await page.getByLabel("List name").fill(`Week ${number}`);
    await player.press("Save");
  }
  await player.follow("Lists");
  await expect(names(player)).toHaveText(weeks);
  await act(player, "Week 2", "Share");

  await friend.open(await player.madeLink());
  await friend.follow("Lists");
  await expect(friend.page.locator("main")).not.toContainText("owl");
  await act(friend, "Week 2", "Edit");
  await friend.touch(friend.page.getByRole("dialog").getByText("Edit", { exact: true }));
  await expect(friend.page.getByLabel("Words")).toHaveValue(`${week(2)}\n`);
  await friend.page.getByLabel("Words").fill(`${week(2)}\nhen - it clucks`);
  await friend.press("Save");
  await friend.press("It is mine");
  await friend.follow("Lists");
  await expect(friend.page.getByTestId("list")).toHaveText([/^Week 23 words/]);

  await player.follow("Statistics");
  const buffer = await player.download("Export");
  await friend.follow("Statistics");
  await friend.importFile(buffer);
  await expect(friend.page.getByRole("dialog")).toContainText("It adds 5 lists");
  await friend.press("Replace");
  await friend.open("lists");
  await expect(names(friend)).toHaveCount(6);
  expect(await friend.stored()).not.toContain("owl");
  await expect(friend.page.getByTestId("list").filter({ hasText: "Week 2" })).toContainText(
    "3 words",
  );
  await act(friend, "Week 5", "Play");
  await friend.touch(friend.page.getByRole("group", { name: "Play" }).getByText("Hangman"));
  await expect(friend.page.getByTestId("place")).toHaveText("1/2");
});

test("a list is duplicated, deleted and brought back, and another tab follows", async ({
  player,
}) => {
  await player.createLink(week(1), "Week 1");
  await player.createLink(week(2), "Week 2");
  await player.follow("Lists");
  const other = await player.newTab("lists");
  await act(player, "Week 1", "Duplicate");
  await act(player, "Week 2", "Delete");
  await act(player, "Week 1", "Delete");
  await expect(names(other)).toHaveText(["Week 1 (2)"]);
  await expect(player.status).toHaveText("“Week 1” was deleted.");
  await player.press("Undo");
  await player.press("Undo");
  await expect(names(other)).toHaveText(["Week 2", "Week 1 (2)", "Week 1"]);
});

test("editing a list leaves a half-typed one alone, and a pasted link is opened to edit", async ({
  player,
  page,
}) => {
  const link = player.url + (await player.createLink(week(1), "Week 1"));
  await player.open("create");
  await page.getByLabel("Words").fill("half typed");
  await player.follow("Lists");
  await page.getByLabel("paste a list").fill(player.url + LINKS.word);
  await expect(page.getByText("not to a list")).toBeVisible();
  await page.getByLabel("paste a list").fill(link);
  await expect(page.getByLabel("List name")).toHaveValue("Week 1");
  await player.follow("Lists");
  await player.follow("New list");
  await expect(page.getByLabel("Words")).toHaveValue("half typed");
  await page.getByLabel("Words").fill(link);
  await expect(page.getByLabel("Words")).toHaveValue(`${week(1)}\n`);
});

test("the first release's draft becomes the first list, once", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    localStorage.setItem("decrypt.draft.words", "owl - a bird\nfox - a dog");
    localStorage.setItem("decrypt.draft.title", "Old draft");
  });
  await player.follow("Lists");
  await expect(names(player)).toHaveText(["Old draft"]);
  await act(player, "Old draft", "Delete");
  await expect(names(await player.newTab("lists"))).toHaveCount(0);
});

test("a full storage is said to be full, and the link still works", async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const link = await player.createLink(week(1));
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await player.press("OK");
  await player.follow("Lists");
  await expect(names(player)).toHaveCount(0);
  await player.open(link);
  await expect(page.getByTestId("place")).toHaveText("1/2");
});

for (const [language, words] of Object.entries({ ENGLISH, RUSSIAN })) {
  test(`two readers decode the projected code of 30 ${language} words with clues`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    const route = await player.createLink(words, "Week 3");
    await player.open(route);
    await player.follow("QR code");
    expect(await page.locator("body").innerText()).toMatch(/^Week 3\s+Save as a picture\s+Close$/);
    const link = player.url + route;
    expect(await decoded(await page.screenshot())).toEqual([link, link]);
    expect(await decoded(await player.download("Save as a picture"))).toEqual([link, link]);
    await page.keyboard.press("Escape");
    await expect(page.getByTestId("place")).toHaveText("1/30");
  });
}

test("a long link says that it may be cut, and can be saved as a file or split", async ({
  player,
  page,
}) => {
  const words = Array.from({ length: 100 }, (_, index) => noise(index));
  await player.createLink(words.join("\n"), "Noise");
  await expect(page.getByText("may cut one of over 2,000")).toBeVisible();
  const file = await player.download("Save as a file");
  await player.press("Split");
  await expect(names(player)).toHaveText(["Noise 1/2", "Noise 2/2", "Noise"]);
  await act(player, "Noise 2/2", "Share");
  expect((player.url + (await player.madeLink())).length).toBeLessThanOrEqual(2000);
  await player.follow("New list");
  await openFile(page, file);
  await expect(player.status).toHaveText("100 words read.");
  await expect(page.getByLabel("List name")).toHaveAttribute("placeholder", "Noise");
});
