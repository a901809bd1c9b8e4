// npm run build [-- [package] [player] [editor] [--quick]]

import { build, PARTS } from "./lib/build.js";
import { Failure, main } from "./lib/shell.js";

await main(async () => {
  const args = process.argv.slice(2);
  const parts = args.filter((arg) => arg !== "--quick");
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw new Failure(`${unknown} is not one of ${PARTS.join(", ")} or --quick`);
  await build({ parts: parts.length > 0 ? parts : PARTS, quick: args.includes("--quick") });
});
