// DECRYPT_MONKEY_ACTIONS and DECRYPT_MONKEY_SEED set the length and the seed, for a long run.

import { CHALLENGES, CLASSROOM, LINKS, SAVE_KEY } from "./support/saves.js";
import { ROUTES } from "./support/sites.js";
import { expect, test } from "./support/test.js";

const ACTIONS = Number(process.env.DECRYPT_MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.DECRYPT_MONKEY_SEED ?? 1);
const KEYS = [
  ..."abcdefghijklmnopqrstuvwxyzroygbv0123?",
  ...Array(10).fill("Enter"),
  "Backspace",
  "ArrowLeft",
  "ArrowRight",
  "Escape",
  "Tab",
  "Space",
];

/** A seeded source of whole numbers below a bound. It stands alone, so that the page can run it too. */
function generator(state) {
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

test("a monkey causes no panic or error, and leaves a save that loads", async ({
  player,
  context,
}) => {
  test.setTimeout(120_000 + ACTIONS * 300);
  const below = generator(SEED);
  const pick = (items) => items[below(items.length)];
  await context.addInitScript(`{
    const below = (${generator})(${SEED});
    crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = below(256))), bytes);
    // It stays on this site, and opens no file chooser or print dialog.
    window.print = () => {};
    addEventListener("click", (event) => event.target.closest("a[href^=https], a[href^=mailto], [type=file]") && event.preventDefault());
  }`);
  await player.open();
  const tabs = [player, await player.newTab()];

  const tap = ({ page }) =>
    page.evaluate(
      (choice) => {
        const scope =
          document.querySelector("dialog[open]") ??
          document.querySelector(choice % 8 ? "main" : "body");
        const controls = scope.querySelectorAll(
          "button, summary, input, textarea, a:not(main nav a)",
        );
        const control = controls[(choice >> 3) % controls.length];
        control?.focus();
        control?.click();
      },
      below(2 ** 20),
    );
  const back = ({ page }) => page.evaluate(() => navigation.canGoBack && history.back());
  const visit = (tab) =>
    tab.page.goto(
      tab.url +
        pick([
          ...ROUTES,
          "",
          "mastermind",
          "hangman",
          "daily#2026-12-01",
          ...Object.values(LINKS),
          ...Object.values(CHALLENGES),
          ...Object.values(CLASSROOM),
        ]),
    );
  const type = ({ page }) => page.keyboard.press(pick(KEYS));
  const moves = [
    [type, 55],
    [tap, 38],
    [back, 2],
    [visit, 3],
    [(tab) => tab.page.reload(), 1],
    [() => tabs.reverse(), 3],
  ];
  const weighted = moves.flatMap(([move, weight]) => Array(weight).fill(move));

  for (let action = 0; action < ACTIONS; action++) {
    const [tab] = tabs;
    try {
      await pick(weighted)(tab);
      await tab.page.locator("main h1").waitFor();
    } catch (error) {
      // Back may load another document under the next action.
      if (!/navigat|ERR_ABORTED|not attached to an active page/i.test(error.message)) throw error;
    }
  }

  const fresh = await player.newTab();
  await expect(fresh.page.getByRole("alert")).toHaveCount(0);
  expect(await fresh.stored(`${SAVE_KEY}.unreadable-1`)).toBeNull();
  expect(await fresh.save()).toMatchObject({ version: 2 });
});
