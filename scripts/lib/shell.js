// Finds and runs programs. It imports only Node's own modules, as it runs before `npm ci`.

import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import paths, { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../..");

export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** A failure that its message explains in full, so it is shown without a stack. */
export class Failure extends Error {}

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Runs a program to its end, by default in the checkout and with its output shown.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function run(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (result.status === 0) return result;
  const cause = result.error?.message ?? result.signal ?? `exit status ${result.status}`;
  // Where a program's errors are shown as it runs, what else it printed is data, not the cause.
  const said = result.stderr ? [result.stdout, result.stderr].join("\n") : "";
  throw new Failure(`\`${[program, ...args].join(" ")}\` failed (${cause})\n${said}`.trim());
}

/**
 * Runs a program and returns what it printed.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function output(program, args, options) {
  return String(
    run(program, args, { stdio: "pipe", maxBuffer: 2 ** 26, ...options }).stdout,
  ).trim();
}

/**
 * The arguments of `run` for npm, which on Windows is not a program that can be spawned.
 * @param {string[]} args @returns {[string, string[]]}
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, [script, ...args]] : ["npm", args];
}

/**
 * The arguments of `run` for a command of an installed npm package.
 * @param {string} name @param {string} command @param {string[]} args
 * @returns {[string, string[]]}
 */
export function packageCommand(name, command, ...args) {
  return [process.execPath, [join(root, "node_modules", name, "bin", command), ...args]];
}

/** Whether `path` is `folder` or lies under it. @param {string} folder @param {string} path */
export function isInside(folder, path, { relative, isAbsolute, sep } = paths) {
  const way = relative(folder, path);
  // On Windows, the way to another drive is an absolute path.
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The file name of a program on this system. @param {string} name */
export const executable = (name) => (process.platform === "win32" ? `${name}.exe` : name);

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on `PATH`. @param {string[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const files = names.flatMap((name) => folders.map((folder) => join(folder, executable(name))));
  return files.find(isProgram);
}

/** Runs a script's work, and turns a `Failure` into a message. @param {() => unknown} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\nerror: ${error.message}`);
    process.exitCode = 1;
  }
}
