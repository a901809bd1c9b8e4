// Every way to get the game from its source. They compile, so they share the checkout's target/.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { setUpTests, WASM_TARGET } from "../../scripts/lib/setup.js";
import { executable, output, root } from "../../scripts/lib/shell.js";
import { targetFolder } from "../../scripts/lib/wasm.js";
import { cell, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { pack, playFolder, project, runWebpack, temporaryFolder } from "../support/projects.js";

await setUpTests();
const env = { ...process.env, CARGO_TARGET_DIR: targetFolder() };

// A module's file has one name whichever folder it was built from, and it names that folder. Left
// in place, cargo would take a clone's for the checkout's own.
after(() => {
  for (const profile of ["small", "release"]) {
    rmSync(join(targetFolder(), WASM_TARGET, profile, "deps/tilefall.wasm"), { force: true });
  }
});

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

test("an install from a git URL plays", async (t) => {
  const folder = project(`git+${url}`, { "main.js": 'import "tilefall/embed";' }, env);
  await playFolder(t, await runWebpack(folder), "/main.js");
});

test("the output of bare `wasm-pack build` plays under a bundler", async (t) => {
  output("wasm-pack", ["build"], { cwd: clone, env });
  const main = 'import { define } from "tilefall"; define();';
  const folder = project(pack(join(clone, "pkg")), { "main.js": main });
  const bundle = await runWebpack(folder, { experiments: { asyncWebAssembly: true } });
  await playFolder(t, bundle, "/main.js");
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

test("`cargo install` from a git URL gives a working command", (t) => {
  t.after(() => forgetCargoCheckout(basename(clone)));
  const home = temporaryFolder();
  // A debug build reuses what `cargo test` compiled.
  const quickly = ["--locked", "--debug", "--all-features"];
  output("cargo", ["install", "--git", url, "--root", home, ...quickly], { env });
  const game = new Game({ seed: 7 });
  game.swap(...game.legalMoves()[0]);
  const command = join(home, "bin", executable("tilefall"));
  assert.deepEqual(JSON.parse(output(command, ["replay", game.replay(), "--json"])), game.state);
});

/** Cargo keeps a copy of each repository that it installs from. */
function forgetCargoCheckout(name) {
  for (const kind of ["db", "checkouts"]) {
    const folder = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "git", kind);
    for (const entry of existsSync(folder) ? readdirSync(folder) : []) {
      if (entry.startsWith(`${name}-`)) rmSync(join(folder, entry), { recursive: true });
    }
  }
}
