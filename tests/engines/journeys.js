// A short journey through each game and activity. They run in this order, in one profile.

import assert from "node:assert/strict";

import { Key } from "selenium-webdriver";

import { CHALLENGES, CLASSROOM, LINKS } from "../browser/support/saves.js";

/** A round with a reload in it. */
const wordGame = (route, game) => async (visitor) => {
  await visitor.open(route);
  await visitor.type(Key.ENTER);
  await visitor.find("[data-phase=open]");
  const [first, ...rest] = new Set((await visitor.save())[game].round.word.match(/[a-z]/g));
  await (await visitor.find(`[data-key=${first.toUpperCase()}]`)).click();
  await visitor.reload();
  await visitor.find("[data-letter]");
  await visitor.type(...rest);
  await visitor.find("[data-outcome=won] summary");
  await visitor.sees("[data-testid=score]", "1");
};

async function makeList(visitor, words, ...switches) {
  await visitor.open("create/");
  // WebKit's driver types nothing for a line feed.
  await visitor.fill("#words", words.replaceAll("\n", Key.ENTER));
  await visitor.find("[data-testid=entries] b");
  for (const name of [...switches, "Save"]) await visitor.press(name);
  return visitor.madeLink();
}

export const JOURNEYS = {
  decrypt: wordGame("", "decrypt"),
  daily: wordGame("daily", "daily"),
  hangman: wordGame("hangman", "hangman"),

  async mastermind(visitor) {
    await visitor.open("mastermind");
    for (const name of ["Options", "Super", "Play"]) await visitor.press(name);
    await visitor.find("[data-phase=open]");
    const { code } = (await visitor.save()).mastermind.round;
    await visitor.type(code === "RROOY" ? "YOORR" : "RROOY", Key.ENTER);
    await visitor.reload();
    await visitor.find("[data-testid=row]");
    await visitor.type(code, Key.ENTER);
    await visitor.find("[data-outcome=won] [data-testid=par]");
  },

  async codebreaker(visitor) {
    await visitor.open("mastermind");
    for (const name of ["Options", "Computer breaks", "Classic"]) await visitor.press(name);
    await visitor.type("royg");
    await visitor.press("Watch");
    await visitor.find("[data-code=ROYG][data-black='4']");
  },

  async logic(visitor) {
    await visitor.open("logic");
    await visitor.find("[data-testid=row]");
    await visitor.type((await visitor.save()).logic.daily.round.code, Key.ENTER);
    await visitor.find("[data-outcome=won]");
  },

  async links(visitor) {
    await visitor.open("no/such/page");
    await visitor.sees("title", "not found");
    await visitor.open(LINKS.word);
    await visitor.type("house");
    await visitor.find("[data-outcome=won]");
  },

  async challenge(visitor) {
    await visitor.open(CHALLENGES.word);
    await visitor.type("house");
    await visitor.sees("[data-testid=winner]", "You win");
  },

  async handover(visitor) {
    await visitor.open("challenge");
    await visitor.type("house");
    await visitor.press("Hand over");
    await visitor.find("[data-phase=open] [data-key]");
    await visitor.type("zhouse");
    await visitor.find("[data-outcome=won]");
  },

  async homework(visitor) {
    await visitor.open(await makeList(visitor, "owl - a bird", "Spell it"));
    await visitor.sees("[role=status]", ", then ");
    await visitor.fill("#spelling", "owl", Key.ENTER);
    await visitor.find("[data-verdict=right]");
    for (const name of ["Next", "Hand in"]) await visitor.press(name);
    await visitor.fill("#pupil", "Ann");
    await visitor.find(".qr");
    await visitor.open(await visitor.madeLink());
    await visitor.sees("tbody", "Ann1/1");
  },

  async teams(visitor) {
    await visitor.open((await makeList(visitor, "tea\neat")).replace(/^\w+/, "teams"));
    await visitor.press("Play");
    for (const team of ["Team 1", "Team 2"]) {
      await visitor.sees("[data-testid=turn]", team);
      await visitor.type("tea");
      await visitor.press("Next");
    }
    await visitor.sees("[data-testid=winner]", "A tie");
  },

  async print(visitor) {
    await visitor.open(CLASSROOM.print);
    await visitor.find(".practice li");
  },

  async settings(visitor) {
    await visitor.open("settings");
    await visitor.press("Light");
    await visitor.press("Deutsch");
    await visitor.find("html.light[lang=de] body > main h1");
    await visitor.open("de/");
    await visitor.type("e");
    await visitor.find("[data-key=E]:is(.hit, .miss)");
    assert.equal((await visitor.save()).settings.language, "de");
  },
};
