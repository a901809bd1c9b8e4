// The lint that holds the game to the oldest browsers, and what a still older one is told.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "acorn";
import { checkCss } from "../../scripts/lib/compat/css.js";
import { checkScript } from "../../scripts/lib/compat/script.js";
import { checkView } from "../../scripts/lib/compat/views.js";
import { root } from "../../scripts/lib/shell.js";
import { hostPage, newPage, serveFor, tag } from "../support/browser.js";
import { settled } from "../support/game.js";
import { dist } from "../support/server.js";

const TOO_NEW = [
  [checkScript, "new CSSStyleSheet()", "CSSStyleSheet"],
  [checkScript, "root.adoptedStyleSheets = []", "adoptedStyleSheets"],
  [checkScript, "table.inert = true", "inert"],
  [checkScript, "cell.focus({ focusVisible: false })", "focusVisible"],
  [checkScript, "cells.toSorted()", "toSorted"],
  [checkScript, "AbortSignal.timeout(5)", "timeout"],
  [checkScript, "Promise.withResolvers()", "withResolvers"],
  [checkScript, "requestIdleCallback(work)", "requestIdleCallback"],
  [checkScript, "/(?<=a)b/.test(text)", "a lookbehind"],
  [checkScript, 'game.style.cssText = "height:100dvh"', "the unit dvh"],
  [checkScript, 'game.style.containerType = "size"', "containerType"],
  [checkView, 'table.flag("inert", true)', "inert"],
  [checkView, 'tile.style("translate", &way)', "translate"],
  [checkCss, "a{grid-template-columns:subgrid}", "grid-template-columns: subgrid"],
  [checkCss, "a{container:game/size}", "container"],
  [checkCss, "@container (min-width:9px){a{top:0}}", "@container"],
  [checkCss, "a{--cell:min(9px,80cqw)}", "the unit cqw"],
  [checkCss, "a{clip-path:var(--shape) border-box}", "clip-path: border-box"],
  [checkCss, "a{--fall:linear(0,1)}", "linear()"],
  [checkCss, "a{scale:1}", "scale"],
  [checkCss, "a{translate:1px}", "translate"],
  [checkCss, "a{overflow:clip}", "overflow: clip"],
  [checkCss, "a{height:100dvh}", "the unit dvh"],
  [checkCss, "@keyframes a{to{transform:scaleX(hypot(3,4))}}", "hypot()"],
  [checkCss, "a:has(b){top:0}", ":has"],
  [checkCss, "@media (width>=9px){a{top:0}}", "a range in a query"],
  [checkCss, "a{& b{top:0}}", "nesting"],
  [checkCss, "a{top:0;.b{top:0}}", "nesting"],
  [checkCss, "a{@media print{top:0}}", "nesting"],
  [checkCss, "a{--dim:color-mix(in srgb,red,blue)}", "color-mix()"],
  [checkCss, "a{color:light-dark(red,blue)}", "light-dark()"],
  [checkCss, "a{color:rgb(from var(--a) r g b)}", "a relative colour"],
  [checkCss, "a{background:linear-gradient(in oklch,red,blue)}", "a gradient's colour space"],
  [checkCss, '@property --a{syntax:"*";inherits:true}', "@property"],
  [checkCss, "a{mask:linear-gradient(red,#0000)}", "mask"],
  [checkCss, 'a{content:"x" / ""}', "alternative text"],
];

const OLD_ENOUGH = [
  [checkCss, "a{-webkit-mask:linear-gradient(red,#0000);mask:linear-gradient(red,#0000)}"],
  [checkCss, "@supports (scale:1){a{scale:1}}"],
  [checkCss, "a:is(b,:focus-visible){transform:scale(2) translate(0);inset:0;aspect-ratio:1}"],
  [
    checkCss,
    "a{background:conic-gradient(from var(--turn),red,blue);transition:opacity 1s linear}",
  ],
  [checkScript, 'navigator.vibrate?.(9); cells.at(-1); cell.scrollIntoView({ block: "end" })'],
  [checkScript, "// compat inert: Tab is trapped as well.\ntable.inert = true"],
  [checkView, 'cell.attr("tabindex", "0").style("transform", &moved)'],
];

const found = (check, source) => check(source).map(({ what }) => what);

test("the lint names each thing that is too new, and passes what is old enough", () => {
  for (const [check, source, what] of TOO_NEW)
    assert.deepEqual(found(check, source), [what], source);
  for (const [check, source] of OLD_ENOUGH) assert.deepEqual(found(check, source), [], source);
});

/** The names in the glue that only look too new. */
const IN_GLUE = [
  // wasm-bindgen does without these where they are missing.
  ...["dispose", "detached"],
  // These are the module's own, or the element's.
  ...["memory", "changed", "share", "vibrate"],
  // No Chrome on Android has it, and a page that scrolls to the focus still works.
  "preventScroll",
  // Firefox has it only in part: at worst a note fades differently.
  "exponentialRampToValueAtTime",
];

test("Rust calls nothing that is too new", () => {
  for (const glue of ["pkg/tilefall.js", "build/editor/tilefall.js"]) {
    const calls = found(checkScript, readFileSync(join(root, glue), "utf8"));
    assert.deepEqual(
      calls.filter((name) => !IN_GLUE.includes(name)),
      [],
      glue,
    );
  }
});

test("a browser from before 2022 is told that it is too old", async (t) => {
  const site = await serveFor(t, { files: { "/host.html": hostPage(tag()) } });
  function init() {
    delete window.CSSLayerBlockRule;
    addEventListener("tilefall-error", ({ detail }) =>
      Object.assign(window, { told: detail.message }),
    );
  }
  const page = await newPage(t, { init });
  for (const [path, message] of [
    ["/editor/", /too old/],
    ["/", /too old/],
    ["/?lang=zh", /太旧/],
    ["/host.html", /too old/],
  ]) {
    await page.goto(site.url + path);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  await settled(page);
  assert.match(await page.evaluate(() => told), /too old/);
});

test("so is one that runs no modules", async (t) => {
  parse(readFileSync(join(dist, "too-old.js"), "utf8"), { ecmaVersion: 5 });
  const asThen = (html) =>
    `${html}`.replace('type="module"', 'type="unknown"').replace(" nomodule", "");
  const index = asThen(readFileSync(join(dist, "index.html")));
  const site = await serveFor(t, { files: { "/then.html": index } });
  const page = await newPage(t);
  await page.goto(`${site.url}/then.html`);
  await page.getByRole("alert").filter({ hasText: "too old" }).waitFor();
});
