// What every benchmark needs: the served site, a slowed browser, and a line of output.

import { chromium } from "@playwright/test";

import { Player } from "../tests/browser/support/player.js";
import { LAUNCH_OPTIONS, folderOf, serve } from "../tests/browser/support/sites.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const report = (name, value, remark = "") =>
  console.log(`${name.padEnd(48)}${String(value).padStart(10)}  ${remark}`);

/** Runs in the page: from each key or click to the end of its frame. */
export function observe() {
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

/** Runs a benchmark. `visitor` gives it a fresh profile, with the CPU slowed so many times. */
export async function bench(run) {
  const server = await serve(folderOf("configured"));
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const visitor = async (slowdown) => {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await devtools.send("Performance.enable");
    const metrics = async () =>
      Object.fromEntries(
        (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [
          name,
          value,
        ]),
      );
    return { context, page, devtools, metrics, player: new Player(page, server.url) };
  };
  try {
    await run({ url: server.url, visitor });
  } finally {
    await browser.close();
    await server.stop();
  }
}
