import { onHouse } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test("a newcomer is welcomed, wins a round and loses the next @touch", async ({ player }) => {
  await player.open();
  await expect(player.status).toContainText("Welcome");
  await player.enter("Play");
  const word = await player.win();
  await player.expectWord(word.toUpperCase());
  await expect(player.score).toHaveText("1");

  await player.enter("Play");
  await player.expectWord("_____");
  await expect(player.used).toHaveText("");
  await expect(player.page.locator(".keys :is(.hit, .miss)")).toHaveCount(0);
  const second = (await player.round("decrypt")).word.toUpperCase();
  await player.miss(8);
  await player.expectOutcome("lost");
  await player.expectWord(second);
  await expect(player.score).toHaveText("0");
});

test("the level sets the attempts, is remembered, and is gone during a round @touch", async ({
  player,
}) => {
  await player.open();
  await expect(player.button("Medium")).toHaveAttribute("aria-pressed", "true");
  for (const [level, attempts] of [
    ["Easy", "10"],
    ["Medium", "8"],
    ["Hard", "5"],
  ]) {
    await player.press(level);
    await expect(player.attempts).toHaveText(attempts);
  }
  await player.reload();
  await expect(player.button("Hard")).toHaveAttribute("aria-pressed", "true");
  await player.type("e");
  expect(await player.round("decrypt")).toMatchObject({ attempts: 5, moves: ["E"] });
  await expect(player.button("Easy")).toHaveCount(0);
});

test("a round survives the rules, Back and a reload @touch", async ({ player, page }) => {
  await player.open("", onHouse());
  await player.type("o");
  await expect(player.status).toHaveText(
    "O is letter 2. Blank, O, blank, blank, blank. 8 attempts left.",
  );
  await player.type("z");
  await player.follow("Rules");
  await page.goBack();
  await player.expectWord("_O___");
  await player.reload();
  await player.expectWord("_O___");
  await expect(player.attempts).toHaveText("7");
  await expect(player.used).toHaveText("Z");
  await expect(player.key("Z")).toHaveAccessibleName("Z, not in the word");
  await expect(player.button("Easy")).toHaveCount(0);
});

test("Stop is free before a guess, and asks before it ends a streak @touch", async ({ player }) => {
  await player.open("", onHouse("", 7));
  await player.press("Stop");
  await expect(player.button("Play")).toBeVisible();
  await expect(player.score).toHaveText("7");

  await player.open("", onHouse("O", 7));
  await player.press("Stop");
  await player.press("Cancel");
  await player.expectWord("_O___");
  await player.press("Stop");
  await player.press("Give up");
  await player.expectOutcome("lost");
  await player.reload();
  await expect(player.result).toContainText(/HOUSE.*Your streak of 7 has ended/);
  await expect(player.page.getByText("best 7")).toBeVisible();
});

test("shortcuts, other keys and repeats cost nothing", async ({ player, page }) => {
  await player.open("", onHouse());
  await page.evaluate(() =>
    addEventListener("keydown", (event) => event.defaultPrevented && (window.taken = event.key)),
  );
  for (const key of ["Control+r", "Meta+c", "Alt+x", "Shift", "F5", "Escape", "Tab"])
    await page.keyboard.press(key);
  expect(await page.evaluate(() => window.taken)).toBeUndefined();
  await page.locator("main").focus();
  await player.type("1?");
  await page.locator("main").dispatchEvent("keydown", { key: "ф" });
  await expect(player.status).toContainText("A to Z");
  await expect(player.attempts).toHaveText("8");

  await player.type("zZ");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("z");
  await expect(player.status).toContainText("already tried");
  await expect(player.attempts).toHaveText("7");
});

test("letters act only while the game has the focus", async ({ player, page }) => {
  await player.open("", onHouse("O"));
  await player.button("Music").focus();
  await player.type("z");
  await player.follow("Contact");
  await page.getByLabel("Message").pressSequentially("quiz");
  await page.goBack();
  await player.expectWord("_O___");
  await expect(player.attempts).toHaveText("8");
});

test("after clicking a level, a key or Music, Enter does the game's own thing", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Hard");
  await player.press("Music");
  await page.keyboard.press("Enter");
  await player.key("E").click();
  await page.keyboard.press("Enter");
  await expect(player.status).not.toContainText("already");
  expect(await player.save()).toMatchObject({
    settings: { music: true },
    decrypt: { round: { moves: ["E"] } },
  });
});

test("the tail of fast typing leaves the result on screen", async ({ player, page }) => {
  await page.clock.install();
  // The clock's jump would pass the deadline of a file that is on its way.
  await page.addInitScript(() => (AbortSignal.timeout = () => new AbortController().signal));
  await player.open("", onHouse("HOUS"));
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.type(["e", "a", "b", "Enter", "Enter"]);
  await page.keyboard.down("Enter");
  await page.clock.runFor(2000);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await player.type("c");
  await player.expectOutcome("won");
  await page.keyboard.press("Enter");
  await player.expectWord("_____");
});

test("a double click on Play does not press the key that takes its place", async ({ player }) => {
  await player.open("", onHouse("HOUSE"));
  await player.button("Play").dblclick();
  expect((await player.round("decrypt")).moves).toEqual([]);
});

test("a round can be played with Tab and Enter alone, and the focus is never lost", async ({
  player,
  page,
}) => {
  const focused = page.locator(":focus-visible");
  const activate = async (control) => {
    while (!(await control.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press("Tab");
    await expect(focused).toHaveCSS("outline-style", "solid");
    await expect(control).toBeEnabled();
    await page.keyboard.press("Enter");
  };
  await player.open("", onHouse("", 2));
  await activate(player.key("O"));
  await expect(player.key("O")).toBeFocused();
  await activate(player.button("Stop"));
  await expect(player.button("Cancel")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.button("Stop")).toBeFocused();
  await page.keyboard.press("Enter");
  await activate(player.button("Give up"));
  await expect(page.locator("main")).toBeFocused();
  await activate(player.button("Play"));
  await expect(page.locator("main")).toBeFocused();
});
