// Compiles a command from crates.io, with dependencies that the installed Rust can build.

import { renameSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { executable, run } from "./shell.js";

/**
 * @typedef {object} Source
 * @property {string} name The command.
 * @property {string} crate
 * @property {string} version
 */

/** @param {Source} tool @param {string} folder @param {string[]} args */
function cargo(tool, folder, args) {
  const env = {
    ...process.env,
    // Optimising these tools takes longer than it saves in many runs.
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "0",
    CARGO_PROFILE_RELEASE_LTO: "off",
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "64",
    // Cargo advises adding the folder to PATH otherwise.
    PATH: join(folder, "bin") + delimiter + process.env.PATH,
  };
  run("cargo", [...args, "--bin", tool.name, "--target-dir", folder], { env, cwd: folder });
}

/**
 * Without a lock file, `cargo install` takes the newest dependencies even if they need a later
 * Rust. Resolver 3 passes those over, so the tool is built as a dependency of an empty package.
 * @param {Source} tool @param {string} folder
 */
function compileUnlocked(tool, folder) {
  const manifest = `
    workspace = { resolver = "3" }
    package = { name = "empty", edition = "2024" }
    lib = { path = "empty.rs" }
    dependencies = { ${tool.crate} = "=${tool.version}" }`;
  writeFileSync(join(folder, "Cargo.toml"), manifest);
  writeFileSync(join(folder, "empty.rs"), "");
  cargo(tool, folder, ["build", "--release", "--package", tool.crate]);
}

/** Leaves the tool's program in `folder`. @param {Source} tool @param {string} folder */
export function compileTool(tool, folder) {
  let builtIn = "bin";
  try {
    cargo(tool, folder, ["install", "--locked", `${tool.crate}@${tool.version}`, "--root", folder]);
  } catch {
    // A mirror may lack a version that the lock file names, or that version may need a later Rust.
    console.error(`Trying ${tool.name} again, with other versions of its dependencies.`);
    compileUnlocked(tool, folder);
    builtIn = "release";
  }
  const program = executable(tool.name);
  renameSync(join(folder, builtIn, program), join(folder, program));
}
