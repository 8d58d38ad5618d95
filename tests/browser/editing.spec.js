import { BRITISH, giveVoices, handIn, practise, spellLink } from "./support/classroom.js";
import { act, names } from "./support/lists.js";
import { expect, test } from "./support/test.js";

const words = ({ page }) => page.getByLabel("Words");
const lists = ({ page }) => page.getByTestId("list");

async function edit(player, list, text) {
  await player.follow("Lists");
  await act(player, list, "Edit");
  await words(player).fill(text);
  await player.press("Save");
}

test("saving leaves the form, so the next words are another list", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  });
  await player.createLink("thumb\ncomb", "Autumn");
  expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true);
  await page.goBack();
  await expect(words(player)).toHaveValue("");
  await words(player).fill("thumb\ngnat");
  await page.getByLabel("List name").fill("Winter");
  await player.press("Save");
  await player.follow("Lists");
  await expect(names(player)).toHaveText(["Winter", "Autumn"]);
});

test("when most words change it asks, and Enter makes a new list; an edit can be undone", async ({
  player,
  page,
}) => {
  await player.createLink("owl\nfox\nhen", "Week 1");
  await player.follow("Lists");
  await act(player, "Week 1", "Edit");
  await page.getByLabel("List name").fill("Week 2");
  await words(player).fill("owl\nyacht\nelk");
  await player.press("Save");
  await expect(player.button("Save as a new list")).toBeFocused();
  await page.waitForTimeout(500);
  await player.enter("Save as a new list");

  await edit(player, "Week 1", "oops");
  await player.press("Change the old list");
  await expect(page.getByText("1 word")).toBeVisible();
  await player.reload();
  await player.press("Undo");
  await player.follow("Lists");
  await expect(lists(player)).toHaveText([/^Week 23 words/, /^Week 13 words/]);
});

test("changes that were left unsaved say so, and can be discarded", async ({ player, page }) => {
  await player.createLink("owl\nfox", "Week 1");
  for (const text of ["owl\nfox\n", "oops"]) {
    await player.follow("Lists");
    await act(player, "Week 1", "Edit");
    await expect(words(player)).toHaveValue(text);
    await expect(page.getByText("have not been saved")).toHaveCount(Number(text === "oops"));
    await words(player).fill("oops");
  }
  await player.press("Discard");
  await player.reload();
  await expect(words(player)).toHaveValue("owl\nfox\n");
  await expect(page.getByText("have not been saved")).toHaveCount(0);
});

test("a corrected list stays one list with one table, whatever old thing is opened", async ({
  player,
  page,
  friend,
}) => {
  const old = await spellLink(player, "freind - a pal\nowl\nbecause\nyacht", "Week 1");
  await giveVoices(friend.page, [BRITISH]);
  await friend.open(old);
  const slips = new Set(["freind", "yacht"]);
  await practise(friend, (word) => (slips.delete(word) ? "x" : word));
  await player.open((await handIn(friend, "Ada")).slice(player.url.length));
  await player.follow("Statistics");
  const earlier = await player.download("Export");

  await player.follow("Lists");
  await act(player, "Week 1", "Edit");
  await words(player).fill("friend - a pal\nowl\nbecause");
  await expect(page.getByText("“friend” corrects “freind”")).toBeVisible();
  await player.press("Save");
  await player.open(old);
  await expect(page.getByTestId("place")).toHaveText("0/3");
  await player.follow("Statistics");
  await player.importFile(earlier);
  await expect(page.getByRole("dialog")).toContainText(
    "You have all its lists and results already",
  );
  await player.press("Replace");
  await player.follow("Lists");
  await expect(lists(player)).toHaveText([/^Week 13 words/]);
  await player.follow("Homework");
  await expect(page.locator("thead span")).toHaveText(["friend", "yacht", "owl", "because"]);
  await player.press("New list of the hardest word");
  await expect(words(player)).toHaveValue("friend - a pal\n");
});

test("a list from a link is played in either activity, and editing it makes a copy", async ({
  player,
  page,
  friend,
}) => {
  const hangman = await friend.createLink("owl\nfox", "Week 1");
  await friend.press("Spell it");
  for (const route of [hangman, await friend.madeLink()]) await player.open(route);
  for (const [activity, path] of [
    ["Hangman", /\/hangman#/],
    ["Spell it", /\/spell#/],
  ]) {
    await player.follow("Lists");
    await act(player, "Week 1", "Play");
    await player.touch(page.getByRole("group", { name: "Play" }).getByText(activity));
    await expect(page).toHaveURL(path);
  }
  await player.follow("Lists");
  await act(player, "Week 1", "Edit");
  await player.touch(page.getByRole("dialog").getByText("Edit", { exact: true }));
  await words(player).fill("owl\nfox\nhen");
  await player.press("Save");
  await player.press("Save as a new list");
  await player.follow("Lists");
  await expect(lists(player)).toHaveText([/^Week 13 words/, /^Week 12 words, from a link/]);
});

test("unsaved changes never replace an edit that was saved since", async ({ player, page }) => {
  await player.createLink("owl\nfox", "Week 1");
  const other = await player.newTab(`create${new URL(page.url()).hash}`);
  await player.follow("Lists");
  await act(player, "Week 1", "Edit");
  await words(player).fill("owl\nfox\nhen");
  await player.follow("Lists");
  await words(other).fill("owl\nfox\nelk\nyak");
  await other.press("Save");
  await expect(other.page.getByText("Send the new link")).toBeVisible();
  await expect(lists(player)).toHaveText([/^Week 14 words/]);
  await act(player, "Week 1", "Edit");
  await expect(page.getByText("both versions are kept")).toBeVisible();
  await player.press("Save");
  await player.follow("Lists");
  // Two edits of the same second may come in either order.
  for (const text of ["3 words", "4 words"])
    await expect(lists(player).filter({ hasText: text })).toHaveCount(1);
});

test("two tabs that edit one list keep both versions", async ({ player, page }) => {
  await player.createLink("owl\nfox", "Week 1");
  const form = `create${new URL(page.url()).hash}`;
  const tabs = [await player.newTab(form), await player.newTab(form)];
  for (const [index, tab] of tabs.entries()) {
    await words(tab).fill(["owl\nfox\nhen", "owl\nfox\nelk\nyak"][index]);
    await tab.press("Save");
    await tab.madeLink();
  }
  await player.follow("Lists");
  await expect(lists(player)).toHaveCount(2);
  for (const text of ["3 words", "4 words", "Version 1 of 2", "Version 2 of 2"])
    await expect(lists(player).filter({ hasText: text })).toHaveCount(1);
});
