// The Rust tests and doc examples of version 0.1.0, unchanged, with today's crate as a dependency.
// The archive is from `git archive` of that release, and is never made anew.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { executable, output, root } from "../../scripts/lib/shell.js";
import { LONG } from "../support/long.js";

// Always the same folder, so that Cargo compiles only what has changed.
const project = join(root, "target", "released-0.1.0");

const MANIFEST = `[package]
name = "released"
version = "0.1.0"
edition = "2024"

[features]
editor = []

[lib]
path = "examples.rs"

[dependencies]
tilefall = { path = "../..", features = ["editor"] }
proptest = { version = "1", default-features = false, features = ["std"] }
serde_json = { version = "1", features = ["preserve_order"] }

[profile.dev]
opt-level = 1
debug = false

[workspace]
`;

/** These read the source tree of that release. */
const SKIPPED = ["architecture::", "translations::"];

/** Every example in the doc comments of the release, as the comments of one file. */
function docExamples() {
  const files = readdirSync(join(project, "src"), { recursive: true });
  const sources = files.filter((name) => name.endsWith(".rs")).sort();
  const examples = sources.flatMap((name) => {
    const source = readFileSync(join(project, "src", name), "utf8");
    const comments = source.match(/(?<=^ *\/\/[/!]).*/gm).join("\n");
    return comments.match(/```.*?```/gs).filter((block) => !block.startsWith("```text"));
  });
  return examples.join("\n\n").replace(/^/gm, "//!");
}

mkdirSync(project, { recursive: true });
output("tar", ["-xzf", join(import.meta.dirname, "0.1.0.tar.gz"), "-C", project]);
writeFileSync(join(project, "Cargo.toml"), MANIFEST);
writeFileSync(join(project, "examples.rs"), docExamples());
copyFileSync(join(root, "Cargo.lock"), join(project, "Cargo.lock"));

/** @param {string} target The folder to build in. */
function cargo(target, ...args) {
  const command = join(target, "debug", executable("tilefall"));
  const env = { ...process.env, CARGO_BIN_EXE_tilefall: command, CARGO_TARGET_DIR: target };
  return output("cargo", args, { cwd: project, env });
}

test("the tests of version 0.1.0 compile", () => {
  assert.doesNotThrow(() => cargo(join(root, "target"), "check", "--tests", "--all-features"));
});

test("they pass, and so do its doc examples", LONG, () => {
  // In the checkout's folder, this library would take the place of one with other features.
  const target = join(project, "target");
  cargo(target, "build", "--package", "released", "--package", "tilefall");
  const skips = SKIPPED.flatMap((name) => ["--skip", name]);
  const said = cargo(target, "test", "--all-features", "--no-fail-fast", "--", ...skips);
  const passed = [...said.matchAll(/(\d+) passed/g)].reduce((sum, [, count]) => sum + +count, 0);
  assert.equal(passed, 235);
});
