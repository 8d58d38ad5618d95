// Retakes the README's picture and the link preview.

import { GAME_SCREENS } from "../tests/browser/support/screens.js";
import { bench } from "./support.js";

const PHONES = ["round", "won", "hangman", "mastermind-round"];

await bench(async ({ visitor }) => {
  const { page, player } = await visitor(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const shoot = async (screen, options) => {
    await GAME_SCREENS[screen](player);
    await page.waitForTimeout(500);
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    return page.screenshot(options);
  };
  const pictures = [];
  await page.setViewportSize({ width: 360, height: 720 });
  for (const screen of PHONES) pictures.push(await shoot(screen));
  await page.setViewportSize({ width: 1200, height: 630 });
  await shoot("round", { path: "public/preview.png" });

  const images = pictures.map(
    (picture) =>
      `<img src="data:image/png;base64,${picture.toString("base64")}" style="border-radius:14px">`,
  );
  await page.goto("about:blank");
  await page.setViewportSize({ width: 372 * PHONES.length - 12, height: 720 });
  await page.setContent(`<body style="margin:0;display:flex;gap:12px">${images.join("")}`);
  await page.screenshot({ path: "docs/screenshot.png", omitBackground: true });
});
