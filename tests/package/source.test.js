// Every way to get the game from its source.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { setUpBuild, setUpWasmPack, WASM_TARGET } from "../../scripts/lib/setup.js";
import { executable, output, root } from "../../scripts/lib/shell.js";
import { targetFolder, WASM_FILE } from "../../scripts/lib/wasm.js";
import { cell, gameAt, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LONG } from "../support/long.js";
import {
  assertWholeGame,
  playFolder,
  project,
  runWebpack,
  temporaryFolder,
} from "../support/projects.js";
import { assertRunsOnOldBrowsers } from "../support/wasm.js";

await setUpBuild();
await setUpWasmPack();

/**
 * The environment for a build in a folder of its own. To save time, that starts with a copy of the
 * dependencies that the checkout has compiled. `seeds` maps its parts to those of `target/`.
 */
function buildingFrom(seeds) {
  const [own, shared] = [temporaryFolder(), targetFolder()];
  const filter = (path) => !/^((lib)?tilefall|incremental)/.test(basename(path));
  for (const [to, from] of Object.entries(seeds)) {
    if (!existsSync(join(shared, from))) continue;
    cpSync(join(shared, from), join(own, to), {
      recursive: true,
      preserveTimestamps: true,
      filter,
    });
  }
  return { ...process.env, CARGO_TARGET_DIR: own };
}

/** A repository of the files as they are now, committed or not. */
function snapshot() {
  const listed = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const names = listed.split("\0").filter((name) => name && existsSync(join(root, name)));
  const cwd = temporaryFolder(
    Object.fromEntries(names.map((name) => [name, readFileSync(join(root, name))])),
  );
  const author = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
  const git = (...args) => output("git", [...author.flatMap((a) => ["-c", a]), ...args], { cwd });
  git("init");
  git("add", "--all");
  git("commit", "--no-verify", "--message=Snapshot");
  return cwd;
}

const clone = snapshot();
const url = pathToFileURL(clone).href;

test("an install from a git URL plays", LONG, async (t) => {
  const wasm = join(WASM_TARGET, "small");
  const env = buildingFrom({ small: "small", [wasm]: wasm, optimised: "optimised" });
  const folder = project(`git+${url}`, { "main.js": 'import "tilefall/embed";' }, env);
  await assertWholeGame(await playFolder(t, await runWebpack(folder), "/main.js"));
});

// Macros and build scripts compile alike under every profile.
const env = buildingFrom({ release: "small" });
// Optimising takes minutes, so only the long run does it.
if (LONG.skip) {
  Object.assign(env, { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0", CARGO_PROFILE_RELEASE_LTO: "off" });
}

test("the output of bare `wasm-pack build` is the whole game, under a bundler", async (t) => {
  output("wasm-pack", ["build"], { cwd: clone, env });
  assertRunsOnOldBrowsers(join(clone, "pkg", WASM_FILE));
  const main = 'import { define } from "tilefall"; define();';
  const folder = project(join(clone, "pkg"), { "main.js": main });
  const bundle = await runWebpack(folder, { experiments: { asyncWebAssembly: true } });
  const page = await playFolder(t, bundle, "/main.js");
  await gameAt(page).evaluate((game) => {
    game.setAttribute("lang", "zh");
    game.setAttribute("level", "41");
  });
  await settled(page);
  assert.match((await state(page)).level, /goal: acorns/);
  assert.match(await page.locator(".title").textContent(), /第 ?41 ?关/);
  await assertWholeGame(page);
});

test("the output of `wasm-pack build --target web`", async (t) => {
  output("wasm-pack", ["build", "--target", "web"], { cwd: clone, env });

  await t.test("plays with its styling, alone beside a page", async (t) => {
    const main = 'import init, { define } from "./pkg/tilefall.js"; await init(); define();';
    const folder = temporaryFolder({ "main.js": main });
    cpSync(join(clone, "pkg"), join(folder, "pkg"), { recursive: true });
    const page = await playFolder(t, folder, "/main.js");
    const boxes = [0, 1, (await state(page)).cols].map((index) => cell(page, index).boundingBox());
    const [first, beside, below] = await Promise.all(boxes);
    assert.ok(first.width >= 24 && Math.abs(first.width - first.height) < 1, "cells are square");
    assert.deepEqual([beside.y, below.x], [first.y, first.x], "cells form a grid");
  });

  await t.test("makes the checkout's own index.html play", async (t) => {
    await playFolder(t, clone);
  });
});

test("`cargo install` from a git URL gives a working command", LONG, () => {
  const [home, env] = [temporaryFolder(), buildingFrom({ debug: "debug" })];
  // A debug build reuses the dependencies that `cargo test` compiled.
  const quickly = ["--locked", "--debug", "--config", "profile.dev.package.tilefall.opt-level=0"];
  output("cargo", ["install", "--git", url, "--root", home, ...quickly], { env });
  const game = new Game({ seed: 7 });
  game.swap(...game.legalMoves()[0]);
  const command = join(home, "bin", executable("tilefall"));
  const printed = JSON.parse(output(command, ["replay", game.replay(), "--json"]));
  assert.deepEqual({ rules: 1, ...printed }, game.state);
});
