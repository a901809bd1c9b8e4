// Finds the attributes and the styles that are too new among those that Rust writes into the page.
// What it calls through web-sys shows in the glue, which tests/engines/compat.test.js checks.

import { checkCss } from "./css.js";
import { excused } from "./script.js";
import { data, needs } from "./support.js";

/** Hints, without which a page works the same. */
const HARMLESS = ["autocapitalize", "autocorrect", "enterkeyhint", "translate"];

/** @param {string} name */
const checkAttribute = (name) =>
  HARMLESS.includes(name) ? [] : [{ what: name, needs: needs(data.html.global_attributes[name]) }];

/** @param {string} source @returns {import("./support.js").Finding[]} */
export function checkView(source) {
  const allowed = excused(source);
  const calls = /\.(attr|flag|maybe|style)\(\s*"([\w-]+)"(?:,\s*"([^"]*)")?/g;
  return [...source.matchAll(calls)]
    .flatMap(({ 1: method, 2: name, 3: value = "0", index }) => {
      const line = source.slice(0, index).split("\n").length;
      const found =
        method === "style" ? checkCss(`${name}:${value}`, "declarationList") : checkAttribute(name);
      return found.map((finding) => ({ ...finding, line }));
    })
    .filter(({ what, needs }) => needs && !allowed.has(what));
}
