// A device's voices, and a pupil at a list.

import { expect } from "@playwright/test";

export const BRITISH = { name: "Daniel", lang: "en-GB", localService: true };

/**
 * Puts a stand-in in place of the browser's speech. What it says goes to `window.spoken`. A voice with
 * `error` fails with that, and with `isLate` none is listed until `window.findVoices()`.
 */
export const giveVoices = (page, voices, isLate = false) =>
  page.addInitScript(
    ([all, late]) => {
      let listed = late ? [] : all;
      window.spoken = [];
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      const synthesis = Object.assign(new EventTarget(), {
        getVoices: () => listed,
        cancel() {},
        speak(utterance) {
          const { text, rate, voice } = utterance;
          const error = window.isMuted ? "not-allowed" : voice.error;
          if (error) setTimeout(() => utterance.onerror?.({ error }));
          else window.spoken.push({ text, rate, voice: voice.name });
        },
      });
      Object.defineProperty(window, "speechSynthesis", { value: synthesis });
      window.findVoices = () => {
        listed = all;
        synthesis.dispatchEvent(new Event("voiceschanged"));
      };
    },
    [voices, isLate],
  );

export const lastSpoken = async ({ page }) =>
  (await page.waitForFunction(() => window.spoken.at(-1))).jsonValue();

/** Makes a Spell it link, with any other of the form's switches pressed, and returns its route. */
export async function spellLink(player, words, name = "", ...switches) {
  await player.createLink(words, name);
  for (const label of ["Spell it", ...switches]) await player.press(label);
  await expect(player.page.getByTestId("link")).toHaveValue(/\/spell#/);
  return player.madeLink();
}

export async function answer(player, text, verdict) {
  await player.type(text);
  await player.enter("Check");
  await expect(player.page.getByTestId("marking")).toHaveAttribute("data-verdict", verdict);
}

/** Spells each word that the voice asks for, as `spell` has it, until the list is done. */
export async function practise(player, spell) {
  const { page } = player;
  for (;;) {
    await page.locator("[data-phase=open], [data-testid=summary]").waitFor();
    if (await page.getByTestId("summary").isVisible()) return;
    const { text } = await lastSpoken(player);
    await page.evaluate(() => (window.spoken = []));
    await page.getByLabel("Spelling").fill(spell(text));
    await player.enter("Check");
    await player.enter("Next");
  }
}

export async function handIn(player, name) {
  await player.press("Hand in");
  await player.page.getByLabel("Name").fill(name);
  return player.url + (await player.madeLink());
}
