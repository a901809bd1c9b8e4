// Takes the player's module from what the compiler gives to the fewest bytes after brotli.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { constantsOf } from "./constants.js";
import { Failure, packageCommand, run } from "./shell.js";

/** The skipped passes shorten the module, but brotli then makes less of it. Names group kindred code. */
const WASM_OPT = [
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=40",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** The functions of Rust's library that begin a panic or put its message together. */
const PANICS =
  /^(core|alloc|std)::.*(::panic(_\w+)?|_fail(ed)?|_error|capacity_overflow|_by_zero)(::h\w+)?$|PanicPayload|::Debug>::fmt/;

/**
 * Binaryen's own types leave out the second of these.
 * @typedef {InstanceType<typeof binaryen.Module>} Module
 * @typedef {{ Function: Module["Function"] }} WithFunction
 */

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
  const library = /** @type {typeof binaryen & WithFunction} */ (binaryen);
  const functions = functionsOf(module);
  const report = functions.find(({ base }) => base?.includes("reportCrash"));
  if (!report) throw new Failure("The module does not import reportCrash");
  for (const { reference, name } of functions) {
    // Binaryen escapes the brackets around a crate's hash.
    if (!PANICS.test(name.replace(/\\5b.*?\\5d/g, ""))) continue;
    const body = [module.call(report.name, [], binaryen.none), module.unreachable()];
    library.Function.setBody(reference, module.block(null, body, binaryen.unreachable));
  }
}

/**
 * Blanks the places that those messages would have named. Each is four words: the address and the
 * length of a source file's name, a line and a column.
 * @param {Buffer} data The module's constants. @param {number} base Their address.
 */
function dropPanicPlaces(data, base) {
  const names = [];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - base;
    const end = start + data.readUInt32LE(at + 4);
    if (start < 0 || end - start < 4 || data.toString("latin1", end - 3, end + 1) !== ".rs\0")
      continue;
    data.fill(0, at, at + 16);
    names.push([start, end]);
  }
  for (const [start, end] of names) data.fill(0, start, end);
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
  binaryen.setDebugInfo(true);
  const bytes = Buffer.from(module.emitBinary());
  const [{ data, address }] = constantsOf(bytes);
  dropPanicPlaces(data, address);
  writeFileSync(file, bytes);
  module.dispose();
  run(...packageCommand("binaryen", "wasm-opt", file, ...WASM_OPT, "-o", file));
}
