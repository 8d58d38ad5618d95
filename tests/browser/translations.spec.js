// Every screen again, in German and in the made-up language. The screens' saves are of English words.

import { readFileSync } from "node:fs";

import { MADE_UP } from "./support/catalogue.js";
import { SAVE_KEY } from "./support/saves.js";
import { GAME_SCREENS, SCREENS, photograph } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const ALL = Object.entries(SCREENS);
const MEANINGS = readFileSync("data/languages/en/words/meanings.txt", "utf8");
/** Names, and the words in the screens' frozen links and saves. */
const NOT_OURS = `GitHub LinkedIn Dvorak English Deutsch Español Français Italiano Nederlands Polski Português
  Suomi Svenska Türkçe Ann Zoë Week 3: ice cream, cold, sweet; péremption, French for expiry; tea; o'clock; owl,
  because, friend`;
/** The browser writes dates, and does not know the made-up language. */
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
const latinWords = (text) => text.match(/[A-Z]?[a-z]{2,}/g) ?? [];

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 293, height: 553 } });

test.beforeEach(({ page }) =>
  page.addInitScript((key) => {
    navigator.share = async () => {};
    addEventListener("input", ({ target }) => (sessionStorage.typed += ` ${target.value}`));
    const text = localStorage.getItem(key) ?? '{"app":"decrypt","version":2}';
    if (!text.endsWith("}")) return;
    const save = JSON.parse(text);
    localStorage.setItem(
      key,
      JSON.stringify({ ...save, settings: { ...save.settings, words: "en" } }),
    );
  }, SAVE_KEY),
);

/** The words that are split over two lines or run out of their box. */
const cutWords = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    const [cut, texts] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
    while (texts.nextNode()) {
      const [node, range] = [texts.currentNode, new Range()];
      if (node.parentElement.closest(".unseen, [dir=auto], .entries, .results, .paper, textarea"))
        continue;
      const box = node.parentElement
        .closest("button, .button, .readout, body")
        .getBoundingClientRect();
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, second] = range.getClientRects();
        if (first && (second?.top > first.top || first.right > box.right + 1)) cut.push(word);
      }
    }
    return cut;
  });

for (const [part, screens] of [ALL.slice(0, 40), ALL.slice(40)].entries()) {
  test(`no screen overflows or cuts a word in German, part ${part + 1}`, async ({
    player,
    page,
  }) => {
    test.slow();
    player.speak(process.env.DECRYPT_FIT_LANGUAGE ?? "de");
    for (const [name, reach] of screens) {
      await reach(player);
      expect.soft(await cutWords(page), name).toEqual([]);
      const overflow = () =>
        page.evaluate(({ scrollWidth, scrollHeight } = document.documentElement) => [
          scrollWidth - innerWidth,
          scrollHeight - innerHeight,
        ]);
      await photograph(page, `${name}-${player.language}`);
      const [across, down] = await overflow();
      expect.soft([across, name in GAME_SCREENS ? down : 0], name).toEqual([0, 0]);
    }
  });

  test(`no text bypasses the catalogue, part ${part + 1}`, async ({ player, page }) => {
    test.slow();
    player.speak(MADE_UP);
    for (const [name, reach] of screens) {
      await reach(player);
      const texts = await page.evaluate(() => {
        const labels = ["aria-label", "title", "placeholder", "alt"];
        const ofElement = (element) => [
          ...labels.map((label) => element.getAttribute(label) ?? ""),
          ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
        ];
        const elements = document.querySelectorAll("title, body *:not(script, noscript, textarea)");
        return [...elements].flatMap(ofElement);
      });
      const known = latinWords(
        `${NOT_OURS} ${MONTHS} ${await page.evaluate(() => sessionStorage.typed)}`,
      );
      const withoutMeaning = (text) =>
        text.replace(/: ([^:]+?)\./, (all, meaning) =>
          MEANINGS.includes(`\t${meaning}\n`) ? "" : all,
        );
      const latin = new Set(texts.map(withoutMeaning).flatMap(latinWords));
      expect
        .soft(
          [...latin].filter((word) => !known.includes(word)),
          name,
        )
        .toEqual([]);
    }
  });
}
