// Drives the editor's page as an author would.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { executable, output } from "../../scripts/lib/shell.js";
import { targetFolder } from "../../scripts/lib/wasm.js";
import { newPage, serveFor } from "../support/browser.js";
import { dist, STRICT_POLICY } from "../support/server.js";

export const DRAFT_KEY = "tilefall:level-editor:draft";
const SUB_PATH = "/some/where/";

export const ready = (page) => page.locator(".easel .cell").first().waitFor();

/** The site under a sub-path and the strictest policy. Its `game` is the game's address. */
export async function serveSite(t, options) {
  const headers = { "content-security-policy": STRICT_POLICY };
  const site = await serveFor(t, { folders: { [SUB_PATH]: dist }, headers, ...options });
  return Object.assign(site, { game: site.url + SUB_PATH });
}

/** The editor in a fresh profile. `text` is typed in as its draft. */
export async function openEditor(t, { site, address = "", text, ...options } = {}) {
  const { game } = site ?? (await serveSite(t));
  const page = await newPage(t, { viewport: { width: 1280, height: 800 }, ...options });
  await page.goto(`${game}editor/${address}`);
  await ready(page);
  if (text !== undefined) await source(page).fill(text);
  return page;
}

export const source = (page) => page.locator("#source");

export const text = (page) => source(page).inputValue();

export const cell = (page, index) => page.locator(".easel .cell").nth(index);

/** Presses the one button of that name that can be seen; `where` narrows the search. */
export const press = (where, name) => where.getByRole("button", { name, exact: true }).click();

export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** The rows of the text's board, with single spaces. */
export async function rows(page) {
  const board = (await text(page)).split("board:\n")[1] ?? "";
  return board.trim().replace(/ +/g, " ").split("\n");
}

export async function centre(page, index) {
  const { x, y, width, height } = await cell(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the mouse from one cell to another, in one jump. */
export async function stroke(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

export const lab = (page) => page.getByRole("region", { name: "Difficulty" });

/** Runs Test or Tune to its end, with a hundred games a batch. */
export async function runBots(page, task, { seed = 1 } = {}) {
  const card = page.locator(".difficulty-card");
  if (await page.locator("#games").isHidden()) await card.locator("summary").click();
  await page.locator("#games").selectOption("100");
  await page.locator("#bot-seed").fill(String(seed));
  await card.locator(`[data-do=${task}]`).click();
  await card.locator(".running").waitFor({ state: "hidden" });
}

/** Chooses a file in the dialog, which is opened if it is not open yet. */
export async function openFile(page, content) {
  if (await page.getByRole("dialog").isHidden()) await press(page, "Open");
  const file = { name: "any.level", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator("#file").setInputFiles(file);
}

/** Waits until the editor refuses something for that cause. */
export const refusal = (page, cause) =>
  page.getByRole("alert").filter({ hasText: cause }).waitFor();

/** The link and the two snippets. */
export async function shared(page) {
  await press(page, "Share");
  const value = (id) => page.locator(`#${id}`).inputValue();
  const [link, frame, element] = await Promise.all(["link", "frame", "element"].map(value));
  await page.keyboard.press("Escape");
  return { link, frame, element };
}

/** What the command line prints. It is the build that `cargo test` made. */
export function tilefall(args, input) {
  // `cargo run` would compile it all again, without the features that the tests' libraries add.
  output("cargo", ["test", "--all-features", "--no-run", "--test", "cli"]);
  return output(join(targetFolder(), "debug", executable("tilefall")), args, { input });
}

/** Saves the pack, and returns the file's name and text. */
export async function savedPack(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page.locator(".pack-card"), "Save the .pack file"),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
