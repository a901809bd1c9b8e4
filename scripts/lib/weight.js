// What the site weighs on the wire.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { root } from "./shell.js";

/** The most that a new player may download before their first move, in bytes after brotli. */
export const CEILING = 120_000;

/** The ceiling is missed. Until it is met, this keeps the download from growing unnoticed. */
export const HELD_AT = 242_000;

/** The files of `dist/` with such a name, and their bytes after brotli. @param {RegExp} pattern */
function weigh(pattern) {
  const dist = join(root, "dist");
  const names = readdirSync(dist).filter((name) => pattern.test(name));
  const bytes = (/** @type {string} */ name) => brotliCompressSync(readFileSync(join(dist, name)));
  return names.map((name) => ({ name, bytes: bytes(name).length }));
}

/** The page, its script, its module, which holds English, and the first world. */
export const firstPlayFiles = () =>
  weigh(/^(index\.html|tilefall-.*\.(js|wasm)|tilefall-world-1-.*)$/);

/** A player of another language needs one of these too. */
export const languageFiles = () => weigh(/^tilefall-language-/);
