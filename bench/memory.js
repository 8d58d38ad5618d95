// Whether memory and the DOM grow over 1,000 rounds of each activity, or over 200 route changes.

import { saveWith } from "../tests/browser/support/saves.js";
import { bench, report } from "./support.js";

const LETTERS = [..."eaoirtslnucdphmgbywfkvzxqj"];
const ROW = [..."royg", "Enter"];
const ROUTES = ["daily", "hangman", "mastermind", "stats", "rules", "lists", "settings", ""];

const at = (route) => (player) => player.open(route, saveWith());
const onList = (route, words) => async (player) =>
  player.open((await player.createLink(words)).replace(/^\w+/, route));

/** How each is opened, and a round's moves: keys to press, and in brackets buttons to tap. */
const ACTIVITIES = {
  Decrypt: [at(""), LETTERS],
  Hangman: [at("hangman"), LETTERS],
  Mastermind: [at("mastermind"), ROW],
  "One code fits": [at("logic"), [...ROW, "[Stop]"]],
  "A handed-over word": [at("challenge"), LETTERS],
  "A list as Hangman": [onList("hangman", "tea\neat"), LETTERS],
  "Spell it": [onList("spell", "tea"), ["[t]", "[e]", "[a]", "[Check]"]],
  Teams: [onList("teams", "tea\neat"), LETTERS],
};

/** Runs in the page. */
async function playRounds([rounds, moves]) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const find = (selector) => document.querySelector(selector);
  const button = (name) =>
    [...document.querySelectorAll("main button")].find((it) => it.textContent === name);
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const goOn = () => {
    if (find(".setter")) [..."house"].forEach(press);
    (button("Play again") ?? button("Start again") ?? find("main .go"))?.click();
  };
  for (let round = 0; round < rounds; round++) {
    while (!find("[data-phase=open]:not(.setter)")) {
      find("dialog[open]") ? find("dialog[open] button:last-child").click() : goOn();
      await pause();
    }
    for (let move = 0; find("[data-phase=open]"); move++) {
      const next = moves[move % moves.length];
      if (find("dialog[open]")) find("dialog[open] button:last-child").click();
      else if (next.startsWith("[")) button(next.slice(1, -1))?.click();
      else press(next);
      await (move % moves.length ? Promise.resolve() : pause());
    }
    await pause();
  }
}

/** Runs in the page. */
async function changeRoutes([changes, paths]) {
  for (let change = 0; change < changes; change++) {
    history.pushState(
      null,
      "",
      document.documentElement.dataset.base + paths[change % paths.length],
    );
    dispatchEvent(new PopStateEvent("popstate"));
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector("main:not([inert]) h1"));
  }
}

await bench(async ({ visitor }) => {
  /** Measures after a warm-up, and after `count` more. */
  const compare = async (name, open, exercise, count, steps) => {
    const { context, page, player, devtools, metrics } = await visitor(1);
    // The pause that protects a result would make each of these take ten minutes.
    await page.addInitScript(() => {
      const wait = window.setTimeout;
      window.setTimeout = (callback) => wait(callback);
    });
    const after = async (times) => {
      await page.evaluate(exercise, [times, steps]);
      await page.waitForTimeout(500);
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { Nodes, JSHeapUsedSize } = await metrics();
      const wasm = await page.evaluate(async () => {
        const app = await import(`${document.documentElement.dataset.assets}decrypt.js`);
        return app.initSync().memory.buffer.byteLength;
      });
      return [Nodes, (JSHeapUsedSize / 1e6).toFixed(1), (wasm / 1e6).toFixed(2)];
    };
    await open(player);
    const [first, last] = [await after(80), await after(count)];
    const [nodes, heap, wasm] = first.map((figure, index) => `${figure} → ${last[index]}`);
    report(name, nodes, `nodes; heap ${heap} MB; wasm ${wasm} MB`);
    await context.close();
  };
  // Each spends most of its time waiting for frames, so they run side by side.
  await Promise.all([
    ...Object.entries(ACTIVITIES).map(([name, [open, moves]]) =>
      compare(`${name}, 1,000 rounds`, open, playRounds, 1000, moves),
    ),
    compare("200 route changes", at(""), changeRoutes, 200, ROUTES),
  ]);
});
