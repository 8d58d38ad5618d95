// A monkey is set down on one screen after another, with a second tab open.
// DECRYPT_MONKEY_ACTIONS and DECRYPT_MONKEY_SEED set the length and the seed, for a long run.

import { CHALLENGES, CLASSROOM, LINKS } from "./support/saves.js";
import { SCREENS } from "./support/screens.js";
import { ROUTES } from "./support/sites.js";
import { expect, test } from "./support/test.js";

const ACTIONS = Number(process.env.DECRYPT_MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.DECRYPT_MONKEY_SEED ?? 1);
const ACTIONS_PER_SCREEN = 200;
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
const ADDRESSES = [
  ...ROUTES,
  "daily#2026-12-01",
  ...[LINKS, CHALLENGES, CLASSROOM].flatMap(Object.values),
];
const ON_DEMAND = /(split_|chunk_|lexicon|schedule|\/words\/|\/categories\/|\/strategies\/)/;

/** A seeded source of whole numbers below a bound. It stands alone, so that the page can run it too. */
function generator(state) {
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Runs in the page: brings one of the controls into view, and says where it is. */
function findControl(choice) {
  const scope =
    document.querySelector("dialog[open]") ?? document.querySelector(choice % 8 ? "main" : "body");
  const controls = [
    ...scope.querySelectorAll("button, summary, input, textarea, a:not(main nav a)"),
  ].filter((control) => control.checkVisibility());
  const control = controls[(choice >> 3) % controls.length] ?? scope;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page. It stops short of the icon that `Player.open` begins on. */
function goBack() {
  const last = navigation.entries()[navigation.currentEntry.index - 1];
  if (last && !last.url.endsWith(".svg")) history.back();
}

/** Each move as often as it should be made. */
function movesOf(tabs, network, below) {
  const pick = (items) => items[below(items.length)];
  const tap = async ({ page }) => {
    const place = await page.evaluate(findControl, below(2 ** 20));
    await page.mouse.click(...place);
    return place;
  };
  const tapTwice = async (tab) => {
    const place = await tap(tab);
    await tab.page.waitForTimeout(60 + below(240));
    await tab.page.mouse.click(...place);
  };
  const moves = [
    [({ page }) => page.keyboard.press(pick(KEYS)), 110],
    [tap, 64],
    [tapTwice, 10],
    [({ page }) => page.evaluate(goBack), 3],
    [({ page, url }) => page.goto(url + pick(ADDRESSES)), 2],
    [({ page }) => page.reload(), 2],
    [() => tabs.reverse()[0].page.bringToFront(), 4],
    [() => (network.delay = pick([0, 0, 400, 1500])), 5],
  ];
  return moves.flatMap(([move, weight]) => Array(weight).fill(move));
}

const draw = generator(SEED);
const shuffled = Object.keys(SCREENS)
  .map((name) => [draw(2 ** 30), name])
  .sort(([one], [other]) => one - other);

for (let outing = 0; outing < ACTIONS / ACTIONS_PER_SCREEN; outing++) {
  const [[, screen], seed] = [shuffled[outing % shuffled.length], draw(2 ** 30)];

  test(`monkey ${outing + 1}, from ${screen}, causes no error and leaves a save that loads`, async ({
    player,
    context,
  }) => {
    await context.addInitScript(`{
      const below = (${generator})(${seed});
      crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = below(256))), bytes);
      // It stays on this site, and opens no file chooser or print dialog.
      window.print = () => {};
      addEventListener("click", (event) => event.target.closest("a[href^=https], a[href^=mailto], [type=file]") && event.preventDefault());
    }`);
    await SCREENS[screen](player);
    const keptAside = () =>
      player.page.evaluate(() =>
        Object.keys(localStorage)
          .join()
          .match(/unreadable/g),
      );
    const [before, network] = [await keptAside(), { delay: 0 }];
    const tabs = [player, await player.newTab(player.page.url().slice(player.url.length))];
    await player.page.bringToFront();
    await context.route(ON_DEMAND, (route) =>
      setTimeout(() => route.continue().catch(() => {}), network.delay),
    );

    const below = generator(seed);
    const moves = movesOf(tabs, network, below);
    for (let action = 0; action < ACTIONS_PER_SCREEN; action++) {
      const [tab] = tabs;
      try {
        await moves[below(moves.length)](tab);
        await tab.page.locator("main").first().waitFor();
      } catch (error) {
        // Back may load another document under the next action.
        if (!/navigat|ERR_ABORTED|not attached to an active page/i.test(error.message)) throw error;
      }
    }

    network.delay = 0;
    await Promise.all(tabs.map(({ page }) => page.goto("about:blank")));
    await player.open("stats");
    await expect(player.page.getByRole("alert")).toHaveCount(0);
    expect(await keptAside()).toEqual(before);
  });
}
