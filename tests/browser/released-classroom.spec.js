import { handIn } from "./support/classroom.js";
import { fillStorage, names } from "./support/lists.js";
import { RELEASED, onHouse } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const SHELF = ["Français", "Winter", "Week 1"];

const store = ({ page }) =>
  page.evaluate((items) => Object.assign(localStorage, items) && true, RELEASED.storage);

async function expectItAll(player) {
  await player.open("lists");
  await expect(names(player)).toHaveText(SHELF);
  await player.follow("Homework");
  await expect(player.page.locator("option")).toHaveText([
    "Week 1 (Spell it): 2 pupils",
    "Drinks (Hangman): 1 pupil",
    "Autumn (Hangman): 1 pupil",
  ]);
  await expect(player.page.locator("tbody tr")).toHaveText(["Ada *2/31✓✓", "Bo1/311✓"]);
}

test("a released shelf and its results open whole, with or without room to copy them", async ({
  player,
}) => {
  await player.open("rules");
  await store(player);
  await fillStorage(player);
  await expectItAll(player);
  expect(await player.stored("decrypt.lists")).toBe(RELEASED.storage["decrypt.lists"]);
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await expectItAll(player);
  expect(await player.stored("decrypt.lists")).toBeNull();

  // As a tab on that release would.
  await store(await player.newTab("rules"));
  await expect.poll(() => player.stored("decrypt.homework")).toBeNull();
  await expectItAll(player);
});

test("a pupil's released result is handed in once, however often it is sent", async ({
  player,
  friend,
}) => {
  await player.open(RELEASED.links.bo);
  await friend.open(RELEASED.links.corrected, RELEASED.pupilsSave);
  await player.open((await handIn(friend, "Bo")).slice(player.url.length));
  await expect(player.status).toContainText("Nothing new.");
  await friend.open(RELEASED.links.unsent);
  await expect(friend.page.getByLabel("Name")).toHaveValue("Bo");
});

test("a colleague's export gives its lists and results alone", async ({ player }) => {
  const mine = onHouse("O", 4);
  await player.open("stats", mine);
  await player.importFile(RELEASED.export);
  await expect(player.page.getByRole("dialog")).toContainText(
    "It adds 3 lists to yours. It adds 4 results.",
  );
  await player.press("Add lists and results only");
  await expect(player.status).toContainText("Your progress is as it was");
  expect(await player.save()).toMatchObject({ decrypt: { streak: { current: 4 } } });
  await expectItAll(player);
});

test("an import that would not fit says so before anything changes", async ({ player, page }) => {
  await player.open("stats", onHouse("O", 4));
  await fillStorage(player, 500);
  const everything = () => page.evaluate(() => Object.entries(localStorage).sort());
  const before = await everything();
  await player.importFile(RELEASED.export);
  await expect(player.status).toContainText("no room here");
  expect(await everything()).toEqual(before);
});
