import { CHALLENGES, codeRound, onHouse, saveWith } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const tally = (player) => player.page.getByTestId("tally");
const rival = (player) => player.page.getByTestId("rival");
const winner = (player) => player.page.getByTestId("winner");
const nameField = (player) => player.page.getByLabel("Your name");

/** Answers the challenge on screen, and plays the round that goes back. Returns that word. */
async function answer(player, word, [misses, replyMisses], expected) {
  await player.type([..."ZQXJ"].filter((it) => !word.toUpperCase().includes(it)).slice(0, misses));
  await player.type(new Set(word));
  await expect(winner(player)).toHaveText(expected.winner);
  await expect(tally(player)).toHaveText(expected.tally);
  await player.enter("Send one back");
  await player.miss(replyMisses, "reply");
  return player.win("reply");
}

test("two players trade three rounds by link, and nothing counts twice @touch", async ({
  player: ann,
  friend: bob,
}) => {
  await Promise.all([ann.addShareSheet(), bob.addShareSheet()]);
  await ann.open("", onHouse("ZQHOUSE", 3));
  await ann.sharedRoute();
  await nameField(ann).fill("<b>Ann</b>");
  const first = await ann.sharedRoute();

  await bob.open(first);
  await expect(rival(bob)).toHaveText("<b>Ann</b> won with 2 misses. Beat that!");
  await bob.expectWord("_____");
  expect(await bob.page.locator("main").innerText()).not.toMatch(/house/i);
  const second = await answer(bob, "house", [1, 3], {
    winner: "You win this round!",
    tally: "1 – 0",
  });
  await nameField(bob).fill("Bob");
  const back = await bob.sharedRoute();

  await bob.open("rules");
  await bob.open(first);
  await expect(tally(bob)).toHaveText("1 – 0");
  expect(await bob.sharedRoute()).toBe(back);

  await ann.open(back);
  await expect(tally(ann)).toHaveText("0 – 1");
  await expect(rival(ann)).toContainText("Bob won with 3 misses");
  const third = await answer(ann, second, [0, 1], {
    winner: "You win this round!",
    tally: "1 – 1",
  });

  await bob.open(await ann.sharedRoute());
  await answer(bob, third, [2, 0], { winner: "<b>Ann</b> wins this round.", tally: "1 – 2" });
  await bob.reload();
  await expect(tally(bob)).toHaveText("1 – 2");
  expect(await bob.sharedLine()).toContain("Round 4: me 1, you 2.");
  expect((await bob.save()).decrypt).toBeUndefined();
  expect((await ann.save()).decrypt.streak.current).toBe(3);
});

test("afterwards both paths stand side by side", async ({ player, page }) => {
  await player.open(CHALLENGES.word);
  await expect(player.button("Hint")).toHaveText("Hint ranks low");
  await player.type("ahouse");
  await expect(page.getByTestId("own-path")).toHaveText("You 1 missAHOUSE");
  await expect(rival(player)).toHaveText("Zoë 🙂 1 miss, with hintsEZHOUS");
  const [own, other] = await Promise.all(
    [page.getByTestId("own-path"), rival(player)].map((path) => path.boundingBox()),
  );
  expect([own.y, own.x + own.width < other.x]).toEqual([other.y, true]);
});

test("a code is shared with its rows, compared and sent back", async ({ player, friend }) => {
  await player.addShareSheet();
  const round = codeRound("ROYG", ["RGRB", "ROYG"]);
  await player.open("mastermind", saveWith({ mastermind: { round } }));
  const link = await player.sharedRoute();
  await friend.open(link);
  await expect(rival(friend)).toHaveText("Your friend cracked it in 2 rows. Beat that!");
  await expect(friend.rows).toHaveCount(0);
  for (const guess of ["BBBB", "ROYG"]) await friend.guessCode(guess);
  await expect(winner(friend)).toHaveText("This round is a draw.");
  await expect(rival(friend).getByRole("listitem")).toHaveText([/^RGRB/, /^ROYG/]);
  await friend.enter("Send one back");
  await expect(friend.attempts).toHaveText("10");

  await player.open(link);
  await expect(winner(player)).toContainText("your own link");
});

test("two players take three turns on one phone, and no secret leaves a trace @touch", async ({
  player,
  page,
}) => {
  const set = async (secret) => {
    await player.button("Hand over").waitFor();
    await player.type(secret);
    await expect(player.status).toContainText("Hand over the device");
    const seen = await page.evaluate(() =>
      JSON.stringify([
        document.querySelector(".stage").outerHTML,
        [...document.querySelectorAll("input, textarea")].map((field) => field.value),
        { ...localStorage, ...sessionStorage },
        location.href,
      ]),
    );
    expect(seen.toLowerCase()).not.toContain(secret);
    await expect(page.locator(".stage").locator(".tile, .peg")).toHaveText(
      [...secret].map(() => /^•?$/),
    );
    await player.enter("Hand over");
    await player.button("Stop").waitFor();
  };
  await player.open();
  await player.follow("Set a word");
  await set("jolly");
  await expect(winner(player)).toHaveText("Player 2, crack player 1's secret.");
  await player.type("jo");
  await player.reload();
  await player.type("ly");
  await expect(tally(player)).toHaveText("0 – 1");
  await player.enter("Next turn");

  await expect(player.status).toContainText("Player 2, your turn to set");
  await player.press("Code");
  await set("vvgb");
  await player.guessCode("vvgb");
  await expect(winner(player)).toHaveText("The point goes to player 1.");
  await player.enter("Next turn");

  await player.press("Word");
  await set("house");
  await player.type("abcdfgij");
  await player.expectOutcome("lost");
  await player.reload();
  await expect(tally(player)).toHaveText("2 – 1");
  await player.enter("Next turn");
  await player.press("End match");
  await player.touch(page.getByRole("dialog").getByRole("button", { name: "End match" }));
  await expect(tally(player)).toHaveCount(0);
});

test("a word is checked, corrected and sent as a link", async ({ player, page, friend }) => {
  await player.addShareSheet();
  await player.open("challenge");
  await player.type("hou");
  await player.enter("Hand over");
  await expect(player.status).toContainText("five letters");
  await player.type("zex");
  await player.press("Show");
  await expect(page.getByTestId("tile")).toHaveCount(0);
  await expect(page.getByRole("img", { name: "HOUZE" })).toBeVisible();
  for (const key of ["Backspace", "Backspace", "z", "e"]) await page.keyboard.press(key);
  await expect(player.status).toContainText("not one of the game's words");
  for (const key of ["Backspace", "Backspace", "s", "e"]) await page.keyboard.press(key);
  await nameField(player).pressSequentially("Sam with a name that runs on");
  await friend.open(await player.sharedRoute());
  await expect(rival(friend)).toContainText("Sam with a name that set you a word.");
  await friend.type("house");
  await expect(tally(friend)).toHaveText("1 – 0");
});
