import { codeRound, saveWith, streak } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const onRoyg = (moves = [], more = {}) =>
  saveWith({ mastermind: { round: codeRound("ROYG", moves), streak: streak(2) }, ...more });
const asMaker = saveWith({ settings: { maker: true } });

function clueOf(guess, code) {
  const count = (pegs, colour) => pegs.split(colour).length - 1;
  const black = [...guess].filter((peg, place) => peg === code[place]).length;
  return [
    black,
    [..."ROYGBV"].reduce(
      (sum, colour) => sum + Math.min(count(guess, colour), count(code, colour)),
      -black,
    ),
  ];
}

async function score(player, [black, white]) {
  if (player.hasTouch) {
    await player.press(`${black} black`);
    await player.press(`${white} white`);
  } else {
    await player.type(`${black}${white}`);
  }
  await player.enter("Score");
}

/** Scores each guess truthfully until the computer stops asking. */
async function scoreAgainst(player, code) {
  for (let asked; (asked = (await player.status.textContent()).match(/Guess \d is (\w+)/));) {
    await score(player, clueOf(asked[1], code));
    await expect(player.rows.last()).toHaveAttribute("data-code", asked[1]);
  }
}

test("the player breaks a dealt code on the longer board, across a reload @touch", async ({
  player,
}) => {
  await player.open("mastermind");
  await player.press("12 rows");
  await player.enter("Play");
  const { code } = await player.round("mastermind");
  const wrong = code === "RROO" ? "OORR" : "RROO";
  await player.guessCode(wrong);
  await player.reload();
  const [black, white] = clueOf(wrong, code);
  await expect(player.rows).toHaveAttribute("data-white", `${white}`);
  await expect(player.rows).toContainText(`${black} in place, ${white} misplaced`);
  await expect(player.attempts).toHaveText("11");
  await player.guessCode(code);
  await player.expectOutcome("won");
  await expect(player.score).toHaveText("1");
});

test("an incomplete row costs nothing, and any peg can be changed @touch", async ({ player }) => {
  await player.open("mastermind", onRoyg());
  await player.guessCode("RVY");
  await expect(player.status).toContainText("4 pegs, not 3");
  await player.type("B");
  await player.press("Backspace");
  await player.type("G");
  await player.press("Peg 2");
  await player.guessCode("O");
  await expect(player.rows).toHaveAttribute("data-code", "ROYG");
  await expect(player.result).toContainText("Cracked in 1 row!");
});

test("pegs are typed in either case or by number, with Backspace and the arrows", async ({
  player,
}) => {
  await player.open("mastermind");
  await player.type([
    "r",
    "x",
    "O",
    "3",
    "6",
    "Backspace",
    "4",
    "ArrowLeft",
    "ArrowLeft",
    "b",
    "Enter",
  ]);
  await expect(player.rows).toHaveAttribute("data-code", "ROBG");
});

test("the last row loses and shows the code, and Stop asks first", async ({ player }) => {
  await player.open("mastermind", onRoyg(Array(9).fill("RRRR")));
  await player.press("Stop");
  await player.press("Cancel");
  await player.ready();
  await player.guessCode("RRRR");
  await expect(player.result).toContainText(
    "Out of rows. The code was ROYG. Your streak of 2 has ended.",
  );
});

test("the aid warns before a guess is spent", async ({ player }) => {
  await player.open("mastermind", onRoyg(["BBBB"], { settings: { aid: true } }));
  await player.guessCode("BRRR");
  await expect(player.status).toContainText("Row 1's clue rules this out");
  await expect(player.rows).toHaveCount(1);
  await player.enter("Guess");
  await expect(player.rows).toHaveCount(2);
});

test("the computer breaks an entered code while the player watches @touch", async ({ player }) => {
  await player.open("mastermind");
  await player.press("Computer breaks");
  await player.type("VBGY");
  await player.enter("Watch");
  await expect(player.rows.first()).toContainText("1,296 codes possible");
  await expect(player.rows.last()).toHaveAttribute("data-code", "VBGY");
  expect(await player.rows.count()).toBeLessThanOrEqual(5);
  await player.enter("Play again");
  await expect(player.rows).toHaveCount(0);
});

test("the computer breaks a code that is kept in the head, refusing an impossible clue @touch", async ({
  player,
}) => {
  await player.open("mastermind", asMaker);
  await player.enter("Keep it in my head");
  await score(player, [3, 1]);
  await expect(player.status).toContainText("No code gives that");
  await player.reload();
  await scoreAgainst(player, "BBOV");
  await expect(player.status).toContainText("Your code is BBOV");
});

test("conflicting clues are reported, the slip is named, and undo goes back @touch", async ({
  player,
}) => {
  await player.open("mastermind", asMaker);
  await player.enter("Keep it in my head");
  await score(player, [2, 0]);
  await scoreAgainst(player, "VBGY");
  await expect(player.status).toContainText("These clues conflict");
  await player.type("VBGY");
  await player.enter("Check");
  await expect(player.status).toContainText("row 1 should be 1 black, 0 white");
  for (let rows = await player.rows.count(); rows > 0; rows--) await player.press("Undo");
  await scoreAgainst(player, "VBGY");
  await expect(player.status).toContainText("Your code is VBGY");
});

test("after a hint by keyboard, Enter plays the typed row", async ({ player, page }) => {
  await player.open("mastermind", onRoyg());
  await player.button("Hint").press("Enter");
  await player.type("ygbv");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("row")).toHaveAttribute("data-code", "YGBV");
});

test("the line follows the clue being entered, and four black can be undone", async ({
  player,
}) => {
  await player.open("mastermind", asMaker);
  await player.enter("Keep it in my head");
  await player.type("21");
  await expect(player.status).toContainText("2 black, 1 white");
  await player.press("0 white");
  await expect(player.status).toContainText("2 black, 0 white");
  await player.type(["Backspace"]);
  await expect(player.status).toContainText("Guess 1 is RROY");
  await score(player, [4, 0]);
  await expect(player.status).toContainText("Your code is RROY");
  await player.press("Undo");
  await expect(player.status).toContainText("Guess 1 is RROY");
});
