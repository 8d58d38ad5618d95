import { hangmanRound, onHouse, saveWith } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test("the caret never moves, in any field", async ({ player, page }) => {
  const hangman = saveWith({ hangman: { round: hangmanRound("otter", "E") } });
  for (const [route, label, typed, slip, last] of [
    ["contact", "Email", "ana@example.co", " ", "m"],
    ["contact", "Name", "An", " ", "a"],
    ["contact", "Message", "Hell", "Enter", "o"],
    ["create", "Words", "ow", " ", "l"],
    ["create", "Lives", "1", "e", "2"],
    ["hangman", "Whole word", "otte", " ", "r"],
  ]) {
    await player.open(route, hangman);
    await page.getByLabel(label).clear();
    await player.type([...typed, slip, "Backspace", last]);
    await expect(page.getByLabel(label)).toHaveValue(typed + last);
  }
});

test("play goes on after a link is opened in another tab, or a key is clicked", async ({
  player,
  page,
}) => {
  await player.open("", onHouse());
  for (const [place, letter] of [
    ["header", "h"],
    ["footer", "o"],
  ]) {
    const rules = page.locator(place).getByRole("link", { name: "Rules" });
    await rules.click({ modifiers: ["ControlOrMeta"] });
    await player.type(letter);
  }
  await player.button("Music").focus();
  await player.key("U").click();
  await player.type("s");
  await player.expectWord("HOUS_");
});
