// Whether memory and the DOM grow over 1,000 rounds of each game and 200 route changes.

import { bench, report } from "./support.js";

const LETTERS = [..."eaoirtslnucdphmgbywfkvzxqj"];
const GAMES = [
  ["Decrypt", LETTERS],
  ["Hangman", LETTERS],
  [
    "Mastermind",
    Array(10)
      .fill([..."royg", "Enter"])
      .flat(),
  ],
];

/** Runs in the page. */
async function exercise({ rounds = 0, keys = [], routes = 0 }) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const until = async (selector) => {
    while (!document.querySelector(selector)) await pause();
  };
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  for (let round = 0; round < rounds; round++) {
    press("Enter");
    await until("[data-phase=open]");
    for (const key of keys) {
      press(key);
      await Promise.resolve();
    }
    await until("[data-phase=over] .go[aria-disabled=false]");
  }
  const paths = [
    "daily",
    "hangman",
    "mastermind",
    "stats",
    "rules",
    "contact",
    "hangman",
    "rules",
    "stats",
    "",
  ];
  for (let change = 0; change < routes; change++) {
    const href = document.documentElement.dataset.base + paths[change % paths.length];
    document.querySelector(`a[href="${href}"]`).click();
    await pause();
    await until("main:not([inert]) h1");
  }
}

await bench(async ({ visitor }) => {
  const { page, player, devtools, metrics } = await visitor(1);
  // The pause that protects a result would make this take ten minutes.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (callback) => wait(callback);
  });
  await player.open();
  const measure = async (name) => {
    await page.locator(".logo").click();
    await player.press("Medium");
    await page.waitForTimeout(1000);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { Nodes, JSEventListeners, JSHeapUsedSize } = await metrics();
    const wasm = await page.evaluate(
      async () =>
        (await import(`${document.documentElement.dataset.assets}decrypt.js`)).initSync().memory
          .buffer.byteLength,
    );
    report(
      name,
      `${Nodes} nodes`,
      `${JSEventListeners} listeners, heap ${(JSHeapUsedSize / 1e6).toFixed(1)} MB, wasm ${(wasm / 1e6).toFixed(2)} MB`,
    );
  };
  const play = async ([game, keys], rounds) => {
    await page.getByRole("link", { name: game, exact: true }).last().click();
    await page.getByRole("heading", { name: game }).waitFor();
    await page.evaluate(exercise, { rounds, keys });
  };
  for (const game of GAMES) await play(game, 50);
  await page.evaluate(exercise, { routes: 20 });
  await measure("After a warm-up");
  for (const game of GAMES) {
    await play(game, 1000);
    await measure(`After 1,000 more rounds of ${game[0]}`);
  }
  await page.evaluate(exercise, { routes: 200 });
  await measure("After 200 more route changes");
});
