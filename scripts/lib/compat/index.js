// Holds all that a browser is sent to what the oldest supported ones can do.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { Failure, root } from "../shell.js";
import { checkCss } from "./css.js";
import { checkScript } from "./script.js";
import { checkView } from "./views.js";

const FOLDERS = ["styles", "www", "src"];

/** @type {Record<string, (source: string) => import("./support.js").Finding[]>} */
const CHECKS = { ".css": checkCss, ".js": checkScript, ".rs": checkView };

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) =>
    join(folder, name),
  );

export function checkCompatibility() {
  const lines = ["style.css", ...FOLDERS.flatMap(filesIn)].flatMap((file) => {
    const findings = CHECKS[extname(file)]?.(readFileSync(join(root, file), "utf8")) ?? [];
    return findings.map(({ line, what, needs }) => `${file}:${line}: ${what} needs ${needs}`);
  });
  if (lines.length === 0) return;
  const advice =
    "Choose something older. Where the game works without it, put CSS inside `@supports`, and in code write `?.` or `// compat NAME: why`.";
  throw new Failure(["Too new for the oldest browsers:", ...new Set(lines), advice].join("\n"));
}
