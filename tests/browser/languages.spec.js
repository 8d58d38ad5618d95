import { MADE_UP } from "./support/catalogue.js";
import { SAMPLE, saveWith } from "./support/saves.js";
import { installed } from "./support/offline.js";
import { expect, test } from "./support/test.js";

const keys = ({ page }) =>
  page.locator("[data-key]").evaluateAll((all) => all.map((key) => key.dataset.key).join(""));
const html = ({ page }) => page.locator("html");

/** Wins the open round of a language's game on the keys on screen. */
async function win(player, game) {
  const [{ word }, shown] = [await player.round(game), await keys(player)];
  const keyOf = (letter) =>
    [letter, letter.toUpperCase(), letter.normalize("NFD")[0].toUpperCase()].find(
      (it) => it.length === 1 && shown.includes(it),
    );
  for (const key of new Set([...word.replaceAll("œ", "oe")].map(keyOf).filter(Boolean)))
    await player.touch(player.key(key));
  await player.expectOutcome("won");
}

for (const [language, firstKeys] of [
  ["es", "QWERTYUIOPASDFGHJKLÑ"],
  ["fr", "AZERTY"],
  ["de", "QWERTZUIOPÜ"],
  [MADE_UP, "РЦДСУШ"],
]) {
  test(`a round of each game is played in ${language}, with nothing of another language fetched`, async ({
    player,
    page,
  }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    player.speak(language);
    const source = await (await player.open()).text();
    expect(source).toMatch(new RegExp(`<html[^>]* lang="?${language}\\b`));
    expect(source).toMatch(new RegExp(`hreflang="${language}" href="[^"]*/${language}/"`));
    expect(await keys(player)).toMatch(new RegExp(`^${firstKeys}`));
    await player.enter("Play");
    await win(player, `decrypt-${language}`);
    await expect(page.getByTestId("par")).toBeVisible();
    await player.follow("Daily");
    await win(player, `daily-${language}`);
    await player.follow("Hangman");
    await player.enter("Play");
    await win(player, `hangman-${language}`);
    await player.follow("Mastermind");
    await player.enter("Play");
    await player.guessCode((await player.round("mastermind")).code);
    await player.expectOutcome("won");
    expect((await player.save()).decrypt).toBeUndefined();
    expect(fetched.filter((url) => /\.txt$/.test(url) && !url.includes(`/${language}/`))).toEqual(
      [],
    );
  });
}

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("French is offered, and a yes is remembered at the English addresses @touch", async ({
    player,
    page,
  }) => {
    await player.open("daily#2026-12-01");
    await player.press("Jouer en français");
    await expect(page).toHaveURL(/\/fr\/daily#2026-12-01-en$/);
    // The board waits for the English schedule, which a French page must fetch.
    await player.ready();
    await player.key("A").waitFor();
    await player.type("award");
    await player.expectOutcome("won");
    await page.goto(`${player.url}hangman`);
    await expect(page).toHaveURL(/\/fr\/hangman$/);
    await page.goto(`${player.url}no/such/page`);
    await expect(page).toHaveURL(/\/fr\/404$/);
    await player.open("de/rules");
    await expect(html(player)).toHaveAttribute("lang", "de");
  });

  test("a no is remembered too", async ({ player, page }) => {
    await player.open();
    await player.press("No, thanks");
    await player.reload();
    await expect(page.locator("footer")).toHaveText(/^Rules\s*Contact/);
  });
});

test("a learner has English pages and Spanish words, and each language its own score @touch", async ({
  player,
  page,
}) => {
  await player.open("", SAMPLE);
  const score = await player.score.textContent();
  await player.follow("Settings");
  await Promise.all([page.waitForEvent("load"), player.field("Words").selectOption("Español")]);
  await player.ready();
  await player.field("Keys").selectOption("ABC");
  await player.follow("Decrypt");
  await expect(player.score).toHaveText("0");
  expect(await keys(player)).toBe("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
  await player.enter("Play");
  await win(player, "decrypt-es");
  await player.follow("Statistics");
  await expect(page.getByRole("heading", { level: 2 })).toContainText([
    "Decrypt (Español)",
    "Decrypt",
  ]);
  await player.follow("Settings");
  await Promise.all([page.waitForEvent("load"), player.field("Words").selectOption("")]);
  await player.open();
  await expect(player.score).toHaveText(score);
});

test("a Spanish challenge has its Ñ, its hints and its par on an English page, by dead key", async ({
  player,
  page,
  friend,
}) => {
  await friend.addShareSheet();
  friend.speak("es");
  await friend.open("challenge");
  for (const key of "SUEÑO") await friend.touch(friend.key(key));
  await player.open(await friend.sharedRoute());
  await expect(player.button("Hint")).toBeVisible();
  await player.type("n");
  await expect(player.used).toHaveText("N");
  for (const key of ["Dead", "Shift", "n", "Dead", "é", "s", "u", "o"])
    await page.locator("main").dispatchEvent("keydown", { key });
  await player.expectWord("SUEÑO");
  await expect(page.getByTestId("par")).toBeVisible();
});

test("a list's language sets its keys, and its small letters", async ({ player, page }) => {
  await player.open("", saveWith({ settings: { letters: "small" } }));
  await player.open(await player.createLink("kışı bitirdi"));
  await player.touch(player.key("İ"));
  await player.expectWord("_____İ_İ__İ");
  expect(await page.locator("[data-key=I], [data-key=İ]").allInnerTexts()).toEqual(["ı", "i"]);
});

test("the theme is right from the first paint, and Device follows the system", async ({
  player,
  page,
}) => {
  const panel = page.locator(".cabinet");
  await page.emulateMedia({ colorScheme: "light" });
  await player.open("settings");
  await expect(player.button("Dark")).toHaveAttribute("aria-pressed", "true");
  await player.press("Device");
  await expect(panel).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(panel).toHaveCSS("background-color", "rgb(11, 17, 10)");
  await player.press("Light");
  await page.route("**/*.wasm", () => {});
  await page.goto(player.url, { waitUntil: "commit" });
  await expect(panel).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a teacher's link suggests their settings, and the pupil's own stay", async ({
  player,
  friend,
}) => {
  player.speak("de");
  await player.open("", saveWith({ settings: { theme: "light", keys: "ABC", letters: "small" } }));
  await player.createLink("because");
  await player.press("Suggest my settings");
  const own = { language: "fr", theme: "dark" };
  await friend.open(await player.madeLink(), saveWith({ settings: own }));
  await expect(html(friend)).toHaveAttribute("lang", "de");
  await expect(html(friend)).toHaveClass(/light/);
  expect(await friend.page.locator("[data-key]").first().innerText()).toBe("a");
  await friend.type("b");
  await friend.follow("DECRYPT");
  await expect(html(friend)).not.toHaveClass(/light/);
  expect((await friend.save()).settings).toEqual(own);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the language and the words both switch, and the English addresses follow", async ({
    player,
    page,
    server,
  }) => {
    await player.open("settings");
    await installed(page);
    await server.stop();
    await Promise.all([page.waitForEvent("load"), player.press("Español")]);
    await player.ready();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("combobox").first().selectOption("de"),
    ]);
    await player.open();
    await player.type("e");
    expect((await player.round("decrypt-de")).moves).toEqual(["E"]);
    await player.open("daily");
    await expect(html(player)).toHaveAttribute("lang", "es");
    await win(player, "daily-de");
  });
});
