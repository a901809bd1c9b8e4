// Compiles the crate to wasm and writes its JavaScript glue.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { manifest, output, packageCommand, root, run } from "./shell.js";

export const WASM_FILE = "tilefall_bg.wasm";
export const COACH_FILE = "coach.wasm";

/**
 * wasm-opt's flags for the features that a module may use: those that Safari 15.4, Chrome 99 and
 * Firefox 99 all run. It refuses a module that uses any other.
 */
export const WASM_FEATURES = [
  "--mvp-features",
  "--enable-bulk-memory",
  "--enable-bulk-memory-opt",
  "--enable-multivalue",
  "--enable-mutable-globals",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
];

/** `-Oz`, without the passes that shorten a module but leave brotli less to work with. */
const WASM_OPT = [
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
  "--one-caller-inline-max-function-size=40",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
  "--strip-debug",
];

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

/**
 * The compiler's flags, as a setting that cargo adds to those of .cargo/config.toml. `RUSTFLAGS`
 * would replace those, so it goes here too.
 */
function compilerFlags() {
  // Panic messages name source files. This keeps the builder's folders out of them.
  const folders = [
    process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    output("rustc", ["--print", "sysroot"]),
  ];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  flags.push(...(process.env.RUSTFLAGS?.match(/\S+/g) ?? []));
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

/**
 * Returns the paths of the module and of the folder that build.rs wrote to.
 * @param {string} profile @param {string[]} flags
 */
function compile(profile, flags) {
  // With the crate's `rlib` among its outputs, cargo would leave out link-time optimisation.
  const build = ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  const settings = ["--profile", profile, ...flags, "--config", compilerFlags()];
  const messages = output(
    "cargo",
    [...build, ...settings, "--message-format=json-render-diagnostics"],
    {
      env: { ...process.env, RUSTFLAGS: undefined },
      stdio: ["ignore", "pipe", "inherit"],
    },
  )
    .split("\n")
    .map((line) => JSON.parse(line));
  // The crate itself is the last to be built.
  return {
    module: messages.findLast((message) => message.filenames).filenames[0],
    outDir: messages.findLast((message) => message.out_dir).out_dir,
  };
}

/** @param {string} module @param {string} folder */
function bind(module, folder, { names = false } = {}) {
  rmSync(folder, { recursive: true, force: true });
  const lean = ["--remove-producers-section", ...(names ? [] : ["--remove-name-section"])];
  run("wasm-bindgen", [module, "--target", "web", "--out-dir", folder, ...lean]);
}

/** Returns a folder with the glue and the optimised module. It is kept, as wasm-opt is slow. @param {string} module */
function optimise(module) {
  const flags = [...WASM_OPT, ...WASM_FEATURES];
  const key = fingerprint(readFileSync(module), ...flags, manifest.devDependencies.binaryen);
  const kept = join(targetFolder(), "optimised", key);
  if (!existsSync(kept)) {
    console.error("  Optimising the module");
    const partial = `${kept}.partial`;
    const file = join(partial, WASM_FILE);
    bind(module, partial, { names: true });
    run(...packageCommand("binaryen", "wasm-opt", file, ...flags, "-o", file));
    renameSync(partial, kept);
  }
  return kept;
}

/** @typedef {Record<string, string>} Content The languages and chapters that the module lacks, by name. */

/**
 * Builds the game, for size, into `pkg/`.
 * @param {{ quick?: boolean }} options @returns {Content}
 */
export function compilePlayer({ quick }) {
  const { module, outDir } = compile("small", ["--no-default-features"]);
  const [pkg, content] = [join(root, "pkg"), join(outDir, "content")];
  if (quick) bind(module, pkg);
  else {
    const optimised = optimise(module);
    rmSync(pkg, { recursive: true, force: true });
    cpSync(optimised, pkg, { recursive: true });
  }
  const names = readdirSync(content).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(content, name), "utf8")]));
}

/**
 * Runs a cargo command on the coach's crate.
 * @param {string} command @param {string[]} args
 */
export function cargoForCoach(command, ...args) {
  const settings = ["--target-dir", join(targetFolder(), "coach"), "--config", compilerFlags()];
  run("cargo", [command, "--locked", "--release", ...settings, ...args], {
    // Cargo looks for its settings from here upwards.
    cwd: join(root, ".coach"),
    env: { ...process.env, RUSTFLAGS: undefined },
  });
}

/** Builds the coach, for speed, into `pkg/`. */
export function compileCoach() {
  cargoForCoach("build");
  const module = join(targetFolder(), "coach", WASM_TARGET, "release", "tilefall_coach.wasm");
  cpSync(module, join(root, "pkg", COACH_FILE));
}

/** Builds the game with the editor and its bots, for speed, into `build/editor/`. */
export function compileEditor() {
  const settings = ['inherits="release"', "lto=false", "codegen-units=4"];
  const profile = settings.flatMap((setting) => ["--config", `profile.editor.${setting}`]);
  bind(compile("editor", ["--features", "editor", ...profile]).module, join(root, "build/editor"));
}
