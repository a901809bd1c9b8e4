// What the site weighs on the wire.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { root } from "./shell.js";

/** The most that first play may take, in bytes after brotli. */
export const BUDGET = 100_000;

/** The page, its script and its module: each file's name and its bytes after brotli. */
export function firstPlayFiles() {
  const dist = join(root, "dist");
  const names = readdirSync(dist).filter((name) => /^(index\.html|tilefall-.*)$/.test(name));
  const bytes = (/** @type {string} */ name) => brotliCompressSync(readFileSync(join(dist, name)));
  return names.map((name) => ({ name, bytes: bytes(name).length }));
}
