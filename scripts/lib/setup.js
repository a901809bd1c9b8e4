// Installs what the build and the tests need, without root.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { compileTool, compileWasmBindgen } from "./compile-tool.js";
import { executable, Failure, manifest, npm, output, root, run, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * @typedef {object} Prebuilt
 * @property {string} releases The folder that holds the archives.
 * @property {string} archive An archive's name, up to the platform.
 * @property {typeof compileTool} [compile] What builds it where no archive will do.
 */

/** @typedef {import("./compile-tool.js").Source & Prebuilt} Tool */

/** @returns {Tool} */
function wasmBindgen() {
  // The command must be exactly the version of the crate.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/) ?? [];
  return {
    name: "wasm-bindgen",
    crate: "wasm-bindgen-cli",
    version,
    releases: `https://github.com/wasm-bindgen/wasm-bindgen/releases/download/${version}`,
    archive: `wasm-bindgen-${version}`,
    compile: compileWasmBindgen,
  };
}

/** @returns {Tool} */
function wasmPack() {
  const version = "0.15.1";
  return {
    name: "wasm-pack",
    crate: "wasm-pack",
    version,
    releases: `https://github.com/wasm-bindgen/wasm-pack/releases/download/v${version}`,
    archive: `wasm-pack-v${version}`,
  };
}

/** @type {Record<string, string | undefined>} */
const PLATFORMS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
  "win32 arm64": "x86_64-pc-windows-msvc",
};

function cacheFolder() {
  const { TILEFALL_TOOLS, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");
  return TILEFALL_TOOLS || join(caches, "tilefall");
}

/** @param {string} program @param {string} version */
function hasVersion(program, version) {
  try {
    return output(program, ["--version"]).split(/\s+/).includes(version);
  } catch {
    return false;
  }
}

/** Unpacks the makers' own build into `folder`. @param {Tool} tool @param {string} folder */
async function download(tool, folder) {
  const platform = PLATFORMS[`${process.platform} ${process.arch}`];
  if (!platform) throw new Error("none is made for this platform");
  const url = `${tool.releases}/${tool.archive}-${platform}.tar.gz`;
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`status ${response.status}`);
  const input = Buffer.from(await response.arrayBuffer());
  output("tar", ["-xzf", "-", "--strip-components=1"], { input, cwd: folder });
  if (!hasVersion(join(folder, executable(tool.name)), tool.version)) {
    throw new Error("it does not run here");
  }
}

/** Puts the right version of a tool on this process's `PATH`. @param {Tool} tool */
export async function provide(tool) {
  if (hasVersion(tool.name, tool.version)) return;
  const home = join(cacheFolder(), `${tool.name}-${tool.version}`);
  const program = join(home, executable(tool.name));
  if (!hasVersion(program, tool.version)) {
    console.error(`Installing ${tool.name} ${tool.version} in ${home}`);
    mkdirSync(home, { recursive: true });
    // An install that is cut short must not look like a finished one.
    const scratch = mkdtempSync(join(home, "partial-"));
    try {
      await download(tool, scratch).catch((error) => {
        console.error(`No prebuilt copy (${error.message}). Compiling it may take minutes.`);
        (tool.compile ?? compileTool)(tool, scratch);
      });
      renameSync(join(scratch, executable(tool.name)), program);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  process.env.PATH = home + delimiter + process.env.PATH;
}

function installPackages() {
  const current = Object.entries(manifest.devDependencies).every(([name, version]) => {
    const path = join(root, "node_modules", name, "package.json");
    return existsSync(path) && JSON.parse(readFileSync(path, "utf8")).version === version;
  });
  if (current) return;
  // An outer `npm install -g` or `npm pack --dry-run` hands its flags down.
  const flags = ["--include=dev", "--ignore-scripts", "--no-global", "--no-dry-run"];
  run(...npm("ci", ...flags), { stdio: ["ignore", 2, 2] });
}

/** @param {string} kind @param {string} name */
function rustupAdd(kind, name) {
  if (!which("rustup")) {
    throw new Failure(`Rust lacks the ${kind} ${name}. Add it the way you installed Rust.`);
  }
  run("rustup", [kind, "add", name]);
}

function setUpCompiler() {
  if (!which("cargo")) throw new Failure("Rust is not installed: see https://rustup.rs");
  installPackages();
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]))) {
    rustupAdd("target", WASM_TARGET);
  }
}

/** Everything that `npm run build` needs. */
export async function setUpBuild() {
  setUpCompiler();
  await provide(wasmBindgen());
}

/** What the lints and the Rust tests need. */
export function setUpChecks() {
  setUpCompiler();
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    try {
      output("cargo", [command, "--version"]);
    } catch {
      rustupAdd("component", component);
    }
  }
}

/** Only tests need wasm-pack, and they take the version that the machine has. */
export async function setUpWasmPack() {
  if (!which("wasm-pack")) await provide(wasmPack());
}
