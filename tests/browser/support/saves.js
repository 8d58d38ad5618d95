// Saves to start a test from, written in the documented format.

import { readFileSync } from "node:fs";

export const SAVE_KEY = "decrypt.save";
export const SAMPLE = readFileSync("tests/fixtures/save-v1.json", "utf8");
const [word, code, list] = readFileSync("tests/fixtures/links-v1.txt", "utf8")
  .trim()
  .split("\n")
  .map((link) => link.split("/decrypt/")[1]);
export const LINKS = { word, code, list };

const [againstWord, againstCode, setWord] = readFileSync("tests/fixtures/challenges-v1.txt", "utf8")
  .trim()
  .split("\n")
  .map((link) => link.split("/decrypt/")[1]);
export const CHALLENGES = { word: againstWord, code: againstCode, set: setWord };

const [spell, result] = readFileSync("tests/fixtures/classroom-v1/slip.txt", "utf8")
  .trim()
  .split("\n")
  .map((link) => link.split("/decrypt/")[1]);
const on = (route, link) => `${route}#${link.split("#")[1]}`;
export const CLASSROOM = {
  spell,
  result,
  handIn: on("hand-in", result),
  list: on("list", spell),
  spellingTeams: on("teams", spell),
  hangmanTeams: on("teams", list),
  print: on("print", list),
};

const released = (file) => readFileSync(`tests/fixtures/classroom-v1/${file}`, "utf8");
/** What a teacher had before lists and results had ids. The links are routes, by their names. */
export const RELEASED = {
  export: released("export.json"),
  storage: {
    "decrypt.lists": released("lists.json"),
    "decrypt.homework": released("homework.json"),
  },
  pupilsSave: released("pupil-save.json"),
  links: Object.fromEntries(
    released("links.txt")
      .trim()
      .split("\n")
      .map((line) => line.split(" https://example.com/decrypt/")),
  ),
};

export const streak = (current) => ({ current, best: current, ended: 0 });
export const wordRound = (word, moves = "") => ({
  word,
  attempts: 8,
  wordGuess: false,
  keys: 1,
  moves: [...moves],
});
export const hangmanRound = (word, moves = "") => ({
  ...wordRound(word, moves),
  attempts: 5,
  wordGuess: true,
});
export const codeRound = (code, moves = [], rows = 10) => ({ code, rows, moves });

/** A new player's save, with some of each section replaced. */
export function saveWith({ settings, decrypt, daily, hangman, mastermind, logic } = {}) {
  const tally = { played: 0, wins: [] };
  const game = { streak: streak(0), tally };
  return JSON.stringify({
    app: "decrypt",
    version: 1,
    settings: { ...settings },
    decrypt: {
      streak: streak(0),
      levels: { Easy: { tally }, Medium: { tally }, Hard: { tally } },
      ...decrypt,
    },
    daily: { results: [], ...daily },
    hangman: { ...game, ...hangman },
    mastermind: { ...game, ...mastermind },
    logic,
    links: [],
  });
}

/** Decrypt with HOUSE dealt. */
export const onHouse = (moves = "", score = 0) =>
  saveWith({ decrypt: { round: wordRound("house", moves), streak: streak(score) } });
