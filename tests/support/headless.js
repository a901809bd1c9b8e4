// The built package, started in Node.

import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/tilefall.js";

initSync({ module: readFileSync(new URL("../../pkg/tilefall_bg.wasm", import.meta.url)) });

export { Game } from "../../pkg/tilefall.js";
