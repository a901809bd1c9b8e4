// Takes the player's module from what the compiler gives to the fewest bytes after brotli.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { Failure, packageCommand, run } from "./shell.js";

/** Merging similar functions shortens the module, but brotli then makes less of it. */
const WASM_OPT = [
  "-Oz",
  "--skip-pass=merge-similar-functions",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=60",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** The functions of Rust's library that begin a panic or put its message together. */
const PANICS =
  /^(core|alloc|std)::.*(::panic(_\w+)?|_fail(ed)?|_error|capacity_overflow|_by_zero)(::h\w+)?$|PanicPayload|::Debug>::fmt/;

/** @typedef {import("binaryen").Module} Module */

/** @param {Module} module */
function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => {
    const reference = module.getFunctionByIndex(index);
    return { reference, ...binaryen.getFunctionInfo(reference) };
  });
}

/**
 * Makes each panic report the crash at once. Nothing reads a panic's message, and the code that
 * would put it together is about 4% of the download.
 * @param {Module} module A module that still has its function names.
 */
function dropPanicMessages(module) {
  const functions = functionsOf(module);
  const report = functions.find(({ base }) => base?.includes("reportCrash"));
  if (!report) throw new Failure("The module does not import reportCrash");
  for (const { reference, name } of functions) {
    // Binaryen escapes the brackets around a crate's hash.
    if (!PANICS.test(name.replace(/\\5b.*?\\5d/g, ""))) continue;
    const body = [module.call(report.name, [], binaryen.none), module.unreachable()];
    binaryen.Function.setBody(reference, module.block(null, body, binaryen.unreachable));
  }
}

/**
 * Numbers the imports, whose names each end in a hash that does not compress.
 * Returns the glue that goes with them.
 * @param {Module} module @param {string} glue
 */
function renameImports(module, glue) {
  const imports = functionsOf(module).filter(({ base }) => base && glue.includes(`${base}:`));
  return imports.reduce((source, { name, module: from, base, params, results }, index) => {
    module.removeFunction(name);
    module.addFunctionImport(name, from ?? "", `${index}`, params, results);
    return source.replace(`${base}:`, `${index}:`);
  }, glue);
}

/**
 * Shrinks a module and its glue in place. From here on they work only with each other.
 * @param {string} file @param {string} glue
 */
export function shrink(file, glue) {
  const module = binaryen.readBinary(readFileSync(file));
  dropPanicMessages(module);
  writeFileSync(glue, renameImports(module, readFileSync(glue, "utf8")));
  writeFileSync(file, module.emitBinary());
  module.dispose();
  run(...packageCommand("binaryen", "wasm-opt", file, ...WASM_OPT, "-o", file));
}
