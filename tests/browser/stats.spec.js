import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { SAMPLE, onHouse, saveWith, streak } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const figures = (player, game) =>
  player.page.getByRole("region", { name: game }).locator(".readout b");

async function exported(player) {
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Export"),
  ]);
  return download.path();
}

test("with nothing played, the page invites play", async ({ player }) => {
  await player.open("stats");
  await player.follow("Play");
  await expect(player.status).toContainText("Welcome");
});

test("each game has its figures and chart, and the dailies a calendar @touch", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2027-04-02T12:00");
  await player.open("stats", SAMPLE);
  await expect(figures(player, "Decrypt")).toHaveText(["7", "12", "25", "19"]);
  await expect(
    page.getByText("Easy: won 3 of 3. Medium: won 15 of 20. Hard: won 1 of 2."),
  ).toBeVisible();
  await expect(page.getByRole("region", { name: "Decrypt" }).locator("td")).toHaveText([
    "2",
    "2",
    "5",
    "5",
    "5",
  ]);
  await expect(figures(player, "Daily")).toHaveText(["0", "1", "3", "2"]);
  await expect(figures(player, "Mastermind")).toHaveText(["1", "1", "1", "1"]);
  await player.press("Earlier");
  const marked = page.locator(".calendar a:is(.won, .lost)");
  await expect(marked).toHaveCount(3);
  expect(await marked.evaluateAll((days) => days.map((day) => day.ariaLabel))).toEqual([
    "11 March 2027: lost",
    "13 March 2027: won with 2 misses and hints",
    "14 March 2027: won with 1 miss",
  ]);
});

test("export at 7, import twice elsewhere, win: 8, with one more round played", async ({
  player,
  friend,
}) => {
  await player.open("stats", SAMPLE);
  const file = readFileSync(await exported(player));
  await friend.open("stats");
  for (const here of ["No rounds played.", "Decrypt: score 7"]) {
    await friend.importFile(file);
    await expect(friend.page.getByRole("dialog")).toContainText(
      new RegExp(`Here now:\\s${here}[^]*In the file:\\sDecrypt: score 7`),
    );
    await friend.press("Replace");
    await expect(friend.status).toContainText("imported");
  }
  await friend.follow("Decrypt");
  await friend.win();
  await friend.follow("Statistics");
  await expect(figures(friend, "Decrypt")).toHaveText(["8", "12", "26", "20"]);
});

test("a wrong file changes nothing and says why, and Reset asks first", async ({ player }) => {
  await player.open("stats", SAMPLE);
  for (const [text, cause] of [
    ["apple,pear", "not a Decrypt save"],
    [SAMPLE.slice(0, 400), "damaged"],
    [SAMPLE.replace('"version": 1', '"version": 9'), "newer"],
  ]) {
    await player.importFile(text);
    await expect(player.status).toContainText(cause);
  }
  await player.press("Reset");
  await player.press("Cancel");
  expect(await player.stored()).toBe(SAMPLE);
  await player.press("Reset");
  await player.press("Erase");
  await expect(player.page.getByText("Nothing here yet")).toBeVisible();
});

test("a save goes from the browser to the terminal and back", async ({ player }, testInfo) => {
  const terminal = (words, input) =>
    execFileSync(process.env.DECRYPT_GAME, [...words, "--save", testInfo.outputPath("save.json")], {
      input,
    });
  await player.open("stats", onHouse("HO", 7));
  terminal(["import", await exported(player)], "y\n");
  expect(String(terminal([], "u\ns\ne\n"))).toMatch(/The word was HOUSE[^]*Score\s+8/);
  await player.importFile(terminal(["export"]));
  await player.press("Replace");
  await player.follow("Decrypt");
  await player.expectOutcome("won");
  await expect(player.score).toHaveText("8");
});

test("a save from a newer release is exported as it is stored", async ({ player }) => {
  const newer = SAMPLE.replace('"version": 1', '"version": 9');
  await player.open("stats", newer);
  expect(readFileSync(await exported(player), "utf8")).toBe(newer);
});

test("Reset leaves the settings and the lists", async ({ player, page }) => {
  const settings = { theme: "light", keys: "ABC", name: "Jo" };
  await player.open("", saveWith({ settings, decrypt: { streak: streak(4) } }));
  await player.createLink("owl", "Week 1");
  await player.follow("Statistics");
  await player.press("Reset");
  await player.press("Erase");
  await expect(player.status).toHaveText("Progress erased.");
  expect(await player.save()).toEqual({ app: "decrypt", version: 2, settings });
  await player.open("lists");
  await expect(page.getByTestId("list")).toHaveCount(1);
});
