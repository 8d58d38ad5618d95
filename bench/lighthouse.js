// Lighthouse's mobile scores for each route.

import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";

import { LAUNCH_OPTIONS, ROUTES, folderOf, serve } from "../tests/browser/support/sites.js";
import { median, report } from "./support.js";

const DEBUGGING_PORT = 47312;
const RUNS = 3;

const server = await serve(folderOf("configured"));
const browser = await chromium.launch({
  ...LAUNCH_OPTIONS,
  args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
});
try {
  for (const route of ROUTES) {
    const runs = [];
    for (let run = 0; run < RUNS; run++)
      runs.push((await lighthouse(server.url + route, { port: DEBUGGING_PORT })).lhr);
    const score = (id) =>
      `${id} ${median(runs.map(({ categories }) => Math.round(categories[id].score * 100)))}`;
    const weak = Object.values(runs[0].categories).flatMap(({ auditRefs }) =>
      auditRefs.filter(({ id, weight }) => weight > 0 && (runs[0].audits[id].score ?? 1) < 0.9),
    );
    report(
      `/${route}`,
      Object.keys(runs[0].categories).map(score).join(", "),
      // Lighthouse's own measure of the machine: its slowdown assumes 1,500 or more.
      `CPU index ${median(runs.map(({ environment }) => environment.benchmarkIndex))} ${weak.map(({ id }) => id).join(" ")}`,
    );
  }
} finally {
  await browser.close();
  await server.stop();
}
