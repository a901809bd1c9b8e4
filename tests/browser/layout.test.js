// Every screen and every level fits a small phone, a phone on its side and a laptop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { openUrl, serveFor } from "../support/browser.js";
import { LEVEL_FILES } from "../support/levels.js";
import { inGame } from "./devtools.js";
import { openFull } from "./page.js";
import { tour } from "./screens.js";

const SIZES = ["320×568", "568×320", "844×390", "1280×800"];
const SIDEWAYS = ["568×320", "640×360", "667×320", "667×375"];
const LEVELS = LEVEL_FILES.length;

/** Runs in the page. Lists what scrolls, is cut off, overlaps or is too small to touch. */
function findFaults() {
  const root = document.querySelector("tile-fall").shadowRoot;
  const scope = root.querySelector("[role=dialog]") ?? root.querySelector(".table");
  const faults = [];
  const name = (node) => `${node.className || node.localName} “${node.textContent.slice(0, 20)}”`;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const BOXES = "button, select, textarea, a, .panel, .frame, .tip, .title, .dialog";
  const parts = [];
  for (const node of [scope, ...scope.querySelectorAll(":not(.frame *, .unseen, option)")]) {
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
  for (const button of body?.querySelectorAll("button, a") ?? []) {
    const isWhole = fitsDown(button.getBoundingClientRect(), body.getBoundingClientRect());
    if (!isWhole && !body.querySelector("textarea:not([hidden])"))
      faults.push(`${name(button)} is scrolled out of sight`);
  }

  const { width, height } = root.querySelector(".cell").getBoundingClientRect();
  if (width < 24 || Math.abs(width - height) > 0.5) faults.push(`a cell is ${width}×${height} px`);
  return faults;
}

/** Runs in the page. */
async function inspectLevels(game, { levels, tips }) {
  const faults = [];
  const inspect = (what) => faults.push(...findFaults().map((fault) => `${what}: ${fault}`));
  for (let level = 1; level <= levels; level++) {
    game.setAttribute("level", level);
    await game.settled();
    if (Math.max(game.state.rows, game.state.cols) > 10) faults.push(`level ${level} is too big`);
    inspect(`level ${level}`);
  }
  for (const size of ["3x3", "3x10", "10x3", "10x10"]) {
    game.loadLevel(`size: ${size}\nmoves: 9999\nboosters: 1 hammer`);
    inspect(size);
  }
  for (const tip of tips) {
    game.shadowRoot.querySelector(".tip").textContent = tip;
    inspect("a tip");
  }
  return faults;
}

async function resize(page, size) {
  const [width, height] = size.split("×").map(Number);
  await page.setViewportSize({ width, height });
  // The game hears of its size in the next frame.
  await page.waitForFunction((width) => {
    const root = document.querySelector("tile-fall").shadowRoot.querySelector(".root");
    const told = ["width", "height"].map((side) => root.style.getPropertyValue(`--game-${side}`));
    return innerWidth === width && `${told}` === `${root.clientWidth}px,${root.clientHeight}px`;
  }, width);
}

for (const file of readdirSync(new URL("../../locales", import.meta.url))) {
  const lang = file.replace(".txt", "");
  const locale = readFileSync(new URL(`../../locales/${file}`, import.meta.url), "utf8");
  const tips = locale.match(/(?<=^(tip\.|aim\.|notice\.(no-swap|cannot|save|timed)).* = ).*/gm);

  // Words are the only difference between languages, and they have least room in these two.
  const tried = (sizes) => (lang === "en" ? sizes : SIZES.slice(0, 2));

  async function openMeasured(t) {
    const page = await openFull(t, `?opening=classic&lang=${lang}`);
    await page.evaluate(`window.findFaults = ${findFaults}; undefined`);
    return page;
  }

  test(`every screen fits, in ${lang}`, async (t) => {
    const [page, found] = [await openMeasured(t), []];
    const sizes = tried([...new Set([...SIZES, ...SIDEWAYS])]);
    await tour(page, async (screen) => {
      for (const size of sizes.reverse()) {
        await resize(page, size);
        const faults = await page.evaluate("findFaults()");
        found.push(...faults.map((fault) => `${screen} at ${size}: ${fault}`));
      }
    });
    assert.deepEqual(found, []);
  });

  test(`every campaign level, board shape and tip fits, in ${lang}`, async (t) => {
    const [page, found] = [await openMeasured(t), []];
    for (const size of tried(SIZES)) {
      await resize(page, size);
      const faults = await inGame(page, inspectLevels, { levels: LEVELS, tips });
      found.push(...faults.map((fault) => `${size}, ${fault}`));
    }
    assert.deepEqual(found, []);
  });
}

for (const path of ["/", "/?opening=classic", "/examples/one-tag.html"]) {
  test(`sideways, the board of ${path} fills the height, with jewels of 30 px`, async (t) => {
    const page = await openUrl(t, (await serveFor(t)).url + path);
    for (const size of SIDEWAYS) {
      await resize(page, size);
      const screen = page.viewportSize().height;
      const [game, frame, jewel] = await Promise.all(
        ["tile-fall", ".frame", ".cell .gem"].map((part) =>
          page.locator(part).first().boundingBox(),
        ),
      );
      assert.ok(game.height <= screen, `at ${size} the game is ${game.height} px high`);
      assert.ok(frame.height >= 0.9 * screen, `at ${size} the board is ${frame.height} px high`);
      assert.ok(jewel.width >= 30, `at ${size} a jewel is ${jewel.width} px wide`);
    }
  });
}
