import { readFileSync } from "node:fs";

import { openFile } from "./support/lists.js";
import { expect, test } from "./support/test.js";

const words = (page) => page.getByTestId("entries").locator("b");
const workbook = (name) => readFileSync(`tests/fixtures/workbooks/${name}`);

test("the separator, the header and the columns can each be overruled, and outlast a reload @touch", async ({
  player,
  page,
}) => {
  await player.open("create");
  await page
    .getByLabel("Words")
    .fill("Wort;Artikel;Bedeutung\nTisch, -e;der;table\nHaus;das;house");
  await expect(words(page)).toHaveText(["Tisch, -e", "Haus"]);
  await player.press("Swap");
  await expect(words(page)).toHaveText(["table", "house"]);
  await page.getByLabel("Word column").selectOption({ label: "2: Artikel" });
  await player.press("First row");
  await player.reload();
  await expect(words(page)).toHaveText(["Artikel", "der", "das"]);
  await expect(page.getByLabel("Clue column")).toHaveValue("1");
  await page.getByLabel("Separator").selectOption("comma");
  await expect(words(page).nth(1)).toHaveText("Tisch");
});

test("a doubt is shown with its remedy", async ({ player, page }) => {
  await player.open("create");
  await page.getByLabel("Words").fill("owl fox hen\nelk yak ram");
  await expect(player.status).toHaveText("2 words read.");
  await player.press("Split into words");
  await expect(player.status).toHaveText("6 words read.");

  await page.getByLabel("Words").fill("");
  await expect(player.status).toHaveText("");
  await page.getByLabel("Words").fill("Week 1\nowl, fox\nWeek 2\nelk, yak");
  await player.press("Make 2 lists");
  await expect(page.getByTestId("list").locator("h2")).toHaveText(["Week 1", "Week 2"]);
});

test("an old file's encoding is guessed, and the others are previewed", async ({
  player,
  page,
}) => {
  await player.open("create");
  await openFile(page, Buffer.from([0xea, 0xee, 0xf2]));
  await expect(words(page)).toHaveText(["кот"]);
  await page.getByLabel("Encoding").selectOption({ label: "êîò (windows-1252)" });
  await expect(page.getByLabel("Words")).toHaveValue("êîò");
});

test("a workbook's reader is fetched only when one is opened, and says when it cannot be", async ({
  player,
  page,
  faults,
}) => {
  let requests = 0;
  await page.route("**/split_workbook.wasm", (route) =>
    requests++ ? route.continue() : route.abort(),
  );
  await player.createLink("owl");
  await player.open("create");
  expect(requests).toBe(0);
  await openFile(page, workbook("one-sheet.xlsx"));
  await expect(player.status).toContainText("could not be opened. Check your connection");
  expect(faults.splice(0)).toEqual([expect.stringContaining("split_workbook.wasm")]);
  for (const name of ["one-sheet.xlsx", "two-sheets.ods"]) await openFile(page, workbook(name));
  await expect(words(page)).toHaveText(["owl", "fox", "elk", "yak"]);
  await expect(player.button("Make 2 lists")).toBeVisible();
});

test("a file replaces typed words only after a yes", async ({ player, page }) => {
  await player.open("create");
  await page.getByLabel("Words").fill("typed");
  for (const [answer, left] of [
    ["Cancel", "typed"],
    ["Replace", "owl"],
  ]) {
    await openFile(page, Buffer.from("owl"));
    await player.press(answer);
    await expect(page.getByLabel("Words")).toHaveValue(left);
  }
});

test("the last keys typed into a long list outlast an instant reload", async ({ player, page }) => {
  await player.open("create");
  await openFile(
    page,
    Buffer.from(Array.from({ length: 999 }, (_, at) => `word ${at}\n`).join("")),
  );
  await expect(player.status).toHaveText("999 words read.");
  await page.getByLabel("Words").press("Control+End");
  await page.keyboard.type("owl");
  await player.reload();
  await expect(player.status).toHaveText("1,000 words read.");
  await player.press("Show 970 more rows");
  await expect(words(page).last()).toHaveText("owl");
});

test("an aside is shown from the start", async ({ player, page }) => {
  await player.open(await player.createLink("chat (m) - cat"));
  await expect(page.locator(".gloss")).toHaveText("(m)");
  await player.type("ch");
  await player.reload();
  await player.type("at");
  await player.expectOutcome("won");
});

test("another language is only offered, and each part of a file has its own", async ({
  player,
  page,
}) => {
  await player.open("create");
  await page.getByLabel("Words").fill("huis\nfiets\nschool\nvriendelijk\nkeuken\nboom\nziekenhuis");
  await expect(player.button("Use Nederlands")).toBeVisible();
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await player.press("Use Nederlands");
  await expect(page.getByLabel("Language")).toHaveValue("nl");

  const other = await player.newTab("lists");
  await other.page.evaluate(() => localStorage.removeItem("decrypt.draft.list"));
  await other.follow("New list");
  await other.page.getByLabel("Words").fill("Week 1\nhedge\nledge\nWeek 2\nшкола\nязык\nобъём");
  await other.press("Make 2 lists");
  for (const [index, language] of ["en", "ru"].entries()) {
    await other.touch(other.button("Share").nth(index));
    await expect(other.page.getByLabel("Language")).toHaveValue(language);
  }
});
