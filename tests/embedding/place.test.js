// The game's place on a long page: it is held from the start, and the page scrolls past it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage, newPage, serveFor, tag } from "../support/browser.js";
import { gameAt, settled } from "../support/game.js";
import { snippet } from "../support/projects.js";
import { dist } from "../support/server.js";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const LONG = '<div style="height:3000px"></div>';

/** Holds back the requests that match, until the function that this returns is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("while the module loads, each game has its size and says that it is loading", async (t) => {
  const games = [{}, { rows: 5, cols: 9 }, { style: "height:400px", lang: "zh" }, { hidden: true }];
  const site = await serveFor(t, { files: { "/host.html": hostPage(games.map(tag).join("")) } });
  for (const viewport of [
    PHONE.viewport,
    { width: 667, height: 320 },
    { width: 900, height: 800 },
  ]) {
    const page = await newPage(t, { viewport });
    const release = await hold(page, "**/*.wasm");
    await page.goto(`${site.url}/host.html`);
    await page.getByText("Loading…").first().waitFor();
    await page.getByText("加载中…").waitFor();
    const heights = () =>
      page.locator("tile-fall").evaluateAll((all) => all.map((g) => g.offsetHeight));
    const held = await heights();
    release();
    await settled(page);
    assert.deepEqual(held, await heights());
    assert.equal(await page.getByText("Loading…").filter({ visible: true }).count(), 0);
  }
});

test("the guide's page fits a phone, and holds the place before any script has come", async (t) => {
  const files = { "/page.html": snippet("page.html") };
  const site = await serveFor(t, { folders: { "/tilefall/": dist }, files });
  const page = await newPage(t, PHONE);
  const release = await hold(page, "**/embed.js");
  await page.goto(`${site.url}/page.html`, { waitUntil: "commit" });
  await gameAt(page).waitFor();
  const held = await gameAt(page).boundingBox();
  release();
  await settled(page);
  assert.deepEqual(await gameAt(page).boundingBox(), held);
  assert.equal(await page.evaluate(() => innerWidth), 375);
  assert.ok((await page.locator(".board").boundingBox()).width > 320);
});

const HOSTS = {
  "an element": [hostPage(tag({ moves: 1 }) + LONG), (page) => page],
  "the guide's frame": [
    hostPage(snippet("frame.html").replace("mode=zen", "moves=1") + LONG, {
      script: "/tilefall/embed.js",
    }),
    (page) => page.frames()[1],
  ],
};

for (const [name, [html, find]] of Object.entries(HOSTS)) {
  test(`the page scrolls from anywhere on ${name} but the board`, async (t) => {
    const folders = { "/": dist, "/tilefall/": dist };
    const site = await serveFor(t, { folders, files: { "/host.html": html } });
    const page = await newPage(t, { ...PHONE, reducedMotion: "reduce" });
    await page.goto(`${site.url}/host.html`);
    const game = gameAt(find(page));
    await settled(game);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    const devtools = await page.context().newCDPSession(page);

    const frames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));

    /** Goes to the top of the page, and returns the middle of a part of the game. */
    async function aimAt(part) {
      await page.evaluate(() => scrollTo(0, 0));
      await frames();
      const { x, y, width, height } = await game.locator(part).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    }

    /** The touch is cancelled, so that it neither flings the page nor makes a move. */
    async function swipe(part) {
      const { x, y } = await aimAt(part);
      const touch = (type, ...touchPoints) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const up of [20, 40, 60]) await touch("touchMove", { x, y: y - up }).then(frames);
      await touch("touchCancel");
    }

    async function wheel(part) {
      const { x, y } = await aimAt(part);
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, 60);
    }

    const scrolled = () => page.waitForFunction(() => scrollY > 0);
    await swipe(".board");
    assert.equal(await page.evaluate(() => scrollY), 0, "a swipe on the board is a move");
    for (const part of [".hud", ".toolbar"]) await swipe(part).then(scrolled);
    await wheel(".board").then(scrolled);
    await game.evaluate((game) => {
      for (const move of game.legalMoves().slice(0, 1)) game.swap(...move);
    });
    await settled(game);
    for (const scroll of [swipe, wheel]) await scroll(".dialog .body").then(scrolled);
  });
}
