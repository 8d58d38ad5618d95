// How quickly /create keeps up with a long list, at full speed and with the CPU slowed four times.

import { noise, openFile } from "../tests/browser/support/lists.js";
import { bench, median, ms, observe, report } from "./support.js";

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const ORDINARY = lines(999, (at) => `${noise(at).slice(0, 8)} - a clue of a few short words`);
const AT_THE_LIMITS = lines(999, (at) => `${noise(at)} - ${"a long clue ".repeat(25)}`);
const TOO_MANY = lines(90_000, (at) => `word ${at}`).slice(0, 1_000_000);

await bench(async ({ visitor }) => {
  const timed = async (name, act) => {
    const start = performance.now();
    await act();
    report(name, ms(performance.now() - start));
  };
  const lists = [
    ["1,000 ordinary entries", ORDINARY],
    ["a list at the limits", AT_THE_LIMITS],
    ["a refused file of 1 MB", TOO_MANY],
  ];
  for (const [slowdown, name, text] of [1, 4].flatMap((by) => lists.map((it) => [by, ...it]))) {
    const { page, player } = await visitor(slowdown);
    await page.addInitScript(observe);
    await player.open("create");
    await timed(`Opening ${name}, at ${slowdown}x`, async () => {
      await openFile(page, Buffer.from(text));
      await player.status.filter({ hasText: "words" }).waitFor();
    });
    await timed("  The next visit", () => player.reload());
    await page.getByLabel("Words").press("Control+End");
    await page.waitForTimeout(500);
    await page.evaluate(() => (window.moves = []));
    await page.keyboard.type("hedgehog", { delay: 200 });
    const moves = await page.evaluate(() => window.moves);
    report("  A key, to its frame", ms(median(moves)), `slowest ${ms(Math.max(...moves))}`);
  }
});
