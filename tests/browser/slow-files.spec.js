// Each file that is loaded on demand: slow, hung, failed, or answered with someone's HTML.

import { hangmanRound, onHouse, saveWith } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const SIGN_IN = { contentType: "text/html", body: "<!doctype html><title>Wi-Fi</title>Sign in" };
const FAULTS = {
  fails: [(route) => route.abort(), "Check your connection"],
  "comes back as HTML": [(route) => route.fulfill(SIGN_IN), "Something else answered"],
  hangs: [() => {}, "took too long"],
};

const FILES = {
  "a page's code": {
    pattern: "**/split_games.wasm",
    ask: async (player) => {
      await player.open();
      await player.page.getByRole("link", { name: "Hangman" }).click();
    },
    retry: "Reload",
    arrived: (player) => player.button("Animals").waitFor(),
  },
  "another language's words": {
    pattern: "**/de/lexicon.txt",
    ask: async (player) => {
      await player.open("rules", saveWith({ settings: { words: "de" } }));
      await player.page.getByRole("link", { name: "Decrypt", exact: true }).first().click();
    },
    retry: "Reload",
    arrived: (player) => player.button("Play").waitFor(),
  },
  "a category": {
    pattern: "**/categories/*",
    ask: async (player) => {
      await player.open("hangman");
      await player.type("zqxjk");
    },
    retry: "Play",
    arrived: async (player) => expect((await player.round("hangman")).moves).toEqual([]),
  },
  "an open round's category": {
    pattern: "**/categories/*",
    ask: (player) =>
      player.open("hangman", saveWith({ hangman: { round: hangmanRound("otter", "E") } })),
    retry: "Try again",
    arrived: (player) => player.button("Hint").waitFor(),
  },
  "a result's code": {
    pattern: "**/split_games.wasm",
    ask: (player) => player.open("", onHouse("HOUSE")),
    retry: "Try again",
    arrived: (player) => player.button("Share").waitFor(),
  },
  "the meanings": {
    pattern: "**/meanings.txt",
    ask: (player) => player.open("", onHouse("HOUSE")),
    retry: "Try again",
    arrived: (player) => expect(player.result).toContainText("HOUSE: "),
  },
  "a codebreaker's table, for a hint": {
    pattern: "**/strategies/*",
    ask: async (player) => {
      await player.open("mastermind", saveWith({ mastermind: { board: "5x8" } }));
      await player.press("Play");
      await player.press("Hint");
    },
    retry: "Try again",
    arrived: async (player) => {
      expect((await player.round("mastermind")).moves).toEqual([]);
      await expect(player.page.getByText(/loading…|could not/i)).toHaveCount(0);
    },
  },
  "a codebreaker's table, for its own round": {
    pattern: "**/strategies/*",
    ask: (player) =>
      player.open(
        "mastermind",
        saveWith({ settings: { maker: true }, mastermind: { maker: [], makerBoard: "4x10u" } }),
      ),
    retry: "Try again",
    arrived: (player) => expect(player.status).toContainText("Guess 1 is ROYG"),
  },
  "the music": {
    pattern: "**/decrypt-music_bg.wasm",
    ask: async (player) => {
      await player.open();
      await player.press("Music");
    },
    retry: "OK",
    arrived: async (player) => {
      const worker = player.page.waitForEvent("worker");
      await player.press("Music");
      await worker;
      await expect(player.page.getByText(/loading…/i)).toHaveCount(0);
      await expect(player.button("Music")).toHaveAttribute("aria-pressed", "true");
    },
  },
};

/** Holds requests back until the function that it returns is called. */
async function hold(context, pattern, then) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(pattern, (route) => held.then(() => then(route)));
  return release;
}

/** Lets a test end the wait for every request so far, in place of waiting 15 seconds. */
const withDeadlinesByHand = (page) =>
  page.addInitScript(() => {
    const deadlines = [];
    AbortSignal.timeout = () => deadlines[deadlines.push(new AbortController()) - 1].signal;
    window.passDeadlines = () => deadlines.forEach((deadline) => deadline.abort());
  });

for (const [file, { pattern, ask, retry, arrived }] of Object.entries(FILES)) {
  test(`when ${file} is slow and then goes wrong, the page says so and a retry works`, async ({
    player,
    page,
    context,
    faults,
  }) => {
    await withDeadlinesByHand(page);
    for (const [fault, [answer, cause]] of Object.entries(FAULTS)) {
      await test.step(fault, async () => {
        const release = await hold(context, pattern, answer);
        await player.open("rules", saveWith());
        await ask(player);
        await expect(page.getByText(/loading…/i)).toBeVisible();
        release();
        if (fault === "hangs") await page.evaluate(() => window.passDeadlines());
        await expect(page.getByText(cause)).toBeVisible();
        await context.unrouteAll();
        await player.press(retry);
        await arrived(player);
      });
    }
    // The splitter's loader logs the address of each file that it gives up on.
    expect(faults.splice(0).filter((fault) => !fault.endsWith(".wasm"))).toEqual([]);
  });
}

test("a category that arrives after another was picked deals nothing", async ({
  player,
  page,
  context,
}) => {
  const release = await hold(context, "**/animals.txt", (route) => route.continue());
  await player.open("hangman");
  await player.press("Play");
  await player.press("Sports");
  const arrival = page.waitForEvent("requestfinished", (file) => file.url().includes("animals"));
  release();
  await arrival;
  await player.press("Play");
  await player.round("hangman");
  expect((await player.save()).hangman.category).toBe("sports");
});
