import jsQR from "jsqr";
import { PNG } from "pngjs";

import { BRITISH, giveVoices, handIn, practise, spellLink } from "./support/classroom.js";
import { fillStorage } from "./support/lists.js";
import { CLASSROOM } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const PUPILS =
  `Ada Ben Chloé Dev Eli Fay Gus Hana Ivo Jo Kit Lena Mo Nia Omar Pia Quin Raj Sam Sam Tess Uma
  Vic Wen Xavi Yara Zoë =1+1`.split(/\s+/);
const WORDS = ["owl", "because", "fox", "friend"];
const paste = ({ page }, text) => page.getByLabel("Paste").fill(text);
const headings = ({ page }) => page.locator("thead th");

/** Leaves a pupil at the end of the list on a device of their own, having missed words so often. */
async function finishedWith(pupil, route, save, device, misses) {
  const spelling = [{ ...save.spelling[0], misses }];
  await pupil.open(route, JSON.stringify({ ...save, settings: { device }, spelling }));
}

test("a class of 28 goes from the teacher's paste to the table and a follow-up list", async ({
  player: teacher,
  page,
  friend: pupil,
}) => {
  const route = await spellLink(
    teacher,
    WORDS.map((it) => `${it} - clue of ${it}`).join("\n"),
    "Week 3",
  );
  await giveVoices(pupil.page, [BRITISH]);
  await pupil.open(route);
  const slips = new Set(["friend"]);
  await practise(pupil, (word) => (slips.delete(word) ? "frend" : word));
  const [save, links] = [await pupil.save(), [await handIn(pupil, PUPILS[0])]];
  const { data, width, height } = PNG.sync.read(await pupil.page.locator(".qr").screenshot());
  expect(jsQR(data, width, height).data).toBe(links[0]);
  await pupil.press("Back");
  await pupil.press("Play again");
  await pupil.press("Start again");
  await practise(pupil, (word) => word);
  const secondAttempt = await handIn(pupil, "ada");
  for (const [index, name] of PUPILS.entries()) {
    if (index === 0) continue;
    await finishedWith(pupil, route, save, 70_000 + index, [
      0,
      2 * (index % 2),
      Number(index === 5),
      1,
    ]);
    links.push(await handIn(pupil, name));
  }

  await teacher.open(links[3].slice(teacher.url.length));
  await expect(teacher.status).toHaveText("1 result added.");
  const mail = (link) =>
    `From: a parent\nHello (#1 fan),\n> ${link.replace(/.{60}/, "$&\n> ")}\nThanks\n`;
  await paste(teacher, [secondAttempt, ...links, links[0].slice(0, -9)].map(mail).join("\n"));
  await expect(teacher.status).toHaveText(
    /^28 results added\. 1 was here already.*1 link was cut off/,
  );
  await teacher.reload();
  await expect(headings(teacher)).toHaveText(["Pupil", "Right", "friend", "because", "fox", "owl"]);
  await expect(page.locator("tfoot td")).toHaveText(["28", "14", "1", "0"]);
  const names = await page.locator("tbody th").allTextContents();
  expect(names).toHaveLength(29);
  expect(names).toEqual(expect.arrayContaining(["Ada, attempt 2", "Sam (1)", "Sam (2)", "=1+1"]));
  await expect(page.locator("main")).toContainText(/Sam came from more than one.*can be forged/);
  await page.screenshot({ path: "target/screens/homework-class.png", fullPage: true });
  expect(String(await teacher.download("Download CSV"))).toContain(`"'=1+1",1,2,4,1,2,0,0\r\n`);

  await teacher.press("New list of the 2 hardest");
  await expect(page.getByLabel("Words")).toHaveValue(/^friend - clue of friend\nbecause - /);
  await teacher.press("Save");
  await pupil.open(await teacher.madeLink());
  await expect(pupil.page.getByTestId("place")).toHaveText("0/2");
});

