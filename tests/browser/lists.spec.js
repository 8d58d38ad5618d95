import { readFileSync, readdirSync } from "node:fs";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { noise, openFile } from "./support/lists.js";
import { LINKS, onHouse } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const SAMPLES = "tests/fixtures/lists";
const WORDS = ["apple", "ice cream", "flip-flop", "péremption", "o'clock"];

for (const sample of readdirSync(SAMPLES)) {
  test(`${sample} becomes a link that a fresh profile wins`, async ({ player, page, friend }) => {
    await player.open("create");
    await openFile(page, readFileSync(`${SAMPLES}/${sample}`));
    await expect(page.getByTestId("entries").locator("b")).toHaveText(WORDS, { ignoreCase: true });
    await player.press("Save");
    const link = await player.madeLink();
    expect(link).not.toMatch(/apple|fruit/i);

    await friend.open(link);
    await friend.type("z");
    const won = [await friend.win("link")];
    while (won.length < WORDS.length) {
      await friend.enter("Play next");
      won.push(await friend.win("link"));
    }
    expect(won.map((word) => word.toLowerCase()).sort()).toEqual(WORDS.toSorted());
    await expect(friend.page.getByTestId("summary")).toHaveText("You found 5 of 5 words.");
  });
}

test("a list keeps its name, lives and text, resumes, offers its misses again and touches nothing else @touch", async ({
  player,
  page,
}) => {
  await player.open("create", onHouse("OZ", 4));
  const before = JSON.parse(onHouse("OZ", 4)).decrypt;
  await page.getByLabel("Words").fill("cat - <img src=x> & co\ndog - <img src=x> & co");
  await page.getByLabel("List name").fill("<b>Pets</b>");
  await page.getByLabel("Lives").fill("2");
  await player.reload();
  await player.press("Save");
  await player.touch(page.getByRole("group", { name: "Play" }).getByText("Hangman"));
  await page.getByTestId("place").waitFor();
  const [name, clue] = await Promise.all(
    ["<b>Pets</b>", "<img src=x> & co"].map((text) => page.getByText(text).boundingBox()),
  );
  expect(clue.y).toBeGreaterThanOrEqual(name.y + name.height);
  await player.type("zq");
  const missed = (await player.save()).links[0].word.word;
  await player.enter("Play next");
  await player.miss(1, "link");
  await player.reload();
  await expect(page.getByTestId("place")).toHaveText("2/2");
  await expect(player.attempts).toHaveText("1");
  await player.win("link");
  await expect(page.getByTestId("summary")).toHaveText(
    `You found 1 of 2 words. Missed: ${missed}.`,
  );
  await player.enter("Play missed");
  expect(await player.win("link")).toBe(missed);
  await player.reload();
  await expect(page.getByTestId("summary")).toHaveText(
    `You found 1 of 2 words. Missed: ${missed}. You have found them all since.`,
  );
  expect(await player.save()).toMatchObject({
    decrypt: { streak: before.streak, round: { word: "house", moves: ["O", "Z"] } },
    hangman: { tally: { played: 0 } },
  });
});

test("accents, other letters and long phrases play and fit a 293 px screen", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 293, height: 553 });
  await player.open(await player.createLink("péremption"));
  await player.type("e");
  await player.expectWord("_É_E______");
  const lines = () =>
    page
      .locator(".word > span")
      .evaluateAll((words) =>
        words.map((word) => new Set([...word.children].map((tile) => tile.offsetTop)).size),
      );
  expect(await lines()).toEqual([1]);

  await player.open(
    await player.createLink("the quick brown fox jumps over the extraordinarily lazy dog"),
  );
  expect(await lines()).toEqual(Array(10).fill(1));

  for (const [word, keys] of [
    ["straße", "STRAßE"],
    ["λόγος", "ΛΟΓΣ"],
    ["чай", "ЧАЙ"],
  ]) {
    await player.open(await player.createLink(word));
    for (const key of keys) await player.key(key).click();
    await player.expectOutcome("won");
  }
});

test("the QR code holds the link, or the page says that it is too long", async ({
  player,
  page,
}) => {
  const link = await player.createLink(WORDS.join("\n"));
  const picture = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(picture.data, picture.width, picture.height).data).toBe(player.url + link);

  const longest = Array.from({ length: 1000 }, (_, index) => noise(index));
  const long = await player.createLink(longest.join("\n"));
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await player.open(long);
  await expect(page.getByTestId("place")).toHaveText("1/1000");
});

test("bad lines are named, and a bad file leaves the typed words alone", async ({
  player,
  page,
}) => {
  await player.open("create");
  await page.getByLabel("Words").fill("cat\n1984");
  await expect(page.getByText("Line 2: “1984” was left out")).toBeVisible();
  for (const [file, cause] of [
    ["PK\x03\x04", "workbook"],
    ["a\n".repeat(600_000), "over 1 MB"],
    [
      Array.from({ length: 50_000 }, (_, index) => `word ${index}\n`).join(""),
      "1,000 words at most",
    ],
  ]) {
    await openFile(page, Buffer.from(file));
    await expect(player.status).toContainText(cause);
    await player.press("Save");
    await expect(player.status).toContainText(cause);
    await expect(page.getByTestId("link")).toHaveCount(0);
    await expect(page.getByLabel("Words")).toHaveValue("cat\n1984");
  }
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length),
  ).toBeLessThan(1000);
  await player.press("Go back to the words");
  await expect(player.status).toHaveText("1 word read.");
});

test("pinned links open, and a cut or altered one says so", async ({ player, page }) => {
  await player.open(LINKS.word);
  await player.type("house");
  await player.expectOutcome("won");
  await player.open(LINKS.code);
  await player.guessCode("ROYG");
  await player.expectOutcome("won");
  await player.open(LINKS.list);
  await expect(page.getByText(/^Week 3/)).toBeVisible();
  for (const broken of [LINKS.list.slice(0, -9), LINKS.list.replace("#1n", "#1m")]) {
    await player.open(broken);
    await expect(page.getByRole("alert")).toContainText("cut off or changed");
  }
});

test("on a projector the board scales up", async ({ player, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await player.open(await player.createLink("apple"));
  expect((await page.getByTestId("tile").first().boundingBox()).width).toBeGreaterThan(100);
});

test("on a small phone, a new link comes into view", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.createLink("cat\ndog");
  await expect(page.getByTestId("link")).toBeInViewport({ ratio: 1 });
  await expect(player.button("Copy")).toBeInViewport({ ratio: 1 });
});
