// npm run bench [-- [PART...] [--cpu-time]]
// docs/performance.md gives the method behind each figure.

import { build } from "./lib/build.js";
import { Failure, main } from "./lib/shell.js";

const PARTS = "engine generator size loading browser frames memory editor coach".split(" ");

await main(async () => {
  const args = process.argv.slice(2);
  const named = args.filter((arg) => arg !== "--cpu-time");
  const unknown = named.find((part) => !PARTS.includes(part));
  if (unknown) throw new Failure(`${unknown} is not one of ${PARTS.join(", ")} or --cpu-time`);
  const parts = named.length > 0 ? named : PARTS;
  const site = parts.some((part) => !["engine", "generator"].includes(part)) ? ["player"] : [];
  await build({ parts: parts.includes("editor") ? [...site, "editor"] : site });

  // These need packages that the build may only now have installed.
  const { measure } = await import("./bench/index.js");
  for (const part of parts) {
    console.log(`\n${part}`);
    for await (const [name, figure] of measure(part, args.includes("--cpu-time"))) {
      console.log(`  ${name.padEnd(58)} ${figure}`);
    }
  }
});
