import { expect, test } from "./support/test.js";

async function visitAt(player, time) {
  await player.page.clock.setFixedTime(time);
  await player.open("daily");
}
const expectNumber = (player, number) =>
  expect(player.page.getByTestId("daily-number")).toHaveText(`#${number}`);

for (const [timezoneId, first, second, wait] of [
  ["America/New_York", "2027-03-14T00:30-05:00", "2027-03-15T00:30-04:00", "22 h 30 min"],
  ["Europe/Rome", "2027-03-14T00:30+01:00", "2027-03-15T23:30+01:00", "23 h 30 min"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("14 and 15 March 2027 are consecutive puzzles, each played once @touch", async ({
      player,
      page,
    }) => {
      await visitAt(player, first);
      await expectNumber(player, 104);
      await expect(player.attempts).toHaveText("8");
      expect(await player.win("daily")).toBe("munch");
      await expect(page.getByText(`Next word in ${wait}.`)).toBeVisible();
      await player.reload();
      await player.expectOutcome("won");

      await visitAt(player, second);
      await expectNumber(player, 105);
      expect(await player.win("daily")).toBe("sleep");
      await expect(player.score).toHaveText("2");

      await visitAt(player, first);
      await expect(player.status).toContainText("You have played Daily #104: won");
      await page.keyboard.press("z");
      await player.follow("Statistics");
      await expect(page.locator(".calendar .won")).toHaveText([/^14/, /^15/]);
      await expect(page.getByRole("region", { name: "Decrypt" })).toHaveCount(0);
    });
  });
}

test.describe("at midnight", () => {
  test.use({ timezoneId: "UTC" });

  test("a round under way keeps its day, and then today's is offered", async ({ player }) => {
    await visitAt(player, "2027-03-14T23:59Z");
    await player.type("m");
    await visitAt(player, "2027-03-15T00:01Z");
    await expectNumber(player, 104);
    await player.win("daily");
    await player.enter("Play today");
    expect(await player.win("daily")).toBe("sleep");
    await expect(player.score).toHaveText("2");
  });

  test("an untouched board moves on by itself", async ({ player, page }) => {
    await page.clock.install({ time: "2027-03-14T23:00Z" });
    await player.open("daily");
    await expectNumber(player, 104);
    await page.clock.fastForward("01:01:00");
    await expectNumber(player, 105);
  });
});

test.describe("left half played for a week", () => {
  test.use({ timezoneId: "UTC" });

  test("it shows its date and the true streak, and today's is one tap away @touch", async ({
    player,
    page,
  }) => {
    await visitAt(player, "2027-03-14T12:00Z");
    await player.win("daily");
    await visitAt(player, "2027-03-15T12:00Z");
    await player.type("s");
    await expect(player.score).toHaveText("1");
    await visitAt(player, "2027-03-22T12:00Z");
    await expect(page.getByText("15 March 2027")).toBeVisible();
    await expect(player.score).toHaveText("0");
    await player.press("Play today");
    await expectNumber(player, 112);
    await player.expectWord("_____");
  });
});
