// The adventure's worlds, which the full game fetches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { statusReply } from "../../scripts/lib/server.js";
import { newPage, serveFor } from "../support/browser.js";
import { settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { button, press } from "./hands.js";
import { afterWinning, dialogName, playByScript, stored } from "./page.js";

const worldOf = (path) => Number(path.match(/tilefall-world-(\d+)-/)?.[1] ?? 0);
const alert = (page) => page.getByRole("alert").filter({ hasText: /could not be loaded/ });

/** Opens the full game after so many levels. The worlds in the set `down` do not come. */
async function openAfter(t, levels, down) {
  const rewrite = (reply, path) => (down.has(worldOf(path)) ? statusReply(503) : reply);
  const site = await serveFor(t, { rewrite });
  const page = await newPage(t, {
    serviceWorkers: "block",
    reducedMotion: "reduce",
    allow: [/tilefall-world-/],
    init: afterWinning(levels),
  });
  await page.clock.install();
  await page.goto(site.url);
  await settled(page);
  return { page, site };
}

/** Stores a game that any move wins in the place of the open level, whatever its difficulty. */
async function makeEasy(page) {
  const [key, record] = Object.entries(await stored(page)).find(([key]) => /:adventure-/.test(key));
  const easy = new Game({ level: "rules: 2\nmoves: 1\ngoal: 10 points" }).replay();
  const body = record.replace(/^replay .*/m, `replay ${easy}`).replace(/check \d+\n$/, "");
  const entry = [key, `${body}check ${crc32(body)}\n`];
  await page.evaluate((entry) => localStorage.setItem(...entry), entry);
}

test("a world that fails at the start or on the map says so, and loses nothing", async (t) => {
  const down = new Set([1]);
  const { page, site } = await openAfter(t, 0, down);
  await alert(page).waitFor();
  down.clear();
  const ahead = page.waitForResponse(/tilefall-world-2-/);
  await press(page, "retry");
  await ahead;
  assert.equal(Math.max(...site.requests.map(worldOf)), 2, "one world is fetched ahead");
  const played = await playByScript(page, 2);

  down.add(1).add(3);
  await page.reload();
  await alert(page).waitFor();
  down.delete(1);
  await press(page, "retry");
  await settled(page);
  assert.deepEqual(await state(page), played);

  await press(page, "map", "later 21");
  await press(page, "later 41");
  await alert(page).waitFor();
  down.clear();
  await press(page, "retry");
  await button(page, "later 61").waitFor();
  await press(page, "close");
  assert.deepEqual(await state(page), played);
});

test("a world that fails after Next says so, and the win before it is kept", async (t) => {
  const down = new Set([2]);
  const { page } = await openAfter(t, 19, down);
  await makeEasy(page);
  await page.reload();
  await settled(page);
  await playByScript(page, 1);
  await button(page, "next").waitFor();
  await press(page, "next");
  await alert(page).waitFor();
  down.clear();
  await press(page, "retry");
  await page.locator(".trail .stop.primary").click();
  assert.match(await dialogName(page), /^Level 21/);
});
