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
