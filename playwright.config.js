import { defineConfig } from "@playwright/test";

import { LAUNCH_OPTIONS } from "./tests/browser/support/sites.js";

// `cargo xtask test` builds the sites and names the browser; `cargo xtask test -- ARGS` runs a part.
export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH_OPTIONS, serviceWorkers: "block", actionTimeout: 15_000 },
  webServer: { command: "node tests/browser/support/form-service.js", port: 47311 },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "touch",
      grep: /@touch/,
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
  ],
});
