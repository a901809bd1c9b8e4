// What a player downloads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { constantsOf, restoreTexts, takeTexts } from "../../scripts/lib/constants.js";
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

test("texts come back from the page byte for byte, whatever their characters", () => {
  const whole = readFileSync(join(pkg, "tilefall_bg.wasm"));
  const blanked = Buffer.from(whole);
  const texts = JSON.parse(JSON.stringify(takeTexts(blanked)));
  for (const sample of ["grid-template-columns", "消"]) {
    assert.ok(whole.includes(sample) && !blanked.includes(sample), sample);
  }
  const memoryOf = (module) => {
    const wasm = { memory: new WebAssembly.Memory({ initial: 32 }) };
    const memory = new Uint8Array(wasm.memory.buffer);
    for (const { address, data } of constantsOf(module)) memory.set(data, address);
    return wasm;
  };
  const restored = memoryOf(blanked);
  new Function("wasm", restoreTexts(JSON.stringify(texts)))(restored);
  assert.ok(Buffer.from(restored.memory.buffer).equals(Buffer.from(memoryOf(whole).memory.buffer)));
});

test("the module names no folder of the machine that built it", () => {
  const module = readFileSync(join(pkg, "tilefall_bg.wasm"), "latin1");
  for (const folder of [root, homedir()]) assert.ok(!module.includes(folder + sep), folder);
});

test("the crate and the npm package have one version", () => {
  assert.equal(output("cargo", ["pkgid"]).split(/[#@]/).at(-1), manifest.version);
});
