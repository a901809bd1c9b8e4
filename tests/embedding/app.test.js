// The full game as an installed app: offline, and across a new deploy.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeSite } from "../../scripts/lib/outputs.js";
import { statusReply } from "../../scripts/lib/server.js";
import { WASM_FILE } from "../../scripts/lib/wasm.js";
import { browser, newPage, openUrl, serveFor } from "../support/browser.js";
import { playMove, settled, state } from "../support/game.js";
import { LONG } from "../support/long.js";
import { temporaryFolder } from "../support/projects.js";
import { dist, pkg } from "../support/server.js";

await browser({ whole: true });

/** The site of another build: its module has one more section, which does nothing. */
const next = temporaryFolder();
const modules = temporaryFolder();
const emptySection = Buffer.from([0, 2, 1, 0x78]);
writeFileSync(
  join(modules, WASM_FILE),
  Buffer.concat([readFileSync(join(pkg, WASM_FILE)), emptySection]),
);
const content = readdirSync(dist).flatMap((file) => {
  const [, name] = file.match(/^tilefall-(.+)-\w+\.txt$/) ?? [];
  return name ? [[name, readFileSync(join(dist, file), "utf8")]] : [];
});
const changed = Object.fromEntries(content);
changed["world-3"] += "\n";
await writeSite(changed, { from: modules, to: next });

const moduleOf = (folder) => readdirSync(folder).find((name) => name.endsWith(".wasm"));

const moduleInUse = (page) =>
  page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return names
      .find((name) => name.endsWith(".wasm"))
      .split("/")
      .at(-1);
  });

/** Waits until a worker serves the page, and keeps this module and no other. */
async function untilKept(page, module) {
  await page.evaluate(async (module) => {
    for (;;) {
      const names = await caches.keys();
      const kept = names.length === 1 && (await caches.match(module));
      if (kept && navigator.serviceWorker.controller) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, module);
}

async function visit(page, url) {
  await page.goto(url);
  await settled(page);
}

test("after one visit it plays with the server stopped", { timeout: 120_000 }, async (t) => {
  const site = await serveFor(t, { folders: { "/game/": dist } });
  const page = await openUrl(t, `${site.url}/game/`);
  const played = await playMove(page);
  await untilKept(page, moduleOf(dist));
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const faults = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(faults, []);

  site.close();
  await devtools.send("Network.clearBrowserCache");
  await visit(page, `${site.url}/game/`);
  assert.deepEqual(await state(page), played);
  await visit(page, `${site.url}/game/index.html?level=41&lang=zh`);
  assert.match((await playMove(page)).level, /goal: acorns/);
  assert.match(await page.locator(".title").textContent(), /第 ?41 ?关/);

  await visit(page, `${site.url}/game/?mode=adventure&level=181`);
  await page.locator(".root:not(.guarded) [data-do=begin]").click();
  assert.equal((await playMove(page)).rules, 2, "a world that was never opened plays too");
  assert.equal(await page.locator(".backdrop svg").count(), 1);
});

const redirect = (location) => ({ ...statusReply(302), headers: { location } });
const HOSTS = {
  "has no index": { "/game/": statusReply(404) },
  "leads to the page's file": { "/game/": redirect("/game/index.html") },
  "leads to another page": { "/game/": redirect("/examples/one-tag.html") },
  "is where the page's file leads": { "/game/index.html": redirect("/game/") },
};

for (const [habit, replies] of Object.entries(HOSTS)) {
  const options = { timeout: 120_000, ...(habit === "has no index" ? {} : LONG) };
  test(`it plays offline where the folder's address ${habit}`, options, async (t) => {
    const rewrite = (reply, path) => replies[path] ?? reply;
    const site = await serveFor(t, { folders: { "/": dist, "/game/": dist }, rewrite });
    const page = await openUrl(t, `${site.url}/game/index.html`);
    await untilKept(page, moduleOf(dist));
    site.close();
    for (const address of ["index.html", ""]) {
      await visit(page, `${site.url}/game/${address}`);
      assert.ok(await page.locator("tile-fall[menu] .cell").count());
    }
  });
}

test("a new deploy shows at a reload, keeps saves and works offline", {
  timeout: 120_000,
}, async (t) => {
  const site = await serveFor(t, { headers: { "cache-control": "max-age=31536000" } });
  const page = await openUrl(t, site.url);
  const played = await playMove(page);
  await untilKept(page, moduleOf(dist));

  site.folders = { "/": next };
  await page.reload();
  await settled(page);
  assert.deepEqual([await moduleInUse(page), await state(page)], [moduleOf(next), played]);
  await untilKept(page, moduleOf(next));

  site.close();
  await visit(page, `${site.url}/index.html`);
  assert.equal(await moduleInUse(page), moduleOf(next));
  assert.equal((await playMove(page)).movesLeft, played.movesLeft - 1);
  const oldWorld = readdirSync(dist).find((name) => name.includes("-world-3-"));
  const isKept = await page.evaluate(async (name) => (await fetch(name)).ok, oldWorld);
  assert.ok(isKept, "a game that was left open can still have its own worlds");
});

test("a second visit waits for no server, and fetches a new deploy for the third", async (t) => {
  const site = await serveFor(t);
  const page = await openUrl(t, site.url);
  await untilKept(page, moduleOf(dist));

  const held = [];
  site.rewrite = (reply) => new Promise((resolve) => held.push(() => resolve(reply)));
  site.folders = { "/": next };
  await visit(page, `${site.url}/?seed=1`);
  assert.equal(await moduleInUse(page), moduleOf(dist));

  site.rewrite = undefined;
  for (const answer of held) answer();
  await untilKept(page, moduleOf(next));
  await visit(page, `${site.url}/?seed=2`);
  assert.equal(await moduleInUse(page), moduleOf(next));
});

test("a folder's address that leads to another page still does so", async (t) => {
  const rewrite = (reply, path) => HOSTS["leads to another page"][path] ?? reply;
  const site = await serveFor(t, { folders: { "/": dist, "/game/": dist }, rewrite });
  const page = await openUrl(t, `${site.url}/game/index.html`);
  await untilKept(page, moduleOf(dist));
  await visit(page, `${site.url}/game/`);
  assert.equal(page.url(), `${site.url}/examples/one-tag.html`);
});

test("glue that a cache kept from an old deploy loads only its own module", async (t) => {
  const both = temporaryFolder();
  for (const deploy of [dist, next]) cpSync(deploy, both, { recursive: true });
  const site = await serveFor(t, { folders: { "/": both } });
  const url = `${site.url}/examples/one-tag.html`;
  assert.equal(await moduleInUse(await openUrl(t, url)), moduleOf(next));

  site.files["/embed.js"] = readFileSync(join(dist, "embed.js"));
  const page = await openUrl(t, url);
  await playMove(page);
  assert.equal(await moduleInUse(page), moduleOf(dist));
  assert.notEqual(moduleOf(dist), moduleOf(next));
});

test("in a frame the full game registers no service worker", async (t) => {
  const frame = '<iframe src="/" width="500" height="700"></iframe>';
  const site = await serveFor(t, { files: { "/host.html": frame } });
  const page = await newPage(t);
  await page.goto(`${site.url}/host.html`);
  await playMove(page.frames()[1]);
  assert.deepEqual(
    site.requests.filter((path) => /worker|manifest/.test(path)),
    [],
  );
});
