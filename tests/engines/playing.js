// Reads and plays a game through the few calls that every engine's driver has.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";

/** Runs in the page: the settled game, and what is shown of it. */
export async function look() {
  await customElements.whenDefined("tile-fall");
  const game = document.querySelector("tile-fall");
  await game.settled();
  const cells = [...game.shadowRoot.querySelectorAll(".board .cell")];
  const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  // An engine that rejects one layer of a background drops them all.
  const isBare = (selector) =>
    getComputedStyle(game.shadowRoot.querySelector(selector)).backgroundImage === "none";
  const JEWEL = '.cell:not([data-type="0"]) .gem';
  const { clipPath, borderShape } = getComputedStyle(game.shadowRoot.querySelector(JEWEL));
  const isSquare = !`${clipPath} ${borderShape}`.includes("polygon");
  return JSON.stringify({
    bare: [".game", ".frame", JEWEL].filter(isBare).concat(isSquare ? "the outline" : []),
    state: game.state,
    shown: cells.map((cell) => Number(cell.dataset.type)),
    centres: cells.map((cell) => centre(cell.getBoundingClientRect())),
    focus: cells.indexOf(game.shadowRoot.activeElement),
    faults: window.faults ?? [],
  });
}

export function watchForFaults() {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation", "tilefall-error"]) {
    addEventListener(type, (event) => faults.push(`${type}: ${event.message ?? event.reason}`));
  }
}

/** The arrow keys that lead from one cell to another. */
function arrows(from, to, cols) {
  const down = Math.floor(to / cols) - Math.floor(from / cols);
  const right = (to % cols) - (from % cols);
  return [
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
  ];
}

export const INPUTS = {
  drag: (browser, { centres }, a, b) => browser.stroke(centres[a], centres[b]),
  async taps(browser, { centres }, a, b) {
    await browser.stroke(centres[a]);
    await browser.stroke(centres[b]);
  },
  keys: (browser, { focus, state: { cols } }, a, b) =>
    browser.press(...arrows(focus, a, cols), "Enter", ...arrows(a, b, cols)),
};

/** Runs in the page. Brings whatever is coming in to its end. */
function finishAnimations() {
  const root = document.querySelector("tile-fall")?.shadowRoot;
  for (const animation of root?.getAnimations() ?? []) animation.finish();
}

/** Clicks the first match that is shown, in the game or else on the page. */
export async function click(browser, selector) {
  await browser.evaluate(finishAnimations);
  const centre = await browser.evaluate((selector) => {
    const root = document.querySelector("tile-fall")?.shadowRoot ?? document;
    const target = [...root.querySelectorAll(selector)].find((match) => match.offsetWidth > 0);
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);
  await browser.stroke(centre);
}

export async function photograph(browser, name) {
  const folder = join(root, "build/screenshots");
  mkdirSync(folder, { recursive: true });
  await browser.evaluate(finishAnimations);
  writeFileSync(join(folder, `${name}.png`), await browser.screenshot());
}
