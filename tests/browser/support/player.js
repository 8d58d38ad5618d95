// A page as a player uses it: by tapping where there is a touch screen, and by typing elsewhere.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { translated } from "./catalogue.js";
import { SAVE_KEY } from "./saves.js";

export class Player {
  constructor(page, url, hasTouch = false) {
    Object.assign(this, { page, url, hasTouch });
    this.status = page.getByRole("status");
    this.result = page.getByTestId("result");
    this.score = page.getByTestId("score");
    this.attempts = page.getByTestId("attempts");
    this.used = page.getByTestId("used-letters");
    this.rows = page.getByTestId("row");
  }

  /** From now on, opens this language's pages, and finds their controls by their English names. */
  speak(language) {
    this.language = language;
  }

  /** A pattern for a name that starts so, or with `$` after it, for the whole name. */
  named(name, end = "") {
    return new RegExp(`^${this.language ? translated(name, this.language) : name}${end}`);
  }

  field(name) {
    return this.page.getByLabel(this.named(name, "$"));
  }

  /** Opens a route, first putting a save in storage if one is given. */
  async open(route = "", save = undefined) {
    if (save !== undefined) {
      await this.page.goto(`${this.url}icons/icon.svg`);
      await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
    }
    const prefix = this.language ? `${this.language}/` : "";
    const response = await this.page.goto(this.url + prefix + route);
    await this.ready();
    return response;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("main:focus h1").waitFor();
  }

  /** The same player in a second tab. */
  async newTab(route = "") {
    const other = new Player(await this.page.context().newPage(), this.url, this.hasTouch);
    await other.open(route);
    return other;
  }

  button(name) {
    return this.page.getByRole("button", { name: this.named(name) });
  }

  key(letter) {
    return this.page.locator(`[data-key="${letter}"]`);
  }

  async touch(control) {
    await (this.hasTouch ? control.tap() : control.click());
  }

  async press(name) {
    await this.touch(this.button(name));
  }

  async follow(name) {
    await this.touch(this.page.getByRole("link", { name: this.named(name, "$") }).first());
    await this.ready();
  }

  async type(letters) {
    for (const letter of letters) {
      await (this.hasTouch
        ? this.key(letter.toUpperCase()).tap()
        : this.page.keyboard.press(letter));
    }
  }

  /** The main action: its button by touch, or else Enter once the button would take it. */
  async enter(name) {
    await expect(this.button(name)).toBeEnabled();
    await (this.hasTouch ? this.press(name) : this.page.keyboard.press("Enter"));
  }

  async guessCode(code) {
    await this.type(code);
    await this.enter("Guess");
  }

  async expectWord(mask) {
    const shown = () =>
      this.page
        .getByTestId("tile")
        .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.letter ?? "_").join(""));
    await expect.poll(shown).toBe(mask);
  }

  async expectOutcome(outcome) {
    await expect(this.result).toHaveAttribute("data-outcome", outcome);
  }

  stored(key = SAVE_KEY) {
    return this.page.evaluate((name) => localStorage.getItem(name), key);
  }

  async save() {
    return JSON.parse(await this.stored());
  }

  /** The open round of a game, read from the save. A link is there once it has been played. */
  async round(game) {
    await this.page.locator("[data-phase=open]").waitFor();
    const save = await this.save();
    if (game === "reply") return save.challenges.at(-1).reply;
    return game === "link" ? save.links.at(-1).word : save[game].round;
  }

  async win(game = "decrypt") {
    const { word, moves } = await this.round(game);
    const letters = new Set(word.normalize("NFD").toUpperCase().match(/[A-Z]/g));
    await this.type([...letters].filter((letter) => !moves.includes(letter)));
    await this.expectOutcome("won");
    return word;
  }

  async miss(count, game = "decrypt") {
    const { word, moves } = await this.round(game);
    const wrong = [..."ZQXJKVBWFGHMPYDCUL"].filter(
      (letter) => !word.toUpperCase().includes(letter) && !moves.includes(letter),
    );
    await this.type(wrong.slice(0, count));
  }

  /** The file that a button saves. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  /** Gives a file to Import, on the statistics page. */
  importFile(buffer) {
    const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(buffer) };
    return this.page.getByLabel("Import").setInputFiles(file);
  }

  /** Makes a link on /create, and returns it as a route. */
  async createLink(words, name = "") {
    await this.open("create");
    if (name) await this.field("List name").fill(name);
    await this.field("Words").fill(words);
    await this.press("Save");
    return this.madeLink();
  }

  /** Saves other words over the list whose page is open, and returns its new link as a route. */
  async editList(words) {
    await this.open(`create${new URL(this.page.url()).hash}`);
    await this.field("Words").fill(words);
    await this.press("Save");
    return this.madeLink();
  }

  async madeLink() {
    return (await this.page.getByTestId("link").inputValue()).slice(this.url.length);
  }

  /** Gives each later page a share sheet, which keeps what it is handed. */
  addShareSheet() {
    return this.page.addInitScript(() => {
      navigator.share = async ({ text }) => void (window.shared = text);
    });
  }

  async sharedLine() {
    await this.page.evaluate(() => delete window.shared);
    await this.press("Share");
    return (await this.page.waitForFunction(() => window.shared)).jsonValue();
  }

  async sharedRoute() {
    return (await this.sharedLine()).split("\n").at(-1).slice(this.url.length);
  }

  /** Hides or shows the tab, which a headless browser never does by itself. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
