// A folder as one zip file.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

/** @param {string} folder */
export function archive(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    // A portal has no use for the examples, and may take one of their pages for the game's.
    .filter((name) => statSync(join(folder, name)).isFile() && !name.startsWith("examples/"));
  const files = names.sort().map((name) => [name, readFileSync(join(folder, name))]);
  return zipSync(Object.fromEntries(files), { level: 9 });
}
