// The stored profile of a player who has come some way in the adventure, for pictures and tests.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { root } from "./shell.js";

export const PROFILE_KEY = "tilefall:default:profile";

/** The ids of the adventure's levels, in playing order. */
export const adventureIds = readdirSync(join(root, "levels/adventure"))
  .sort()
  .map((name) => name.replace(/^\d+-|\.level$/g, ""));

/**
 * @param {number} won How many levels have been won, with one to three stars.
 * @param {Record<string, string | number>} [more] Further entries.
 */
export function profileAfter(won, more = {}) {
  const stars = adventureIds
    .slice(0, won)
    .map((id, nth) => [`stars.adventure.${id}`, [3, 2, 3, 1, 2][nth % 5]]);
  const lines = [...stars, ...Object.entries(more)].map((entry) => `${entry.join(" ")}\n`);
  const body = `tilefall-save 1\n${lines.join("")}`;
  return `${body}check ${crc32(body)}\n`;
}
