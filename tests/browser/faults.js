// What can be wrong with a screen: its layout, or what axe finds.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { whilePainted } from "../support/paint.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function axeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const audit = async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
  };
  return whilePainted(page, () => page.evaluate(audit));
}

/** Runs in the page. Lists what scrolls, is cut off, overlaps or is too small to touch. */
export function findFaults() {
  const root = document.querySelector("tile-fall").shadowRoot;
  const scope = root.querySelector("[role=dialog]") ?? root.querySelector(".table");
  const faults = [];
  const name = (node) => `${node.className || node.localName} “${node.textContent.slice(0, 20)}”`;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const BOXES = "button, select, textarea, a, .panel, .frame, .tip, .title, .dialog";
  // A picture is cropped on purpose, and a road scrolls under what lies around it.
  const WATCHED =
    ":not(.frame *, .picture, .picture *, .turns span, .months span, .unseen, option)";
  const parts = [];
  for (const node of [scope, ...scope.querySelectorAll(WATCHED)]) {
    if (!node.checkVisibility({ visibilityProperty: true })) continue;
    const { overflowX, overflowY } = getComputedStyle(node);
    if (overflowX !== "visible" && node.scrollWidth > node.clientWidth + 1) {
      faults.push(`${name(node)} is too wide for its box`);
    }
    if (overflowY === "hidden" && node.scrollHeight > node.clientHeight + 4) {
      faults.push(`${name(node)} is cut short`);
    }
    if (node.matches(`${BOXES}, .piece`)) parts.push({ node, box: node.getBoundingClientRect() });
    for (const text of node.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE || node.matches("textarea")) continue;
      const range = new Range();
      range.selectNode(text);
      // A line's box is taller than its letters.
      for (const { x, y, width, height } of range.getClientRects()) {
        parts.push({ node, isText: true, box: new DOMRect(x, y + height / 4, width, height / 2) });
      }
    }
  }

  const fitsAcross = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1;
  const fitsDown = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const scroller = (node) => node.closest(".body");
  for (const [index, { node, box, isText }] of parts.entries()) {
    const holder = (isText ? node : node.parentElement).closest(BOXES);
    const bounds = holder?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    const scrolls = holder === scope && scroller(node);
    if (!fitsAcross(box, bounds) || !(scrolls || fitsDown(box, bounds))) {
      faults.push(`${name(node)} sticks out of ${holder ? name(holder) : "the window"}`);
    }
    if (!isText && node.matches("button, select") && Math.min(box.width, box.height) < 24) {
      faults.push(`${name(node)} is under 24 px`);
    }
    for (const other of parts.slice(0, index)) {
      const apart = !other.node.contains(node) && scroller(node) === scroller(other.node);
      if (apart && overlap(box, other.box))
        faults.push(`${name(node)} overlaps ${name(other.node)}`);
    }
  }

  // Only the long lists may need scrolling.
  const body = scope.matches(".map, .help, .settings") ? null : scope.querySelector(".body");
  for (const button of body?.querySelectorAll("button:not(.trail *), a") ?? []) {
    const isWhole = fitsDown(button.getBoundingClientRect(), body.getBoundingClientRect());
    if (!isWhole && !body.querySelector("textarea:not([hidden])"))
      faults.push(`${name(button)} is scrolled out of sight`);
  }

  const { width, height } = root.querySelector(".cell").getBoundingClientRect();
  if (width < 24 || Math.abs(width - height) > 0.5) faults.push(`a cell is ${width}×${height} px`);
  return faults;
}

export async function resize(page, size) {
  const [width, height] = size.split("×").map(Number);
  await page.setViewportSize({ width, height });
  // The game hears of its size in the next frame.
  await page.waitForFunction((width) => {
    const root = document.querySelector("tile-fall").shadowRoot.querySelector(".root");
    const told = ["width", "height"].map((side) => root.style.getPropertyValue(`--game-${side}`));
    return innerWidth === width && `${told}` === `${root.clientWidth}px,${root.clientHeight}px`;
  }, width);
}
