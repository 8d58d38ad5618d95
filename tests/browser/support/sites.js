// The built sites and the programs that serve and show them. See xtask/src/site.rs.

import { spawn } from "node:child_process";
import { once } from "node:events";

export const LAUNCH_OPTIONS = {
  executablePath: process.env.DECRYPT_CHROMIUM,
  // Or the headless shell rounds each letter's width, as no phone does.
  args: ["--font-render-hinting=none"],
};
export const ROUTES = [
  "",
  "daily",
  "hangman",
  "mastermind",
  "logic",
  "challenge",
  "spell",
  "teams",
  "hand-in",
  "homework",
  "print",
  "create",
  "list",
  "lists",
  "settings",
  "stats",
  "rules",
  "contact",
];

export const folderOf = (site) => `target/sites/${site}`;

/** Starts the preview server on a free port. */
export async function serve(folder, base = "/decrypt/") {
  const server = spawn(
    process.env.DECRYPT_XTASK,
    ["serve", folder, "--base", base, "--port", "0"],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  const exited = once(server, "exit");
  const [greeting] = await Promise.race([once(server.stdout, "data"), exited]);
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { url: String(greeting).match(/http\S+/)[0], stop };
}