test("Hangman is handed in, and outlasts an edit, an export and the list itself @touch", async ({
  player,
  page,
  friend,
}) => {
  await friend.open(await player.createLink("tea", "Drinks"));
  await friend.type("tea");
  const link = await handIn(friend, "Bo");
  await player.editList("tea\nmilk");
  await player.follow("Lists");
  await player.follow("Homework");
  await paste(player, "nothing here");
  await expect(player.status).toContainText("no hand-in link");
  await paste(player, link);
  await expect(page.locator("tbody tr")).toHaveText("Bo *1/1✓");
  await expect(page.getByText("other words than the list has now")).toBeVisible();

  await player.follow("Lists");
  await player.press("Delete");
  await player.follow("Statistics");
  const buffer = await player.download("Export");
  await friend.follow("Statistics");
  await friend.importFile(buffer);
  await friend.press("Replace");
  await friend.open("homework");
  await expect(headings(friend)).toHaveText(["Pupil", "Right", "tea"]);
});

test("a hand-in brings its words, a released one gets them from its link, and is deleted alone", async ({
  player,
  page,
  friend,
}) => {
  await friend.open(await friend.createLink("tea", "Drinks"));
  await friend.type("tea");
  await player.open((await handIn(friend, "Bo")).slice(player.url.length));
  await expect(headings(player).last()).toHaveText("tea");
  await player.open(CLASSROOM.result);
  await expect(headings(player).last()).toHaveText("Word 1");
  await expect(page.getByText("not on this device")).toBeVisible();
  await paste(player, player.url + CLASSROOM.spell);
  await expect(headings(player).last()).toHaveText("owl");
  await player.press("Delete");
  await player.touch(page.getByRole("dialog").getByText("Delete", { exact: true }));
  await player.reload();
  await expect(page.locator("h2")).toHaveText("Drinks (Hangman)");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Zoë");
});

test("a mistyped name is removed alone", async ({ player, page, friend }) => {
  await friend.open(await player.createLink("tea", "Drinks"));
  await friend.type("tea");
  const mistyped = await handIn(friend, "Smaira");
  await friend.press("Back");
  const corrected = await handIn(friend, "Samira");
  await player.open("homework");
  await paste(player, `${mistyped}\n${corrected}`);
  await player.press("Remove the result of Smaira");
  await player.touch(page.getByRole("dialog").getByText("Delete", { exact: true }));
  await player.reload();
  await expect(page.locator("tbody th")).toHaveText(["Samira"]);
});

test("a pupil is asked for a name, and told that opening their own link sends nothing", async ({
  player,
  page,
}) => {
  await player.open(await player.createLink("tea"));
  await player.type("tea");
  await player.press("Hand in");
  await expect(page.getByText("Type your name to get your link.")).toBeVisible();
  await player.press("Back");
  await player.open((await handIn(player, "Bo")).slice(player.url.length));
  await expect(player.status).toContainText("send the link to your teacher");
});

test("Back and Close return to the last page, even after a reload, and never leave the site", async ({
  player,
  page,
}) => {
  await player.open(await player.createLink("tea"));
  await player.type("tea");
  const result = page.url();
  await handIn(player, "Bo");
  const handInRoute = page.url().slice(player.url.length);
  await player.reload();
  await player.press("Back");
  await expect(page).toHaveURL(result);

  const projectorRoute = `lists${new URL(result).hash}`;
  for (const [route, button] of [
    [handInRoute, "Back"],
    [projectorRoute, "Close"],
  ]) {
    await page.goto("data:text/html,Another site");
    await player.open(route);
    await player.press(button);
    await expect(page).toHaveURL(`${player.url}lists`);
  }
});

/** Has one pupil finish a list, and gives the links that so many names make of that. */
async function handedInBy(pupil, route, count) {
  await pupil.open(route);
  await pupil.type("tea");
  await pupil.press("Hand in");
  const links = [];
  for (const name of PUPILS.slice(0, count)) {
    await pupil.page.getByLabel("Name").fill(name);
    links.push(await pupil.madeLink());
  }
  return links;
}

