// Making moves in a measured page, and summing up samples.

import { median } from "./lab.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<import("./lab.js").Lab["open"]>>} Visit */

/** @param {number[]} values */
export function milliseconds(values) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(1)} ms (${least.toFixed(1)} to ${most.toFixed(1)})`;
}

/** @param {number} count @param {() => Promise<number>} sample */
export async function samples(count, sample) {
  const values = [];
  while (values.length < count) values.push(await sample());
  return values;
}

/**
 * Waits for stillness and aims a swap, so that neither is measured. Returns the drag that plays it.
 * @param {Visit} visit @param {number[]} [cells] By default, the first legal move.
 */
export async function aim({ page, devtools }, cells) {
  const [from, to] = await page.evaluate(async (cells) => {
    const { game } = window.probe;
    await game.settled();
    const all = game.shadowRoot?.querySelectorAll(".cell") ?? [];
    const boxes = (cells ?? game.legalMoves()[0]).map((cell) => all[cell].getBoundingClientRect());
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }, cells);
  // Playwright's own mouse runs a script in the page at each step of a drag, which would be counted.
  /** @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type @param {number} way */
  const mouse = (type, way) =>
    devtools.send("Input.dispatchMouseEvent", {
      type,
      x: from.x + (to.x - from.x) * way,
      y: from.y + (to.y - from.y) * way,
      button: "left",
      clickCount: 1,
    });
  return async () => {
    await mouse("mousePressed", 0);
    for (const way of [0.25, 0.5, 0.75, 1]) await mouse("mouseMoved", way);
    await mouse("mouseReleased", 1);
  };
}

/** A figure means nothing if the drags missed. @param {Page} page @param {number} movesLeft */
export async function expectMovesLeft(page, movesLeft) {
  const left = await page.evaluate(async () => {
    await window.probe.game.settled();
    return window.probe.game.state.movesLeft;
  });
  if (left !== movesLeft) throw new Error(`${left} moves are left, not ${movesLeft}`);
}
