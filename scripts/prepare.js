// npm runs this before it packs the checkout or installs it into another project, which both need
// pkg/. It also runs it after a plain `npm install` here, which does not.

import { realpathSync } from "node:fs";
import { build } from "./lib/build.js";
import { isInside, main, root } from "./lib/shell.js";

const { npm_command = "", INIT_CWD = "." } = process.env;
const calledFromHere = isInside(root, realpathSync(INIT_CWD));

if (!calledFromHere || ["pack", "publish", "link"].includes(npm_command)) {
  await main(() => build({ parts: ["package"] }));
}
