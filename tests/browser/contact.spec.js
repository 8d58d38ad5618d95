import { randomUUID } from "node:crypto";

import { expect, test } from "./support/test.js";

const SERVICE = "http://127.0.0.1:47311";
const EMAIL = "a+b@sub.example.co.uk";

/** Fills the form under a name of its own, by which the service can list what it got. */
async function write(player, message) {
  const name = `李 O'Brien ${randomUUID()}`;
  await player.open("contact");
  await player.page.getByLabel("Name").fill(` ${name} `);
  await player.page.getByLabel("Email").fill(`${EMAIL} `);
  await player.page.getByLabel("Message").fill(message);
  return {
    name,
    received: async () => (await fetch(`${SERVICE}/?name=${encodeURIComponent(name)}`)).json(),
  };
}

test("errors stand next to their fields, and clear as they are mended @touch", async ({
  player,
  page,
}) => {
  await player.open("contact");
  await page.getByLabel("Email").fill("nobody");
  await player.press("Send");
  await expect(page.getByLabel("Name")).toBeFocused();
  await expect(page.getByLabel("Name")).toHaveAccessibleDescription("Enter your name.");
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription(/like name@example.com/);
  await page.getByLabel("Message").fill("x".repeat(10_001));
  await expect(page.getByLabel("Message")).toHaveAccessibleDescription(/10,000 characters/);
  await page.getByLabel("Name").fill("李");
  await expect(page.getByLabel("Name")).toHaveAttribute("aria-invalid", "false");
});

const FAILURES = {
  400: "<b>bad</b> email",
  403: "reCAPTCHA",
  429: "too many",
  500: "status 500",
  denied: "refused",
  html: "did not confirm",
};

for (const [service, site, extra, honeypot, fallback] of [
  ["Formspree", "configured", {}, "_gotcha", "Open your mail app"],
  ["Web3Forms", "redeployed", { access_key: "test-key" }, "botcheck", "Open a public GitHub issue"],
]) {
  test.describe(service, () => {
    test.use({ site });

    test("gets the message once, however often Send is pressed", async ({ player, page }) => {
      const { name, received } = await write(player, "Hello,\n<script>two lines</script>\n");
      await player.button("Send").evaluate((send) => [1, 2, 3].forEach(() => send.click()));
      await expect(player.status).toContainText("Message sent");
      expect(await received()).toEqual([
        { name, email: EMAIL, message: "Hello,\n<script>two lines</script>", ...extra },
      ]);
      await player.reload();
      await expect(page.getByLabel("Message")).toHaveValue("");
    });

    test("is told of a filled honeypot", async ({ player, page }) => {
      const { received } = await write(player, "Buy now");
      await page
        .locator("[name=_gotcha]")
        .evaluate((field) =>
          Object.assign(field, { value: "bot" }).dispatchEvent(new Event("input")),
        );
      await player.press("Send");
      await expect.poll(received).toMatchObject([{ [honeypot]: "bot" }]);
    });

    test("failing in any way is named, with the text kept and the fallback offered", async ({
      player,
      page,
      context,
    }) => {
      const expectFailure = async (cause) => {
        await player.press("Send");
        await expect(player.status).toContainText(cause, { timeout: 30_000 });
        await expect(player.status).not.toContainText(/\bsent\b/);
        await expect(page.getByRole("link", { name: fallback })).toBeVisible();
      };
      for (const [word, cause] of Object.entries({
        ...FAILURES,
        silence: "did not answer in time",
      })) {
        await write(player, `${word} is my message`);
        await expectFailure(cause);
      }
      await context.setOffline(true);
      await expectFailure("offline");
      await context.setOffline(false);
      await player.reload();
      await expect(page.getByLabel("Message")).toHaveValue("silence is my message");
    });

    test("has a fallback link that carries the text, or says that it cannot", async ({
      player,
      page,
    }) => {
      await write(player, "500 a & b?\n#2");
      await player.press("Send");
      const link = page.getByRole("link", { name: fallback });
      const wanted =
        site === "configured"
          ? /^mailto:owner@example.com\?subject=[^&+ ]+&body=500%20a%20%26%20b%3F%0D%0A%232$/
          : /\/issues\/new\?title=[^&]+&body=500%20a%20%26%20b%3F%0A%232$/;
      await expect(link).toHaveAttribute("href", wanted);
      await page.getByLabel("Message").fill("long ".repeat(300));
      await expect(link).not.toHaveAttribute("href", /body=/);
      await expect(page.getByText("too long for a link")).toBeVisible();
    });
  });
}

test.describe("on a fork with Issues off and nothing set", () => {
  test.use({ site: "bare", permissions: ["clipboard-read", "clipboard-write"] });

  test("the page says so, and the message can be copied", async ({ player, page }) => {
    await write(player, "Anyone there?");
    await expect(page.getByText("has set no destination")).toBeVisible();
    await player.press("Send");
    await expect(player.status).toHaveText(
      "This site has nowhere to send your message. Your text is kept.",
    );
    await expect(page.locator("a[href*=issues]")).toHaveCount(0);
    await player.press("Copy");
    await expect(page.getByText("Copied.", { exact: true })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Anyone there?");
  });
});

test("the outcome comes into view on a small phone, and sent does not linger", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  for (const [message, outcome, last] of [
    ["500 hello", "refused", player.button("Copy")],
    ["Hello", "Message sent", player.status],
  ]) {
    await write(player, message);
    await page.getByLabel("Email").press("Enter");
    await expect(player.status).toContainText(outcome);
    await expect(player.status).toBeInViewport({ ratio: 1 });
    await expect(last).toBeInViewport({ ratio: 1 });
  }
  await player.follow("Rules");
  await player.follow("Contact");
  await expect(player.status).toHaveText("");
});

test("the outcome follows a visitor who has left the page", async ({ player, page }) => {
  for (const [message, outcome, lingers] of [
    ["500 hello", "refused", true],
    ["Hello", "Message sent", false],
  ]) {
    await write(player, message);
    const request = new Promise((resolve) => page.route(`${SERVICE}/**`, resolve, { times: 1 }));
    await player.press("Send");
    await player.follow("Rules");
    await (await request).continue();
    await expect(page.getByRole("alert")).toContainText(outcome);
    if (lingers) await page.getByRole("alert").getByRole("link", { name: "Contact" }).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("two tabs keep their own drafts, and a new tab gets the latest", async ({ player }) => {
  const message = (tab) => tab.page.getByLabel("Message");
  await write(player, "First tab");
  const other = await player.newTab("contact");
  await message(other).fill("Second tab");
  await player.reload();
  await expect(message(player)).toHaveValue("First tab");
  await player.press("Send");
  await expect(player.status).toContainText("Message sent");
  await other.page.close();
  await expect(message(await player.newTab("contact"))).toHaveValue("Second tab");
});
