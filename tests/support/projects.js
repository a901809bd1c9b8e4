// Empty folders outside the checkout, in which a test stands in for a user of the package.

import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import webpack from "webpack";
import { npm, output, root } from "../../scripts/lib/shell.js";
import { hostPage, openUrl, serveFor } from "./browser.js";
import { gameAt, playMove } from "./game.js";

/** The pages of the manual that are for hosts. */
export const GUIDE = ["embedding", "packs", "branding", "hosting"]
  .map((page) => readFileSync(join(root, `docs/${page}.md`), "utf8"))
  .join("\n");

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that holds `files` (name → content) until the test file ends. */
export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "tilefall-")));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A project of `files` in which `npm install SOURCE` has run. */
export function project(source, files = {}, env = process.env) {
  const cwd = temporaryFolder({ "package.json": '{ "type": "module" }', ...files });
  output(...npm("install", "--prefer-offline", "--no-audit", source), { cwd, env });
  return cwd;
}

/** Packs a folder, and returns the tarball's path. */
export function pack(folder) {
  const cwd = temporaryFolder();
  const [{ filename }] = JSON.parse(output(...npm("pack", "--json", folder), { cwd }));
  return join(cwd, filename);
}

/** The code block of the embedding guide that is named `name` after its language. */
export function snippet(name) {
  const blocks = [...GUIDE.matchAll(/^```\w+ (\S+)\r?\n(.*?)^```/gms)];
  return blocks.find((block) => block[1] === name)[2];
}

/** Bundles a project's `main.js` into its `dist/`. */
export async function runWebpack(context, options) {
  const config = { context, mode: "production", entry: "./main.js", ...options };
  const stats = await promisify(webpack)({ ...config, output: { path: join(context, "dist") } });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  return join(context, "dist");
}

/** Serves a folder and plays a move on its index page, or on a bare page that loads `script`. */
export async function playFolder(t, folder, script) {
  const files = script ? { "/index.html": hostPage("<tile-fall></tile-fall>", { script }) } : {};
  const site = await serveFor(t, { folders: { "/": folder }, files });
  const page = await openUrl(t, `${site.url}/index.html`);
  await playMove(page);
  return page;
}

/** Checks that the page's game has the adventure with its world, and the puzzles with their coach. */
export async function assertWholeGame(page) {
  const game = gameAt(page);
  await game.evaluate((game) => Object.assign(game, { level: null, mode: "adventure" }));
  await page.locator(".backdrop [data-ruin]").first().waitFor({ state: "attached" });
  await playMove(page);
  await game.evaluate((game) => Object.assign(game, { mode: "puzzles" }));
  await page.locator(".puzzle [data-do=hint]").click();
  await page.locator(".puzzle .hand").waitFor();
}
