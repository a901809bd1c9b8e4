// dist/ on hosts good and bad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { statusReply } from "../../scripts/lib/server.js";
import {
  hostPage,
  newPage,
  openApp,
  openHost,
  openUrl,
  serveFor,
  tag,
} from "../support/browser.js";
import { gameAt, playMove, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { dist, STRICT_POLICY } from "../support/server.js";

const forModule = (change) => (reply, path) => (path.endsWith(".wasm") ? change(reply) : reply);

test("the site plays under a sub-path and a strict policy, with no layout shift", async (t) => {
  const headers = { "content-security-policy": STRICT_POLICY };
  const site = await serveFor(t, { folders: { "/my%20games/": dist }, headers });
  const init = () => {
    window.shifts = [];
    const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
    observer.observe({ type: "layout-shift", buffered: true });
  };
  const page = await openUrl(t, `${site.url}/my%20games/`, { init, painted: true });
  await playMove(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual(await page.evaluate(() => shifts.map((shift) => shift.value)), []);
  assert.deepEqual(await gameAt(page).boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
});

test("embed.js plays from a second origin", async (t) => {
  const second = await serveFor(t, { headers: { "access-control-allow-origin": "*" } });
  await playMove(await openHost(t, tag(), { script: `${second.url}/embed.js` }));
});

test("two copies of the script on a page do no harm", async (t) => {
  const head = '<script type="module" src="/pkg/embed.js"></script>';
  const page = await openHost(t, tag(), { head });
  await page.waitForLoadState("networkidle");
  await playMove(page);
});

test("it starts when the module is sent with the wrong type", async (t) => {
  const rewrite = forModule((reply) => ({ ...reply, headers: { "content-type": "text/plain" } }));
  await playMove(await openUrl(t, (await serveFor(t, { rewrite })).url));
});

const FAULTS = {
  "is missing": { rewrite: forModule(() => statusReply(404)) },
  "is cut short": { rewrite: forModule((r) => ({ ...r, body: r.body.subarray(0, 5000) })) },
  "is forbidden by policy": { headers: { "content-security-policy": "default-src 'self'" } },
};

for (const [fault, options] of Object.entries(FAULTS)) {
  test(`a message shows when the module ${fault}`, async (t) => {
    const site = await serveFor(t, { ...options, files: { "/host.html": hostPage(tag()) } });
    const page = await newPage(t, { allow: [/could not load its WebAssembly/, /404/] });
    for (const [path, message] of [
      ["/", /could not be loaded/],
      ["/?lang=zh", /加载失败/],
      ["/host.html", /could not be loaded/],
    ]) {
      await page.goto(site.url + path);
      await page.getByRole("alert").filter({ hasText: message }).waitFor();
      await settled(page);
      assert.equal(await page.getByText(/Loading|加载中/).count(), 0);
    }
  });
}

test("the page takes attributes from its address, but never `src`", async (t) => {
  const page = await openApp(t, "?rows=6&cols=7&kinds=4&moves=9&seed=7&muted&src=/other.level");
  assert.deepEqual(
    await state(page),
    new Game({ rows: 6, cols: 7, kinds: 4, moves: 9, seed: 7 }).state,
  );
  const has = (game) => ["muted", "menu", "src"].map((name) => game.hasAttribute(name));
  assert.deepEqual(await gameAt(page).evaluate(has), [true, true, false]);
});

test("the page follows the game's language and theme", async (t) => {
  const page = await openApp(t, "", { locale: "zh-CN", colorScheme: "dark" });
  const look = () =>
    page.locator("html").evaluate((html) => [html.lang, getComputedStyle(html).backgroundColor]);
  assert.deepEqual(await look(), ["zh", "rgb(18, 16, 43)"]);
  await page.goto(`${page.url()}?lang=en&theme=light`);
  await settled(page);
  assert.deepEqual(await look(), ["en", "rgb(243, 238, 252)"]);
});

test("a shared link opens, survives a reload, and leaves the address with its game", async (t) => {
  const link = (text) => `#level=${encodeURIComponent(text)}`;
  const page = await openApp(t, link("size: 4x5"));
  assert.equal((await playMove(page)).cols, 5);
  await page.reload();
  await settled(page);
  assert.equal((await state(page)).cols, 5);
  await page.goto(new URL(link("size: 4x6"), page.url()).href);
  await page.waitForFunction(() => document.querySelector("tile-fall").state.cols === 6);
  assert.equal(new URL(page.url()).hash, link("size: 4x6"));
  await gameAt(page).evaluate((game) => game.setAttribute("mode", "zen"));
  await page.waitForURL((url) => url.hash === "");
});
