// Compiles the crate to wasm and writes its JavaScript glue.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { manifest, output, root, run } from "./shell.js";

export const WASM_FILE = "tilefall_bg.wasm";

/** A short name for this content. @param {(Buffer | string)[]} parts */
export function fingerprint(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}

/** @returns {string} */
export function targetFolder() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return JSON.parse(metadata).target_directory;
}

/** Panic messages name source files. These flags keep the builder's folders out of them. */
function anonymousPaths() {
  const folders = [
    process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    output("rustc", ["--print", "sysroot"]),
    targetFolder(),
  ];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

/** @param {string} profile @param {string[]} flags */
function compile(profile, flags) {
  // With the crate's `rlib` among its outputs, cargo would leave out link-time optimisation.
  const build = ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  run("cargo", [...build, "--profile", profile, ...flags, "--config", anonymousPaths()]);
  return join(targetFolder(), WASM_TARGET, profile, "tilefall.wasm");
}

/** @param {string} module @param {string} folder @param {{ names: boolean }} keep */
function bind(module, folder, { names }) {
  rmSync(folder, { recursive: true, force: true });
  const lean = ["--remove-producers-section", ...(names ? [] : ["--remove-name-section"])];
  run("wasm-bindgen", [module, "--target", "web", "--out-dir", folder, ...lean]);
}

/** Builds the game, for size, into `pkg/`. @param {{ quick?: boolean }} options */
export async function compilePlayer({ quick }) {
  const [module, pkg] = [compile("small", []), join(root, "pkg")];
  if (quick) return bind(module, pkg, { names: false });
  // Shrinking is slow, so its results are kept.
  const recipe = ["shrink.js", "constants.js"].map((name) =>
    readFileSync(new URL(name, import.meta.url)),
  );
  const key = fingerprint(readFileSync(module), ...recipe, manifest.devDependencies.binaryen);
  const kept = join(targetFolder(), "shrunk", key);
  if (!existsSync(kept)) {
    console.error("  Optimising the module");
    const partial = `${kept}.partial`;
    bind(module, partial, { names: true });
    // This needs a package that set-up may only now have installed.
    const { shrink } = await import("./shrink.js");
    shrink(join(partial, WASM_FILE), join(partial, "tilefall.js"));
    renameSync(partial, kept);
  }
  rmSync(pkg, { recursive: true, force: true });
  cpSync(kept, pkg, { recursive: true });
}

/** Builds the game with the editor and its bots, for speed, into `build/editor/`. */
export function compileEditor() {
  const settings = ['inherits="release"', "lto=false", "codegen-units=4"];
  const profile = settings.flatMap((setting) => ["--config", `profile.editor.${setting}`]);
  const module = compile("editor", ["--features", "editor", ...profile]);
  bind(module, join(root, "build/editor"), { names: false });
}
