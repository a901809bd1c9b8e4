// What a player downloads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { manifest, output, root } from "../../scripts/lib/shell.js";
import { BUDGET, firstPlayFiles } from "../../scripts/lib/weight.js";
import { newPage, serveFor } from "../support/browser.js";
import { playMove } from "../support/game.js";
import { pkg } from "../support/server.js";

const files = firstPlayFiles();

test(`first play takes at most ${BUDGET} bytes`, (t) => {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${total} bytes after brotli`);
  assert.ok(total <= BUDGET, `it takes ${total}`);
});

test("first play needs three files, each asked for once", async (t) => {
  const needed = files.map(({ name }) => `/${name}`);
  const rewrite = (reply, path) => (needed.includes(path) ? reply : { ...reply, status: 204 });
  const site = await serveFor(t, { rewrite });
  const page = await newPage(t, { serviceWorkers: "block", allow: [/manifest/i] });
  await page.goto(`${site.url}/index.html`);
  await playMove(page);
  assert.equal(needed.length, 3);
  assert.deepEqual(site.requests.filter((path) => needed.includes(path)).sort(), needed.sort());
});

test("the module names no folder of the machine that built it", () => {
  const module = readFileSync(join(pkg, "tilefall_bg.wasm"), "latin1");
  for (const folder of [root, homedir()]) assert.ok(!module.includes(folder + sep), folder);
});

test("the crate and the npm package have one version", () => {
  assert.equal(output("cargo", ["pkgid"]).split(/[#@]/).at(-1), manifest.version);
});
