import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { output, packageCommand } from "../../scripts/lib/shell.js";
import { WASM_FEATURES } from "../../scripts/lib/wasm.js";

/** Throws unless the module in this file keeps to the features of the oldest browsers. */
export function assertRunsOnOldBrowsers(file) {
  // wasm-opt would allow whatever this section names.
  const module = new WebAssembly.Module(readFileSync(file));
  assert.deepEqual(WebAssembly.Module.customSections(module, "target_features"), []);
  output(...packageCommand("binaryen", "wasm-opt", file, ...WASM_FEATURES));
}
