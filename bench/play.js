// How quickly a move shows, with the CPU slowed four times, and what an idle board costs.

import { codeRound, onHouse, saveWith, wordRound } from "../tests/browser/support/saves.js";
import { bench, median, ms, report } from "./support.js";

const RUNS = 5;

/** Runs in the page: from each key or click to the end of its script, and to its frame. */
function observe() {
  window.moves = [];
  for (const name of ["keydown", "click"]) {
    addEventListener(
      name,
      ({ timeStamp }) => {
        requestAnimationFrame(() =>
          setTimeout(() => window.moves.push(performance.now() - timeStamp)),
        );
      },
      true,
    );
  }
}

/** The save after 100,000 rounds, ten years of dailies among them. */
function veteranSave() {
  const tally = { played: 32_117, wins: Array(5).fill(6000) };
  const levels = { Easy: { tally }, Medium: { tally }, Hard: { tally } };
  return saveWith({
    decrypt: { levels, round: wordRound("house") },
    daily: { results: [[17_000, "2".repeat(3650)]] },
  });
}

await bench(async ({ visitor }) => {
  const { page, player, metrics } = await visitor(4);
  await page.addInitScript(observe);
  const timed = async (route, save, steps) => {
    await player.open(route, save);
    await page.waitForTimeout(500);
    for (const step of steps) {
      await (step.length > 1 && step !== "Enter" ? player.press(step) : page.keyboard.press(step));
      await page.waitForTimeout(200);
    }
    return page.evaluate(() => window.moves);
  };
  const typical = async (route, save, steps, pick) => {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(pick(await timed(route, save, steps)));
    return median(runs);
  };
  const slowest = (moves) => Math.max(...moves);
  const round = [..."eatorsnuh"];

  report(
    "Key to next frame, slowest of a round",
    ms(await typical("", onHouse(), round, slowest)),
    "target 50 ms",
  );
  report("  the key that deals a round", ms(await typical("", saveWith(), ["e"], slowest)));
  report("  a middling key, on a new save", ms(await typical("", onHouse(), round, median)));
  report(
    "  a middling key, after 100,000 rounds",
    ms(await typical("", veteranSave(), round, median)),
  );

  // Minimax is slowest where most codes are left: after one guess of each pattern, with its commonest clue.
  const hints = [];
  for (const [guess, code] of [
    ["RRRR", "OYGB"],
    ["RRRR", "ROYG"],
    ["RRRO", "RYGB"],
    ["RROO", "YGBV"],
    ["ROYG", "ORBV"],
  ]) {
    hints.push(
      await typical(
        "mastermind",
        saveWith({ mastermind: { round: codeRound(code, [guess]) } }),
        ["Hint"],
        slowest,
      ),
    );
  }
  report("Codebreaker, slowest minimax reply to frame", ms(slowest(hints)), "target 50 ms");
  const scoring = saveWith({ settings: { maker: true }, mastermind: { maker: [] } });
  report(
    "Codebreaker, slowest table reply to frame",
    ms(
      await typical(
        "mastermind",
        scoring,
        ["0", "1", "Enter", "0", "1", "Enter", "0", "1", "Enter"],
        slowest,
      ),
    ),
    "target 50 ms",
  );
  report("Music button to next frame", ms(await typical("", saveWith(), ["Music"], slowest)));

  await player.open("", saveWith());
  await page.waitForTimeout(1500);
  const before = await metrics();
  await page.waitForTimeout(3000);
  const after = await metrics();
  report(
    "Idle board, script in 3 s",
    ms((after.ScriptDuration - before.ScriptDuration) * 1000),
    `${after.LayoutCount - before.LayoutCount} layouts`,
  );
});
