// Compiles the crate to wasm and writes its JavaScript glue.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { manifest, output, packageCommand, root, run } from "./shell.js";

export const WASM_FILE = "tilefall_bg.wasm";

/** The flags that gave the fewest bytes after brotli. */
const WASM_OPT = ["-Oz", "--strip-producers", "--strip-target-features"];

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

/** @param {string} profile @param {string[]} flags @param {string} folder */
function compile(profile, flags, folder) {
  const build = ["build", "--lib", "--target", WASM_TARGET, "--profile", profile, ...flags];
  run("cargo", [...build, "--config", anonymousPaths()]);
  const module = join(targetFolder(), WASM_TARGET, profile, "tilefall.wasm");
  rmSync(folder, { recursive: true, force: true });
  const lean = ["--remove-name-section", "--remove-producers-section"];
  run("wasm-bindgen", [module, "--target", "web", "--out-dir", folder, ...lean]);
}

/** Shrinks a module in place. That is slow, so results are kept. @param {string} module */
function optimise(module) {
  const key = fingerprint(readFileSync(module), manifest.devDependencies.binaryen, ...WASM_OPT);
  const cache = join(targetFolder(), "wasm-opt");
  const result = join(cache, `${key}.wasm`);
  if (!existsSync(result)) {
    console.error("  Optimising the module");
    mkdirSync(cache, { recursive: true });
    run(...packageCommand("binaryen", "wasm-opt", module, ...WASM_OPT, "-o", `${result}.partial`));
    renameSync(`${result}.partial`, result);
  }
  copyFileSync(result, module);
}

/** Builds the game, for size, into `pkg/`. @param {{ quick?: boolean }} options */
export function compilePlayer({ quick }) {
  compile("small", [], join(root, "pkg"));
  if (!quick) optimise(join(root, "pkg", WASM_FILE));
}

/** Builds the game with the editor and its bots, for speed, into `build/editor/`. */
export function compileEditor() {
  const settings = ['inherits="release"', "lto=false", "codegen-units=4"];
  const profile = settings.flatMap((setting) => ["--config", `profile.editor.${setting}`]);
  compile("editor", ["--features", "editor", ...profile], join(root, "build/editor"));
}
