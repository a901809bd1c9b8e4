// node scripts/compat.js: the part of `npm test -- lint` that looks for what is too new.

import { checkCompatibility } from "./lib/compat/index.js";
import { main } from "./lib/shell.js";

await main(async () => checkCompatibility());
