import { BRITISH, answer, giveVoices, lastSpoken, spellLink } from "./support/classroom.js";
import { onHouse } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const scores = ({ page }) => page.getByTestId("team");
const turn = ({ page }) => page.getByTestId("turn");

// The smallest phone, and a projector.
test.beforeEach(({ page, hasTouch }) =>
  page.setViewportSize(hasTouch ? { width: 293, height: 553 } : { width: 1920, height: 1080 }),
);

test("three teams spell, undo a slip, survive a reload and have a winner @touch", async ({
  player,
  page,
}) => {
  await giveVoices(page, [BRITISH]);
  await spellLink(player, "owl\nfox\nhen\nelk");
  await player.follow("Teams");
  await player.press("3 teams");
  await expect(player.status).toHaveText("Each team gets 1 word. 1 is left out, to keep it fair.");
  for (const team of ["Team 1", "Team 2"]) await page.getByLabel(team).fill("<b>Reds");
  await player.press("Play");
  await expect(player.status).toContainText("same name");
  await page.getByLabel("Team 2").fill("Blues");
  await player.press("Play");

  await answer(player, "x", "wrong");
  await player.enter("Next");
  await expect(turn(player)).toHaveText("Turn: Blues");
  await answer(player, "x", "wrong");
  await player.press("Undo");
  await player.reload();
  await answer(player, (await lastSpoken(player)).text, "right");
  await expect(scores(player)).toHaveText(["<b>Reds 0", "Blues 1", "Team 3 0"]);
  await player.enter("Next");
  await player.press("Skip");
  await player.enter("Next");
  await expect(page.getByTestId("winner")).toHaveText("The winner: Blues!");
  await player.press("Play again");
  await expect(page.getByLabel("Team 2")).toHaveValue("Blues");
  await player.reload();
  await player.press("Undo");
  await expect(page.getByTestId("winner")).toHaveText("The winner: Blues!");
});

test("two teams play Hangman to a tie, and no streak knows of it @touch", async ({
  player,
  page,
}) => {
  await player.open("", onHouse("O", 4));
  await player.createLink("tea\neat");
  await player.follow("Teams");
  await player.press("Play");
  await expect(turn(player)).toHaveText("Turn: Team 1");
  await player.type("z");
  await expect(player.attempts).toHaveText("4");
  await player.press("Undo");
  await expect(player.attempts).toHaveText("5");
  for (const points of ["1 0", "1 1"]) {
    await player.type("tea");
    await expect(scores(player).locator("b")).toHaveText(points.split(" "));
    await player.enter("Next");
  }
  await expect(page.getByTestId("winner")).toHaveText("A tie: Team 1 and Team 2!");
  expect(await player.save()).toMatchObject({
    decrypt: { streak: { current: 4 } },
    hangman: { tally: { played: 0 } },
  });
});
