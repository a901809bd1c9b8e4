// Finds the JavaScript that is too new. With no types to go by, a member is too new if every
// member of that name is. Syntax is left to esbuild.

import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import { checkCss } from "./css.js";
import { byName, data, needs, needsOfAny } from "./support.js";

/** @typedef {import("./support.js").Finding} Finding */
/** @typedef {import("acorn").AnyNode} Node */

const { api, javascript } = data;
const GLOBALS = Object.assign({}, api.Window, api, javascript.builtins);
/** @type {Record<string, import("./support.js").Feature>} */
const OWNERS = Object.assign({}, GLOBALS, {
  document: api.Document,
  navigator: api.Navigator,
  crypto: api.Crypto,
});
const MEMBERS = byName([api, javascript.builtins], (key) =>
  key.replace(/^options_(\w+)_parameter$/, "$1").replace(/_static$/, ""),
);
const OPTIONS = byName([api], (key) => key.match(/^options_(\w+)_parameter$/)?.[1] ?? "");

/** @param {Node} node */
const nameOf = (node) => (node.type === "Identifier" ? node.name : "");

/** @param {Record<string, import("./support.js").Feature>} table @param {string} name */
const entry = (table, name) => (Object.hasOwn(table, name) ? table[name] : undefined);

/**
 * Whether `?.` stands just before or after a member.
 * @param {import("acorn").MemberExpression} node @param {import("acorn").Node[]} path
 */
function isGuarded(node, path) {
  const parent = /** @type {Node} */ (path.at(-2));
  if (parent.type === "MemberExpression" && parent.optional && parent.object === node) return true;
  if (parent.type === "CallExpression" && parent.optional && parent.callee === node) return true;
  return node.optional;
}

/** A string's text, with a 0 for whatever is put into it. @param {Node} node */
function textOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.raw).join("0");
  return node.type === "Literal" ? String(node.value) : "";
}

/** The names that a comment of the form `// compat NAME NAME: why` allows in its file. @param {string} source */
export const excused = (source) =>
  new Set(
    [...source.matchAll(/\/\/ compat ([\w() -]+): \S/g)].flatMap(([, names]) => names.split(" ")),
  );

/** @param {string} source */
export function checkScript(source) {
  const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  const findings = /** @type {Finding[]} */ ([]);
  /** The names that the file makes for itself. */
  const own = excused(source);
  /** @param {Node} node @param {string} what @param {string} needs */
  const note = (node, what, needs) =>
    needs && findings.push({ line: node.loc?.start.line ?? 1, what, needs });

  ancestor(tree, {
    Pattern: (node) => own.add(nameOf(node)),
    ImportDeclaration: ({ specifiers }) => specifiers.map(({ local }) => own.add(local.name)),
    MethodDefinition: (node) => own.add(nameOf(node.key)),
    Identifier: (node) => note(node, node.name, needs(entry(GLOBALS, node.name))),
    NewExpression(node) {
      const name = nameOf(node.callee);
      note(node, name, needs(entry(api, name)?.[name]));
    },
    MemberExpression(node, _, path) {
      const name = node.computed ? "" : nameOf(node.property);
      const holder = node.object.type === "MemberExpression" ? nameOf(node.object.property) : "";
      if (!name || holder === "dataset" || isGuarded(node, path)) return;
      if (holder === "style") {
        const property = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
        return note(node, name, checkCss(`${property}:0`, "declarationList")[0]?.needs ?? "");
      }
      const owner = entry(OWNERS, nameOf(node.object)) ?? {};
      const exact = entry(owner, `${name}_static`) ?? entry(owner, name);
      note(node, name, exact ? needs(exact) : needsOfAny(MEMBERS.get(name)));
    },
    Property(node, _, path) {
      const name = nameOf(node.key);
      const isArgument = /Call|New/.test(path.at(-3)?.type ?? "");
      if (name && isArgument && OPTIONS.has(name)) note(node, name, needsOfAny(MEMBERS.get(name)));
      else own.add(name);
    },
    AssignmentExpression({ left, right }) {
      if (left.type !== "MemberExpression" || nameOf(left.property) !== "cssText") return;
      for (const { what, needs } of checkCss(textOf(right), "declarationList"))
        note(right, what, needs);
    },
    Literal(node) {
      if (!/\(\?<[=!]/.test(node.regex?.pattern ?? "")) return;
      note(node, "a lookbehind", needs(javascript.regular_expressions.lookbehind_assertion));
    },
  });
  return findings.filter(({ what }) => !own.has(what));
}
