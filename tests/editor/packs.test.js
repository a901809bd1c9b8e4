// Lines by hand and by key, and a whole pack from a blank page to a host's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LONG } from "../support/long.js";
import {
  cell,
  openEditor,
  openFile,
  pick,
  press,
  ready,
  refusal,
  rows,
  runBots,
  savedPack,
  serveSite,
  source,
  stroke,
  text,
} from "./support.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const titles = (page) => page.locator(".levels .title").allTextContents();

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays the first legal move until the game on the page ends, and returns its state. */
const playOut = (page) =>
  page.evaluate(async () => {
    const game = document.querySelector("tile-fall");
    await game.settled();
    while (game.state.status === "playing") {
      const [swap] = game.legalMoves();
      await (swap ? game.swap(...swap) : game.fire(game.legalFires()[0]));
      await game.settled();
    }
    return game.state;
  });

test("walls, portals, belts and rectangles are drawn by keyboard, each as one step", async (t) => {
  const page = await openEditor(t, { text: "rules: 2\nsize: 4x4" });
  await pick(page, "belt");
  await cell(page, 4).focus();
  await type(page, "Enter", "ArrowRight", "ArrowRight", "ArrowDown");
  assert.match(await page.locator(".hint").innerText(), /choose where it ends/);
  await type(page, "Enter", "ArrowDown");
  await pick(page, "portal");
  await cell(page, 12).focus();
  await type(page, "Enter", "End", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await pick(page, "wall");
  await cell(page, 0).focus();
  await type(page, "Shift+ArrowRight", "Enter", "Enter", "ArrowDown", "Escape");
  const drawn = await text(page);
  assert.match(drawn, /\nbelt: a2 > c2 > c3\nportal: a4 > d1\nwall: a1 b1\n$/);

  await pick(page, "ice");
  await press(page, "Rectangle");
  await cell(page, 0).focus();
  await type(page, "Enter", "ArrowRight", "ArrowDown", "Enter");
  assert.deepEqual(await rows(page).then((all) => all.slice(0, 3)), [
    "?i ?i ? ?",
    "?i ?i ? ?",
    "? ? ? ?",
  ]);
  await type(page, "Control+z");
  assert.equal(await text(page), drawn);
  await type(page, "Control+z", "Control+z", "Control+z");
  assert.equal(await text(page), "rules: 2\nsize: 4x4");
});

test("a pack of five is made, tuned, kept, saved and played on a host's page", LONG, async (t) => {
  const site = await serveSite(t);
  const page = await openEditor(t, { site, reducedMotion: "reduce" });
  await pick(page, "portal");
  await stroke(page, 56, 3);
  await pick(page, "belt");
  await stroke(page, 16, 23);
  for (const title of ["One", "Two", "Three", "Four", "Five"]) {
    if (title !== "One") await press(page, title === "Three" ? "Copy this level" : "Add a level");
    await page.getByLabel("Title", { exact: true }).fill(title);
  }
  await press(page, "Move this level earlier");
  await press(page, "Remove this level");
  await press(page, "Undo");
  assert.deepEqual(await titles(page), ["One", "Two", "Three", "Five", "Four"]);

  await runBots(page, "tune");
  await press(page, "Tune all");
  await page.getByText("Every level is tuned").waitFor({ timeout: 120_000 });
  assert.equal(await page.locator(".pack-card .columns .aimed").count(), 5);
  await page.reload();
  await ready(page);
  const saved = await savedPack(page);
  assert.deepEqual(saved.text.match(/\d+%/g), ["90%", "80%", "70%", "75%", "50%"]);

  await press(page, "Share");
  const snippet = await page.locator("#pack-snippet").inputValue();
  await page.route("**/host.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><link rel=icon href=data:,>${snippet}`,
    }),
  );
  await page.route(`**/${saved.name}`, (route) => route.fulfill({ body: saved.text }));
  await page.goto(`${site.url}/host.html`);
  for (const name of ["portal", "belt"]) {
    await page.locator(`tile-fall [data-feature=${name}]`).waitFor({ state: "attached" });
  }
  const { levels } = await page.evaluate(() => document.querySelector("tile-fall").progress);
  assert.equal(levels.length, 5);
  assert.match((await playOut(page)).status, /won|lost/);
});

test("a bad pack changes nothing, can be opened to be fixed, and opening can be undone", async (t) => {
  const page = await openEditor(t, { text: "title: Mine" });
  await openFile(page, "pack: p\nlevel: a\ntitle: A\nlevel: b\nmoves: none");
  await refusal(page, /line 5.*unchanged/);
  assert.equal(await text(page), "title: Mine");
  await press(page, "Open it anyway, to fix it");
  await page.getByRole("button", { name: /^2.*Fix$/ }).click();
  await source(page).fill("moves: 9");
  assert.equal(
    (await savedPack(page)).text,
    "pack: p\n\nlevel: a\ntitle: A\n\nlevel: b\nmoves: 9\n",
  );
  await page.reload();
  await ready(page);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await text(page), "title: Mine");
});

test("on a phone, and offline, a level is drawn by taps, tuned and played", LONG, async (t) => {
  const site = await serveSite(t);
  const page = await openEditor(t, { site, ...PHONE, reducedMotion: "reduce", allow: [/ERR_/] });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await page.reload();
  await ready(page);

  for (const [brush, from, to] of [
    ["belt", 8, 15],
    ["portal", 56, 3],
  ]) {
    await page.getByRole("radio", { name: brush }).tap();
    await cell(page, from).tap();
    await cell(page, to).tap();
  }
  await page.getByLabel("Tune changes").selectOption("The goals");
  await runBots(page, "tune");
  await page.getByRole("button", { name: /^Medium/ }).tap();
  assert.match(await text(page), /target: 60%\n.*belt: a2 > h2\nportal: a8 > d1\n$/s);
  await press(page, "Play");
  assert.match((await playOut(page)).status, /won|lost/);
});
