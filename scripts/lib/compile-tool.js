// Compiles a command from crates.io, with dependencies that the installed Rust can build.

import { renameSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { executable, output, run } from "./shell.js";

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

/**
 * As `compileTool`, for wasm-bindgen. Its crate also holds a test runner, whose web server and TLS
 * library are most of the work. So the command's own source file is built without the rest.
 * @param {Source} tool @param {string} folder
 */
export function compileWasmBindgen(tool, folder) {
  const manifest = `
    workspace = { resolver = "3" }
    package = { name = "command", version = "${tool.version}", edition = "2021" }
    bin = [{ name = "${tool.name}", path = "main.rs" }]
    [dependencies]
    anyhow = "1"
    clap = { version = "4", features = ["derive"] }
    wasm-bindgen-cli-support = "=${tool.version}"
    ${tool.crate} = { version = "=${tool.version}", optional = true }`;
  writeFileSync(join(folder, "Cargo.toml"), manifest);
  const metadata = ["metadata", "--all-features", "--format-version=1"];
  /** @type {{ packages: { name: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(output("cargo", metadata, { cwd: folder }));
  const [crate] = packages.filter(({ name }) => name === tool.crate);
  const main = `
    #[path = ${JSON.stringify(join(dirname(crate.manifest_path), "src/wasm_bindgen.rs"))}]
    mod command;
    fn main() -> anyhow::Result<()> { command::run_cli_with_args(std::env::args_os()) }`;
  writeFileSync(join(folder, "main.rs"), main);
  cargo(tool, folder, ["build", "--release"]);
  const program = executable(tool.name);
  renameSync(join(folder, "release", program), join(folder, program));
}
