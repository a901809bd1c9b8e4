// What the oldest browsers that Tilefall runs in can do, by MDN's compatibility data.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {{ line: number, what: string, needs: string }} Finding */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The README names these, and www/stand-in.js turns older browsers away. */
const OLDEST = /** @type {const} */ ([
  ["safari_ios", "iOS", 15.4],
  ["chrome_android", "Chrome", 99],
  ["firefox", "Firefox", 99],
]);

/** @param {unknown} text A release such as "15.4" or "≤37"; anything else is one yet to come. */
const release = (text) => Number.parseFloat(String(text).replace("≤", "")) || Infinity;

/**
 * The releases that a feature needs, where those are newer than the oldest. Otherwise it is empty.
 * @param {Feature | undefined} feature
 * @param {string} [prefix] A vendor's prefix with which the feature is written as well.
 */
export function needs(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return "";
  const lacking = OLDEST.flatMap(([browser, name, oldest]) => {
    const spans = [support[browser] ?? []]
      .flat()
      .filter((span) => !span.flags && !span.alternative_name)
      // What is only in part there to this day is no matter of a browser's age.
      .filter((span) => !(span.partial_implementation && span.version_removed))
      .filter((span) => !span.prefix || span.prefix === prefix)
      .map((span) => [release(span.version_added), release(span.version_removed)]);
    if (spans.some(([added, removed]) => added <= oldest && oldest < removed)) return [];
    const first = Math.min(...spans.map(([added]) => added).filter((added) => added > oldest));
    return first < Infinity ? `${name} ${first}` : `more than any ${name} has`;
  });
  return lacking.join(", ");
}

/**
 * As `needs`, for a name that may stand for any of several features: it passes if one does.
 * @param {Feature[] | undefined} features
 */
export function needsOfAny(features = []) {
  const all = features.map((feature) => needs(feature));
  return all.includes("") ? "" : (all[0] ?? "");
}

/**
 * Every feature under `trees`, by the name that `nameOf` makes of its key.
 * @param {Feature[]} trees @param {(key: string) => string} nameOf
 */
export function byName(trees, nameOf) {
  const index = /** @type {Map<string, Feature[]>} */ (new Map());
  /** @param {Feature} tree */
  function add(tree) {
    for (const key of Object.keys(tree).filter((key) => key !== "__compat")) {
      const name = nameOf(key);
      index.set(name, [...(index.get(name) ?? []), tree[key]]);
      add(tree[key]);
    }
  }
  trees.forEach(add);
  return index;
}
