// The zipped game, unpacked under a sub-path and framed by a portal on another origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { archive } from "../../scripts/lib/archive.js";
import { newPage, serveFor } from "../support/browser.js";
import { gameAt, playMove, settled, state } from "../support/game.js";
import { dist } from "../support/server.js";

const unpacked = Object.entries(unzipSync(archive(dist)));
const files = Object.fromEntries(
  unpacked.map(([name, bytes]) => [`/games/7/${name}`, Buffer.from(bytes)]),
);

/** Opens a portal. `query` makes the frame's parameters from the portal's origin. */
async function openPortal(t, query) {
  const [games, portal] = [await serveFor(t, { folders: {}, files }), await serveFor(t)];
  portal.files["/portal.html"] = `<!doctype html><title>Portal</title>
    <script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
    <iframe src="${games.url}/games/7/index.html?${query(portal.url)}" width="400" height="700"></iframe>`;
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.goto(`${portal.url}/portal.html`);
  await settled(page.frames()[1]);
  return page;
}

const post = (page, message) =>
  page.evaluate((message) => frames[0].postMessage(message, "*"), message);
const hear = (page, type) =>
  page.waitForFunction((type) => heard.find((it) => it.type === `tilefall-${type}`), type);

test("it plays, saves, tells the portal of each event, and obeys it", async (t) => {
  const page = await openPortal(t, (origin) => `hold&parent=${origin}`);
  await hear(page, "request");
  await post(page, { type: "start", seed: 7 });
  await hear(page, "start");
  const played = await playMove(page.frames()[1]);
  assert.equal(played.seed, 7);
  assert.deepEqual((await (await hear(page, "move")).jsonValue()).detail.state, played);

  await page.reload();
  await settled(page.frames()[1]);
  assert.deepEqual(await state(page.frames()[1]), played);
  for (const [type, answer] of [
    ["pause", "pause"],
    ["resume", "resume"],
    ["restart", "abandon"],
  ]) {
    await post(page, { type });
    await hear(page, answer);
  }
});

test("any origin but the named one is neither told nor obeyed", async (t) => {
  const page = await openPortal(t, () => "parent=https://portal.example");
  const frame = page.frames()[1];
  await frame.evaluate(() => {
    window.came = new Promise((resolve) => addEventListener("message", () => setTimeout(resolve)));
  });
  await post(page, { type: "pause" });
  await frame.evaluate(() => came);
  assert.equal(await gameAt(frame).evaluate((game) => game.paused), false);
  await playMove(frame);
  assert.deepEqual(await page.evaluate(() => heard), []);
});
