import { ENGLISH, RUSSIAN } from "./support/lists.js";
import { expect, test } from "./support/test.js";

const twice = (pairs) => `${pairs}\n${pairs.replaceAll(" - ", " 2 - ")}`;
const firstFive = (pairs) => pairs.split("\n").slice(0, 5).join("\n");
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

for (const [name, words, mostPages] of [
  ["latin-5", firstFive(ENGLISH), 3],
  ["cyrillic-5", firstFive(RUSSIAN), 3],
  ["latin-60", twice(ENGLISH), 6],
  ["cyrillic-60", twice(RUSSIAN), 6],
]) {
  test(`${name} prints with the slips and the key on a page each`, async ({ player, page }) => {
    await player.createLink(words, "Week 3");
    await player.follow("Print");
    const [word] = words.split(" ");
    await expect(page.getByRole("region", { name: "Practice sheet" })).not.toContainText(word);
    await expect(page.locator(".answers")).toHaveCount(0);
    await player.press("Answer key");
    await expect(page.locator(".answers li").first()).toHaveText(word);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, path: `target/screens/print-${name}-${format}.pdf` });
      expect(pagesOf(pdf)).toBeGreaterThanOrEqual(3);
      expect(pagesOf(pdf)).toBeLessThanOrEqual(mostPages);
    }
    await player.press("Practice sheet");
    for (const format of ["A4", "Letter"]) expect(pagesOf(await page.pdf({ format }))).toBe(2);
    await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
    await player.press("Print");
    expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  });
}

test("among clues, a word without one is marked for dictation", async ({ player, page }) => {
  await player.createLink("owl - a bird\nfox - it is sly\nfriend");
  await player.follow("Print");
  await expect(page.locator(".practice li")).toHaveText([
    "a bird",
    "it is sly",
    "Listen for this one.",
  ]);
});

test("no word is in sight wherever it is asked, and the teacher is told of near forms", async ({
  player,
  page,
}) => {
  await player.open("create");
  await player.field("List name").fill("My friend");
  await page
    .getByLabel("Words")
    .fill(
      "friend - a friend is nice\nbaby - Babies are no friend\nhop (hopping) - My mother\nthe - it",
    );
  await expect(page.getByText("“Babies” is close to “baby”")).toBeVisible();
  await player.press("Save");
  await player.follow("Print");
  await expect(page.locator(".practice li")).toHaveText([
    "a ____ is nice",
    "____ are no ____",
    "My mother (____)",
    "it",
  ]);
  await expect(page.locator("main")).not.toContainText("friend");

  await player.open(await player.createLink("friend - a friend is nice", "My friend"));
  await expect(page.locator("main")).toContainText(/My ____.*a ____ is nice/);
  await player.type("friend");
  await expect(page.locator("main")).toContainText("a friend is nice");
});
