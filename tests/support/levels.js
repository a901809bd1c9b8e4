import { readdirSync } from "node:fs";

/** The names of the campaign's files, in playing order. */
export const LEVEL_FILES = readdirSync(new URL("../../levels", import.meta.url))
  .filter((name) => name.endsWith(".level"))
  .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
