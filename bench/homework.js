// Opening Homework and adding a hand-in, for a year's results and a tenth of that, and for longer lists.

import { handIn } from "../tests/browser/support/classroom.js";
import { noise } from "../tests/browser/support/lists.js";
import { bench, median, ms, report } from "./support.js";

const PUPILS = 40;
const SIZES = [
  { lists: 10, words: 20, goes: 3 },
  { lists: 100, words: 20, goes: 3 },
  { lists: 100, words: 20, goes: 1 },
  { lists: 100, words: 200, goes: 1 },
];
const TIME = 1_800_000_000;
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

/** In the format of docs/formats.md. */
function records({ lists, words, goes }) {
  const spellings = times(words, (word) => noise(word).slice(0, 7));
  const marks = times(words, (word) => Number(word < 5)).join("");
  const ofList = (list) => {
    const now = { title: `Week ${list}`, lives: 5, setup: "spell en", words: spellings.join("\n") };
    const editions = [{ edition: `${list} ${TIME} abcd`, now }];
    const result = (id, pupil = id % PUPILS) => [
      `result.${list}.spell.p${pupil}.r${id}`,
      `spell r${id} p${pupil} e ${TIME + id} ${marks}\tPupil ${pupil}${"\tneccesary".repeat(5)}`,
    ];
    return [
      [`list.${list}`, { own: true, added: TIME, editions }],
      [`words.${list}.e`, { list, edition: "e", at: TIME, title: now.title, words: spellings }],
      ...times(PUPILS * goes, result),
    ];
  };
  return times(lists, (list) => ofList(`l${list}`)).flat();
}

await bench(async ({ url, visitor }) => {
  const { player: pupil } = await visitor(1);
  await pupil.open(await pupil.createLink("tea", "Drinks"));
  await pupil.type("tea");
  const links = [await handIn(pupil, "Ann")];
  for (const name of ["Bo", "Cy", "Di", "Ed", "Flo"]) {
    await pupil.page.getByLabel("Name").fill(name);
    links.push(url + (await pupil.madeLink()));
  }
  for (const size of SIZES) {
    const { page, player } = await visitor(4);
    await player.open("rules");
    await page.evaluate((all) => {
      for (const [key, value] of all) localStorage.setItem(`decrypt.${key}`, JSON.stringify(value));
    }, records(size));
    const start = performance.now();
    await player.open("homework");
    await page.locator("tbody tr").first().waitFor();
    const name = `${size.lists} lists of ${size.words}, ${size.lists * PUPILS * size.goes} results`;
    report(`Opening ${name}`, ms(performance.now() - start));
    const adding = [];
    for (const link of links) adding.push(await page.evaluate(pasteAndTime, link));
    // The first also takes the last list's table off the screen.
    report("  Adding a hand-in, to its frame", ms(median(adding.slice(1))));
  }
});

/** Runs in the page. The field is emptied once its link has been taken in. */
async function pasteAndTime(link) {
  const [field, start] = [document.querySelector("#inbox"), performance.now()];
  field.value = link;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  while (field.value) await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  return performance.now() - start;
}
