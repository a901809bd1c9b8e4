// Takes the player's module from what the compiler gives to the fewest bytes after brotli.

import { readFileSync, writeFileSync } from "node:fs";
import { Failure, output, packageCommand } from "./shell.js";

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
  "--minify-imports",
];

/** The functions of Rust's library through which every panic begins. */
const PANICS =
  /^(core|alloc|std)\S*::(panicking::panic(_fmt|_bounds_check|_const::\w+)?|panic_\w+ed|\w+_fail(ed)?|raw_vec::(handle_error|capacity_overflow)|handle_alloc_error)(::h[0-9a-f]+)?$/;

/**
 * Makes each panic report the crash at once. Nothing reads a panic's message, and the code that
 * would put it together is about 5% of the download.
 * @param {string} file A module that still has its function names.
 */
async function dropPanicMessages(file) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => {
    const reference = module.getFunctionByIndex(index);
    return { reference, ...binaryen.getFunctionInfo(reference) };
  });
  const report = functions.find(({ base }) => base?.includes("reportCrash"));
  if (!report) throw new Failure("The module does not import reportCrash");
  for (const { reference, name } of functions) {
    // Binaryen escapes brackets in names.
    if (!PANICS.test(name.replace(/\\5b.*?\\5d/g, ""))) continue;
    const body = [module.call(report.name, [], binaryen.none), module.unreachable()];
    binaryen.Function.setBody(reference, module.block(null, body, binaryen.unreachable));
  }
  writeFileSync(file, module.emitBinary());
  module.dispose();
}

/**
 * Shrinks a module and its glue in place. Their imports lose their long names, so from here on
 * they work only with each other.
 * @param {string} module @param {string} glue
 */
export async function shrink(module, glue) {
  await dropPanicMessages(module);
  const printed = output(
    ...packageCommand("binaryen", "wasm-opt", module, ...WASM_OPT, "-o", module),
  );
  let source = readFileSync(glue, "utf8");
  for (const [, long, short] of JSON.parse(printed).imports) {
    if (!source.includes(`${long}:`)) throw new Failure(`The glue does not define ${long}`);
    source = source.replace(`${long}:`, () => `${short}:`);
  }
  writeFileSync(glue, source);
}
