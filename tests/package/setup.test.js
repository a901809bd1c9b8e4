// The scripts behind `npm start`.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join, win32 } from "node:path";
import { test } from "node:test";
import { folderReply, listen, statusReply } from "../../scripts/lib/server.js";
import { provide } from "../../scripts/lib/setup.js";
import { isInside, output, run } from "../../scripts/lib/shell.js";
import { temporaryFolder } from "../support/projects.js";

const skip = process.platform === "win32" && "the stand-in tool is a shell script";

test("a missing tool is fetched prebuilt, once", { skip }, async (t) => {
  const cwd = temporaryFolder({ "release/stand-in": "#!/bin/sh\necho stand-in 1.2.3\n" });
  chmodSync(join(cwd, "release/stand-in"), 0o755);
  const body = run("tar", ["-czf", "-", "release"], { cwd, stdio: "pipe" }).stdout;
  const requests = [];
  const server = await listen(async (path) => {
    requests.push(path);
    return { ...statusReply(200), body };
  });
  t.after(server.close);
  process.env.TILEFALL_TOOLS = temporaryFolder();
  const tool = { name: "stand-in", version: "1.2.3", releases: server.url, archive: "stand-in" };

  const { PATH } = process.env;
  for (const _ of ["empty cache", "full cache"]) {
    process.env.PATH = PATH;
    await provide(tool);
    assert.equal(output("stand-in", []), "stand-in 1.2.3");
  }
  assert.match(requests.join(), /^\/stand-in-[\w-]+\.tar\.gz$/);
});

/** Provides a tool from a registry in a folder, and gives the version of its helper crate. */
async function helperCompiledIn(t, lockedVersion) {
  const crate = (name, version, more, files) =>
    Object.entries({
      "Cargo.toml": `[package]\nname = "${name}"\nversion = "${version}"\nedition = "2021"\n${more}`,
      "src/lib.rs": `pub const VERSION: &str = "${version}";`,
      ".cargo-checksum.json": '{"files":{}}',
      ...files,
    }).map(([path, text]) => [`crates/${name}-${version}/${path}`, text]);
  const files = [
    ...crate("helper", "1.0.0", ""),
    ...crate("helper", "1.0.2", ""),
    ...crate("helper", "1.0.3", 'rust-version = "1.999"'),
    ...crate("rare-cli", "4.5.6", '[dependencies]\nhelper = "1"', {
      "src/bin/rare.rs": 'fn main() { println!("rare 4.5.6 {}", helper::VERSION) }',
      "Cargo.lock": `version = 4
        [[package]]
        name = "helper"
        version = "${lockedVersion}"
        source = "registry+https://github.com/rust-lang/crates.io-index"
        [[package]]
        name = "rare-cli"
        version = "4.5.6"
        dependencies = ["helper"]`,
    }),
  ];
  const home = temporaryFolder({
    ...Object.fromEntries(files),
    "cargo/config.toml": 'source.crates-io.replace-with = "own"\nsource.own.directory = "crates"',
  });
  const server = await listen(async () => statusReply(404));
  t.after(server.close);
  const { env } = process;
  t.after(() => Object.assign(process, { env }));
  process.env = { ...env, CARGO_HOME: join(home, "cargo"), TILEFALL_TOOLS: join(home, "tools") };
  const tool = { name: "rare", crate: "rare-cli", version: "4.5.6" };
  await provide({ ...tool, releases: server.url, archive: "rare" });
  return output("rare", [], { env: process.env }).split(" ").at(-1);
}

test("a tool that has no prebuilt copy is compiled as its makers locked it", async (t) => {
  assert.equal(await helperCompiledIn(t, "1.0.0"), "1.0.0");
});

test("where a locked version is missing, the newest that this Rust builds stands in", async (t) => {
  assert.equal(await helperCompiledIn(t, "1.0.1"), "1.0.2");
});

test("where a locked version needs a later Rust, an earlier one stands in", async (t) => {
  assert.equal(await helperCompiledIn(t, "1.0.3"), "1.0.2");
});

test("a bad PORT is refused before anything is built", () => {
  const env = { ...process.env, PORT: "eighty" };
  assert.throws(() => output(process.execPath, ["scripts/start.js"], { env }), /65535.*eighty/);
});

test("the server gives its folder's files and nothing else", async () => {
  const folder = temporaryFolder({ "site/a b/index.html": "inside", "site-notes.txt": "outside" });
  const get = (path) => folderReply(join(folder, "site"), path);
  assert.equal(String((await get("/a%20b/")).body), "inside");
  assert.equal((await get("/a%20b")).headers.location, "./a%20b/");
  for (const path of ["/../site-notes.txt", "/..%2Fsite-notes.txt", "/%", "/%00", "/missing"]) {
    assert.equal((await get(path)).status, 404, path);
  }
});

test("an install from npm's cache on another drive is not taken for one in the checkout", () => {
  const inside = (path) => isInside("C:\\cache\\clone", path, win32);
  assert.deepEqual(["C:\\cache\\clone", "c:\\cache\\clone\\..src"].map(inside), [true, true]);
  assert.deepEqual(["D:\\site", "C:\\cache", "C:\\cache\\clone2"].map(inside), [
    false,
    false,
    false,
  ]);
});

test("Git checks source out with LF on any system, and leaves the fixtures' bytes alone", () => {
  const attribute = (name, path) => output("git", ["check-attr", name, path]).split(": ").at(-1);
  assert.equal(attribute("eol", "src/lib.rs"), "lf");
  assert.equal(attribute("text", "tests/fixtures/v1/saves.txt"), "unset");
});
