import { saveWith } from "./support/saves.js";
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
      await expectNumber(player, 104);
      await player.expectOutcome("won");
      await page.keyboard.press("z");
      await player.follow("Statistics");
      await expect(page.locator(".calendar a.won")).toHaveText(["14", "15"]);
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
    await player.open("daily#2027-03-15");
    await player.expectWord("S____");
  });
});

/** Won on 11, 12 and 14 March 2027. */
const WITH_A_GAP = saveWith({ daily: { results: [[20_888, "11.1"]] } });

test("a late daily is played across a change of time zone, and leaves the streak alone @touch", async ({
  player,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const flyTo = async (timezoneId) => {
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await player.setHidden(false);
  };
  await player.addShareSheet();
  // The 15th in Auckland, and still the 14th in Los Angeles.
  await page.clock.setFixedTime("2027-03-14T20:00Z");
  await player.open("daily", WITH_A_GAP);
  await flyTo("Pacific/Auckland");
  await expectNumber(player, 105);
  await player.touch(page.getByTestId("daily-number"));
  await expect(page.locator("[aria-current=date]")).toHaveText("15");
  await expect(page.getByRole("link", { name: /^16 March/ })).toHaveCount(0);
  await player.follow("13 March 2027: not played");
  await expectNumber(player, 103);
  await expect(player.status).toContainText("played late");
  await player.type("q");

  await flyTo("America/Los_Angeles");
  await player.reload();
  await expect(player.attempts).toHaveText("7");
  await player.type(new Set((await player.save()).daily.others[0].round.word));
  await player.expectOutcome("won");
  await expect(page.locator(".daily-number")).toContainText("Late");
  await expect(player.score).toHaveText("1");
  expect(await player.sharedLine()).toMatch(
    /^Decrypt Daily #103 \(late\) .* 1 miss, par \d, streak 1\nhttp\S+\/daily#2027-03-13$/,
  );
  await player.follow("Past dailies");
  await expect(page.locator("[aria-current=date]")).toHaveText("14");
  await expect(
    page.getByRole("link", { name: "13 March 2027: won with 1 miss, late" }),
  ).toBeVisible();
});

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a link from a day ahead says when it opens, and then opens", async ({ player, page }) => {
    await page.clock.install({ time: "2027-03-14T21:00Z" });
    await player.open("daily#2027-03-15");
    await expect(player.status).toContainText("#105 opens at your midnight, on 15 March 2027.");
    await page.clock.fastForward("03:01:00");
    await expectNumber(player, 105);
    await player.type("slep");
    await expect(player.score).toHaveText("1");
    await player.follow("Daily");
    await player.expectOutcome("won");
  });

  test("a date before the first, or no date at all, says so", async ({ player }) => {
    await player.open("daily#2026-11-30");
    await expect(player.status).toContainText("began on 1 December 2026");
    await player.open("daily#2027-02-30");
    await expect(player.status).toContainText("not a date");
    await player.follow("Play today's");
    await player.expectWord("_____");
  });

  test("the tab shows that today's is unplayed, and a lapsed streak is mentioned once", async ({
    player,
    page,
  }) => {
    const tab = page.getByRole("link", { name: "Daily", exact: true });
    await page.clock.setFixedTime("2027-03-14T12:00Z");
    await player.open("", WITH_A_GAP);
    await expect(tab).toHaveAccessibleDescription("");
    await page.clock.setFixedTime("2027-03-16T12:00Z");
    await player.setHidden(false);
    await expect(tab).toHaveAccessibleDescription("Today's word is ready.");
    await player.follow("Daily");
    await expect(player.status).toHaveText("You missed a day, which ended your streak of 1.");
    await player.reload();
    await expect(player.status).toContainText("One word a day");
    await player.win("daily");
    await expect(tab).toHaveAccessibleDescription("");
  });
});
