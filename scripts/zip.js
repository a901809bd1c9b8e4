// npm run zip: builds the site, and writes it as one archive, as game portals take it.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { main, root } from "./lib/shell.js";

await main(async () => {
  await build();
  // This needs a package that the build may only now have installed.
  const { archive } = await import("./lib/archive.js");
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(join(root, "build/tilefall.zip"), archive(join(root, "dist")));
  console.log("Wrote build/tilefall.zip");
});