test("eight hand-ins that are opened at once are eight rows in every tab", async ({
  player,
  friend,
}) => {
  const links = await handedInBy(friend, await player.createLink("tea", "Drinks"), 8);
  const tabs = await Promise.all(links.map((link) => player.newTab(link)));
  for (const tab of tabs) await expect(tab.status).toHaveText("1 result added.");
  await player.open("homework");
  for (const { page } of [player, ...tabs]) await expect(page.locator("tbody tr")).toHaveCount(8);
});

test("a pasted hand-in shows its own table", async ({ player, page, friend }) => {
  const links = [];
  for (const title of ["Drinks", "Leaves"]) {
    links.push(...(await handedInBy(friend, await player.createLink("tea", title), 1)));
  }
  await player.open(links[1]);
  await paste(player, player.url + links[0]);
  await expect(page.locator("#results")).toContainText("Drinks");
});

test("with storage full, no row is shown that is not stored", async ({ player, page, friend }) => {
  const links = await handedInBy(friend, await player.createLink("tea", "Drinks"), 3);
  await player.open(links[0]);
  await fillStorage(player, 150);
  await paste(player, links.map((link) => player.url + link).join("\n"));
  await expect(player.status).toContainText("were not kept");
  await expect(page.locator("tbody th")).toHaveText(["Ada"]);
  await expect(page.getByLabel("Paste")).toHaveValue(/homework#/);
});

test("the address of a pupil's form is added, or the teacher is told why not", async ({
  player,
  page,
  friend,
}) => {
  await friend.open(await player.createLink("tea", "Drinks"));
  await friend.type("tea");
  await friend.press("Hand in");
  await friend.page.getByLabel("Name").waitFor();
  await page.goto(friend.page.url());
  await expect(player.status).toContainText("has no name, and was not added");
  await friend.page.getByLabel("Name").fill("Bo");
  await friend.madeLink();
  await page.goto(friend.page.url());
  await expect(page.locator("tbody th")).toHaveText(["Bo"]);
});

test("a finished list can be handed in whatever is played next @touch", async ({
  player,
  page,
  friend,
}) => {
  const route = await friend.createLink("tea", "Drinks");
  await player.open(route);
  await player.type("tea");
  await player.enter("Play again");
  await expect(page.getByTestId("summary")).toHaveCount(0);
  await player.type("t");
  await player.press("Hand in");
  await expect(page.getByText("1 of 1 word right first time.")).toBeVisible();
  await player.press("Back");
  await player.type("zqxjk");

  // As 24 other links would leave it.
  await player.open(route, JSON.stringify({ ...(await player.save()), links: [] }));
  const second = await handIn(player, "Bo");
  await page.getByLabel("Which go").selectOption({ label: "Go 1, Hangman: 1 of 1" });
  await friend.open("homework");
  await paste(friend, `${second}\n${player.url}${await player.madeLink()}`);
  await expect(friend.page.locator("tbody tr")).toHaveText(["Bo1/1✓", "Bo, attempt 20/11"]);
});

test("a teacher with results is reminded to export once, and again when that export is old", async ({
  player,
  page,
}) => {
  const reminder = page.getByText("To keep these results safe");
  const visitAfter = async (days, count) => {
    await page.clock.setFixedTime(Date.UTC(2027, 2, 1 + days));
    await player.open("homework");
    await expect(reminder).toHaveCount(count);
  };
  await visitAfter(0, 0);
  await player.open(CLASSROOM.result);
  await expect(reminder).toBeVisible();
  await visitAfter(1, 0);
  await player.follow("Statistics");
  await player.download("Export");
  for (const [days, count] of [
    [10, 0],
    [20, 1],
    [21, 0],
  ])
    await visitAfter(days, count);
});
