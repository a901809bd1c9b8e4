// npm runs this before it packs the checkout or installs it into another project, which both need
// pkg/. It also runs it after a plain `npm install` here, which does not.

import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { build } from "./lib/build.js";
import { main, root } from "./lib/shell.js";

const { npm_command = "", INIT_CWD = "." } = process.env;
const calledFromHere = !relative(root, realpathSync(INIT_CWD)).startsWith("..");

if (!calledFromHere || ["pack", "publish", "link"].includes(npm_command)) {
  await main(() => build({ parts: ["package"] }));
}
