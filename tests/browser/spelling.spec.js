import {
  BRITISH,
  answer,
  giveVoices,
  lastSpoken,
  practise,
  spellLink,
} from "./support/classroom.js";
import { installed } from "./support/offline.js";
import { expect, test } from "./support/test.js";

const FRENCH = { name: "Amélie", lang: "fr_CA", localService: true };
const ONLINE = { name: "Online", lang: "en-US", localService: false, default: true };
const everything = ({ page }) => page.locator("body").evaluate((body) => body.outerHTML);

test("a word is spoken and never shown, is marked, and comes round again @touch", async ({
  player,
  page,
}) => {
  await giveVoices(page, [FRENCH, ONLINE, BRITISH]);
  await player.open(await spellLink(player, "because - I ran because I was late", "Why? Because"));
  const heard = await lastSpoken(player);
  expect(heard).toMatchObject({ text: "because", voice: "Daniel" });
  await expect(page.getByRole("region", { name: "Clue" })).toHaveText("I ran ____ I was late");
  expect((await everything(player)) + (await page.title())).not.toMatch(/because/i);
  await player.press("Slower");
  expect((await lastSpoken(player)).rate).toBeLessThan(heard.rate);
  await player.press("Say the clue");
  expect((await lastSpoken(player)).text).toBe("I ran because I was late");

  await answer(player, "becuse", "wrong");
  await expect(player.status).toContainText("1 mistake. It will come round again. a is missing.");
  await player.reload();
  await expect(page.getByTestId("marking").locator(".missing")).toHaveText("a");
  await player.enter("Next");
  await expect(page.getByLabel("Spelling")).toHaveValue("");
  await answer(player, "because", "right");
  await player.enter("Next");
  await expect(page.getByTestId("summary")).toHaveText(/0 of 1 word.*To practisebecause/);
});

test("our keys type doubles, accents, capitals and spaces, and erase @touch", async ({
  player,
  page,
}) => {
  await giveVoices(page, [BRITISH, FRENCH]);
  await player.open(
    await spellLink(player, "Père Noël ll - the man who brings the presents", "", "Capitals count"),
  );
  expect((await lastSpoken(player)).voice).toBe("Amélie");
  await player.press("Say the clue");
  expect((await lastSpoken(player)).voice).toBe("Daniel");
  for (const key of "^PÈRE ^NOËL LLX<") {
    const named = { "^": "Capital", "<": "Erase" }[key];
    await player.touch(named ? player.button(named) : player.key(key));
  }
  const field = page.getByLabel("Spelling");
  await expect(field).toHaveValue("Père Noël ll");
  for (const [name, off] of [
    ["autocorrect", "off"],
    ["autocapitalize", "none"],
    ["autocomplete", "off"],
    ["spellcheck", "false"],
  ])
    await expect(field).toHaveAttribute(name, off);
  await field.fill("père Noel ll");
  await player.enter("Check");
  await expect(player.status).toContainText("p should be capital P. e should be ë.");
});

test("a doubled Enter and the tail of typing leave the marking on show", async ({
  player,
  page,
}) => {
  await giveVoices(page, [BRITISH]);
  await player.open(await spellLink(player, "owl\nfox"));
  await lastSpoken(player);
  for (const key of ["x", "Enter", "Enter", "y", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByTestId("marking")).toBeVisible();
  await expect(page.getByLabel("Spelling")).toHaveValue("");
});

test("a late voice is waited for, and a blocked one asks for a press", async ({ player, page }) => {
  await giveVoices(page, [BRITISH], true);
  const route = await spellLink(player, "yacht");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.open(route);
  await expect(player.status).toContainText("Looking for a voice");
  expect(await everything(player)).not.toContain("yacht");
  await page.evaluate(() => ((window.isMuted = true), window.findVoices()));
  await page.clock.resume();
  await expect(player.status).toContainText("Press Say it again");
  await page.evaluate(() => (window.isMuted = false));
  await player.press("Say it again");
  expect((await lastSpoken(player)).text).toBe("yacht");
});

test("a failing voice gives way to the next, which says that it is online", async ({
  player,
  page,
}) => {
  await giveVoices(page, [{ ...BRITISH, error: "synthesis-failed" }, ONLINE]);
  await player.open(await spellLink(player, "yacht"));
  expect((await lastSpoken(player)).voice).toBe("Online");
  await expect(player.status).toContainText("online");
});

for (const [name, voices, why, press] of [
  ["no voices", [], "No voice"],
  ["none of the language", [FRENCH], "No voice"],
  ["only a failing one", [{ ...ONLINE, error: "network" }], "The voice failed"],
  ["a pupil who cannot hear", [BRITISH], "Look at the word", "Look instead"],
]) {
  test(`with ${name}, it is look, cover, write`, async ({ player, page }) => {
    await giveVoices(page, voices);
    await player.open(await spellLink(player, "yacht"));
    if (press) await player.press(press);
    await expect(player.status).toContainText(why);
    await expect(page.locator(".slate")).toHaveText("yacht");
    await player.enter("Cover");
    await player.reload();
    await expect(player.status).toContainText("Now write it");
    expect(await everything(player)).not.toContain("yacht");
    await answer(player, "yacht", "right");
  });
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a list that was never opened is spelt and handed in", async ({
    player,
    page,
    friend,
    server,
  }) => {
    const route = await spellLink(friend, "owl\nfox");
    await giveVoices(page, [BRITISH]);
    await player.open();
    await installed(page);
    await server.stop();
    await player.open(route);
    await practise(player, (word) => word);
    await expect(player.status).toHaveText("All right first time!");
    await player.press("Hand in");
    await page.getByLabel("Name").fill("Ann");
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  });
});

test("the shelf shares a list as either activity, and the teacher's lock replaces the pupil's gallows", async ({
  player,
  page,
  friend,
}) => {
  await player.createLink("Mädchen\nStraße\nHund", "Tiere");
  await player.follow("Lists");
  await player.press("Share");
  await expect(page.getByLabel("Language")).toHaveValue("de");
  await player.press("A lock");
  await friend.open(await player.madeLink());
  await expect(friend.page.locator('.figure path[d="M28 46h44"]')).toHaveCount(1);
  await player.press("Spell it");
  await player.reload();
  await expect(page.getByTestId("list")).toHaveCount(1);
  await player.press("Play");
  await player.follow("Spell it");
  await expect(page.getByLabel("Spelling")).toHaveAttribute("lang", "de");
});
