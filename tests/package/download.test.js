// What a player downloads.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { manifest, output, root } from "../../scripts/lib/shell.js";
import { CEILING, firstPlayFiles, HELD_AT, languageFiles } from "../../scripts/lib/weight.js";
import { newPage, serveFor } from "../support/browser.js";
import { playMove } from "../support/game.js";
import { temporaryFolder } from "../support/projects.js";
import { dist, pkg } from "../support/server.js";
import { assertRunsOnOldBrowsers } from "../support/wasm.js";

const files = firstPlayFiles();

const english = files.reduce((sum, file) => sum + file.bytes, 0);
const most = english + Math.max(...languageFiles().map((file) => file.bytes));

test(`a new player's first move takes at most ${CEILING} bytes, in any language`, {
  todo: "not met: see docs/performance.md",
}, () => {
  assert.ok(most <= CEILING, `it takes ${most}`);
});

test(`it has not grown past ${HELD_AT} bytes`, (t) => {
  t.diagnostic(`${english} bytes after brotli in English, and ${most} in the heaviest language`);
  assert.ok(english < most && most <= HELD_AT, `it takes ${most}`);
});

test("first play needs four files, each asked for once", async (t) => {
  const needed = files.map(({ name }) => `/${name}`);
  const rewrite = (reply, path) => (needed.includes(path) ? reply : { ...reply, status: 204 });
  const site = await serveFor(t, { rewrite });
  const page = await newPage(t, {
    serviceWorkers: "block",
    allow: [/manifest/i, /-chapter-|-world-/],
  });
  await page.goto(`${site.url}/index.html`);
  await playMove(page);
  assert.equal(needed.length, 4);
  assert.deepEqual(site.requests.filter((path) => needed.includes(path)).sort(), needed.sort());
});

test("no module uses a feature of WebAssembly that the oldest browsers lack", () => {
  for (const folder of [dist, join(dist, "editor")]) {
    const module = readdirSync(folder).find((name) => name.endsWith(".wasm"));
    assertRunsOnOldBrowsers(join(folder, module));
  }
  // A module that holds nothing but a table of references.
  const table = Buffer.from("0061736d010000000404016f0000", "hex");
  const file = join(temporaryFolder({ "table.wasm": table }), "table.wasm");
  assert.throws(() => assertRunsOnOldBrowsers(file), /reference.types/);
});

test("the module names no folder of the machine that built it", () => {
  const module = readFileSync(join(pkg, "tilefall_bg.wasm"), "latin1");
  for (const folder of [root, homedir()]) assert.ok(!module.includes(folder + sep), folder);
});

test("the crate and the npm package have one version", () => {
  assert.equal(output("cargo", ["pkgid"]).split(/[#@]/).at(-1), manifest.version);
});
