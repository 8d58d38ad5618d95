import { onHouse, saveWith } from "./support/saves.js";
import { expect, test } from "./support/test.js";

/** Whether audio is running, and the seconds and looping of each sound started. */
const heard = (page) =>
  page.evaluate(() => ({ state: window.audio?.state, sounds: window.sounds }));
const expectHeard = (page, wanted) => expect.poll(() => heard(page)).toMatchObject(wanted);
const LOOP = { seconds: 37, loop: true };

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.audio = this.context;
      window.sounds.push({ seconds: Math.round(this.buffer.duration), loop: this.loop });
      start.call(this);
    };
  }),
);

test("music is off at first, plays across routes, pauses when hidden, and stops @touch", async ({
  player,
  page,
}) => {
  const music = player.button("Music");
  await player.open();
  await expect(music).toHaveAttribute("aria-pressed", "false");
  await player.press("Music");
  await expectHeard(page, { state: "running", sounds: [LOOP] });
  await player.follow("Rules");
  await expect(music).toHaveAttribute("aria-pressed", "true");
  await player.setHidden(true);
  await expectHeard(page, { state: "suspended" });
  await player.setHidden(false);
  await expectHeard(page, { state: "running", sounds: [LOOP] });
  await player.press("Music");
  await expectHeard(page, { state: "suspended" });
  await expect(music).toHaveAttribute("aria-pressed", "false");
});

for (const [gesture, make] of [
  ["a letter", (player) => player.type("e")],
  ["the button itself", (player) => player.press("Music")],
]) {
  test(`remembered music waits for a gesture, such as ${gesture} @touch`, async ({
    player,
    page,
  }) => {
    await player.open("", saveWith({ settings: { music: true } }));
    await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
    await make(player);
    await expect.poll(async () => (await heard(page)).sounds[0]).toEqual(LOOP);
    await expect(player.button("Music")).toHaveAttribute("aria-pressed", "true");
  });
}

test("the button tells the truth when the system interrupts the sound", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Music");
  await expectHeard(page, { state: "running" });
  await page.evaluate(() => window.audio.suspend());
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
});

test("effects follow the same switch", async ({ player, page }) => {
  await player.open("", onHouse());
  await player.type("h");
  await player.press("Music");
  await expectHeard(page, { sounds: [LOOP] });
  await player.type("oz");
  await expectHeard(page, { sounds: [LOOP, { loop: false }, { loop: false }] });
  await player.press("Music");
  await player.win();
  expect((await heard(page)).sounds).toHaveLength(3);
});

test("music that cannot load switches itself off and says so", async ({
  player,
  page,
  context,
}) => {
  await context.route("**/worker.js", (route) => route.abort());
  await player.open();
  await player.press("Music");
  await expect(page.getByRole("alert")).toContainText("could not be started");
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
});
