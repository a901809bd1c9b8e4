// Everything on the board can be told apart without colour, at the smallest size of a cell.

import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot } from "../support/paint.js";
import { at, stagedLevel } from "./boards.js";
import { inGame } from "./devtools.js";
import { keys, walkTo } from "./hands.js";
import { cellsWith, NOON, open } from "./page.js";

const SIDE = 24;
const GAP = 4;
/** Two pixels differ if their greys, out of 255, are this far apart. */
const GREY_STEP = 32;
/** Two cells differ if this share of their pixels does. */
const DISTINCT = 0.08;

const KINDS = ["1", "2", "3", "4", "5", "6"];
const OF_EACH_KIND = ["", "b", "s", "l"].flatMap((suffix) => KINDS.map((kind) => kind + suffix));
const TOKENS = [...OF_EACH_KIND, "r", "a", "m", "c", "c2", "c3", "x", "6i", "5i", "6ii"];
const PLAIN_SIXES = { [at(5, 1)]: "6", [at(6, 3)]: "6", [at(7, 6)]: "6" };
const level = stagedLevel({ ...TOKENS, ...PLAIN_SIXES });

/** Runs in the page. The greys of each cell in a screenshot of the board. */
async function cut([png, side, gap]) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  return Array.from({ length: 64 }, (_, cell) => {
    const corner = [cell % 8, Math.floor(cell / 8)].map((step) => step * (side + gap));
    const { data } = context.getImageData(...corner, side, side);
    const grey = (i) => 0.2126 * data[i] + 0.7152 * data[i + 1] + 0.0722 * data[i + 2];
    return Array.from({ length: side * side }, (_, pixel) => Math.round(grey(4 * pixel)));
  });
}

async function photograph(page) {
  const clip = await page.locator(".board").boundingBox();
  assert.equal(clip.width, 8 * (SIDE + GAP) - GAP);
  const png = await screenshot(page, { clip });
  return page.evaluate(cut, [[...png], SIDE, GAP]);
}

const difference = (a, b) =>
  a.filter((grey, pixel) => Math.abs(grey - b[pixel]) >= GREY_STEP).length / a.length;

/** The pairs among `looks` (name → greys) that are too much alike. */
function lookalikes(looks) {
  const entries = Object.entries(looks);
  return entries.flatMap(([name, greys], index) =>
    entries
      .slice(0, index)
      .map(([other, otherGreys]) => [other, difference(greys, otherGreys)])
      .filter(([, share]) => share < DISTINCT)
      .map(([other, share]) => `${other} and ${name} differ in ${Math.round(share * 100)}%`),
  );
}

const SCREENS = {
  "in greyscale": {},
  "under dark forced colours": { forcedColors: "active", colorScheme: "dark" },
  "under light forced colours": { forcedColors: "active", colorScheme: "light" },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`kinds, specials, obstacles, selection and focus are distinct ${screen}`, async (t) => {
    const style = `--tilefall-size: ${8 * (SIDE + GAP) - GAP}px; width: 400px; height: 600px`;
    const page = await open(t, { style }, { level, frozenAt: NOON, ...options });
    const [selected, focused, twin] = Object.keys(PLAIN_SIXES).map(Number);
    await walkTo(page, selected);
    assert.deepEqual(await cellsWith(page, "[data-fx]"), [], "no hint is in the picture");
    await keys(page, "Enter");
    const whileSelected = await photograph(page);
    await keys(page, "Escape");
    await walkTo(page, focused);
    const cells = await photograph(page);
    assert.ok(difference(cells[5], cells[twin]) < DISTINCT / 4, "equal tiles look equal");
    const looks = Object.fromEntries(TOKENS.map((token, cell) => [token, cells[cell]]));
    Object.assign(looks, { selected: whileSelected[selected], focused: cells[focused] });
    assert.deepEqual(lookalikes(looks), []);

    // With one colour for all, only the shapes are left.
    await inGame(page, (game) => {
      for (let kind = 1; kind <= 6; kind++)
        game.style.setProperty(`--tilefall-color-${kind}`, "#999");
    });
    const shapes = (await photograph(page)).slice(0, KINDS.length);
    assert.deepEqual(lookalikes({ ...shapes }), []);
  });
}
