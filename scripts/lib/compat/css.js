// Finds the CSS that is too new. Lints built on caniuse or Baseline do not look into custom
// properties, where much of the game's CSS is, and cannot be set to iOS 15.4.

import { generate, parse, walk } from "css-tree";
import { byName, data, needs, needsOfAny } from "./support.js";

/** @typedef {import("./support.js").Finding} Finding */
/** @typedef {import("css-tree").CssNode} Node */
/** @typedef {[what: string, needs: string]} Use */

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = byName([types], (key) => key.replace(/-function$/, ""));

/** A browser that ignores one of these has no use for it, or looks no worse than plain. */
const HARMLESS = new Set([
  "-webkit-tap-highlight-color",
  "cursor",
  "forced-color-adjust",
  "forced-colors",
  // Before iOS 16.4 it has square corners.
  "outline",
  "overscroll-behavior",
  "resize",
  "scrollbar-width",
  "text-wrap",
]);

/** The units that the data lists as groups. */
const UNIT_GROUPS = Object.entries({
  container_query_length_units: /^cq/,
  viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
});

/** Forms that the data has no key for, or none that the text spells. */
const FORMS = /** @type {[RegExp, ...Use][]} */ ([
  [/^content:.*["')]\s*\/\s*["']/, "alternative text", needs(properties.content.alt_text)],
  [
    /\(from (?![\d.-]|calc|var\(--[\w-]+\)[ ,]*(at|,))/,
    "a relative colour",
    needs(types.color.rgb.relative_syntax),
  ],
  [/gradient\([^,]*\bin [a-z]/, "a gradient's colour space", needs(types.color["color-mix"])],
]);

/** @param {import("css-tree").Declaration} node @param {import("css-tree").Block | null} block @returns {Use[]} */
function inDeclaration(node, block) {
  const { property } = node;
  const prefixed = block?.children.some(
    (other) => other.type === "Declaration" && other.property === `-webkit-${property}`,
  );
  const text = generate(node);
  return [
    [property, needs(properties[property], prefixed ? "-webkit-" : undefined)],
    ...FORMS.filter(([form]) => form.test(text)).map(([, ...use]) => use),
  ];
}

/** @param {Node} node @param {import("css-tree").WalkContext} at @returns {Use[]} */
function usesIn(node, at) {
  const property = at.declaration?.property ?? "";
  // A property that is too new as a whole is reported once, and not for each of its values.
  const values = needs(properties[property]) ? undefined : properties[property];
  switch (node.type) {
    case "Declaration":
      return inDeclaration(node, at.block);
    case "Identifier": {
      const feature = values?.[node.name] ?? types.global_keywords[node.name];
      return [[`${property}: ${node.name}`, needs(feature)]];
    }
    case "Function":
      return [
        [`${node.name}()`, needs(values?.[node.name]) || needsOfAny(FUNCTIONS.get(node.name))],
      ];
    case "Dimension": {
      const [group = node.unit] = UNIT_GROUPS.find(([, units]) => units.test(node.unit)) ?? [];
      return [[`the unit ${node.unit}`, needs(types.length[group])]];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [[`:${node.name}`, needs(selectors[node.name])]];
    case "Nth":
      return node.selector ? [[":nth-child(of)", needs(selectors["nth-child"].of_syntax)]] : [];
    case "Rule":
    case "Raw":
      return at.rule && (node.type === "Rule" || node.value.includes("{"))
        ? [["nesting", needs(selectors.nesting)]]
        : [];
    case "Atrule":
      return [
        at.rule
          ? ["nesting", needs(selectors.nesting)]
          : [`@${node.name}`, needs(atRules[node.name])],
      ];
    case "Feature":
      return [[node.name, needs(atRules.media[node.name])]];
    case "FeatureRange":
      return [["a range in a query", needs(atRules.media.range_syntax)]];
    default:
      return [];
  }
}

/**
 * What is inside `@supports` is passed over.
 * @param {string} source @param {"stylesheet" | "declarationList"} [context]
 */
export function checkCss(source, context = "stylesheet") {
  const findings = /** @type {Finding[]} */ ([]);
  const tree = parse(source, { context, positions: true, parseCustomProperty: true });
  /** @this {import("css-tree").WalkContext} @param {Node} node */
  function visit(node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && HARMLESS.has(node.property)) return walk.skip;
    for (const [what, needs] of usesIn(node, this)) {
      const line = node.loc?.start.line ?? 1;
      if (needs && !HARMLESS.has(what)) findings.push({ line, what, needs });
    }
  }
  walk(tree, visit);
  return findings;
}
