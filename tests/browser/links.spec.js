import { LINKS } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test("a link opens with the punctuation that followed it in a message", async ({ player }) => {
  for (const tail of [".", ")", "”."]) {
    await player.open(LINKS.word + tail);
    await expect(player.page.getByText("Not scored")).toBeVisible();
  }
  await player.open("daily).");
  await expect(player.page).toHaveTitle("Daily · Decrypt");
});

test("a fragment that is no puzzle gives the game itself", async ({ player }) => {
  for (const route of ["#top", "hangman#top", "#_=_"]) {
    await player.open(route);
    await expect(player.score).toHaveText("0");
  }
});
