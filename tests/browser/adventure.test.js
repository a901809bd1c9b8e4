// The adventure's first minute, and its screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../support/game.js";
import { LONG } from "../support/long.js";
import { inGame } from "./devtools.js";
import { axeFaults, findFaults, resize } from "./faults.js";
import { arrows, button, keys, outwaitGuard, press, swapBy, tap } from "./hands.js";
import {
  afterWinning,
  assertAtRest,
  cellsWith,
  dialogName,
  focused,
  openFull,
  playByScript,
  rest,
  setAttributes,
  spoken,
  text,
  winLevel,
} from "./page.js";

const PHONE = { width: 320, height: 568 };
const STEPS = [/Swap two neighbours/, /make a special/, /fire it/];

/** Runs in the page. The cells that the tutorial has put rings on. */
function ringed({ shadowRoot }) {
  const boxes = (selector) =>
    [...shadowRoot.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
  const cells = boxes(".board .cell");
  const under = (ring) => cells.findIndex(({ x, y }) => Math.hypot(x - ring.x, y - ring.y) < 9);
  return boxes(".tutorial .ring").map(under);
}

test("by touch, a new player follows the hand, wins, builds and comes to level 2", async (t) => {
  const page = await openFull(t, "", { viewport: PHONE, hasTouch: true });
  const { movesLeft } = await state(page);
  for (const step of STEPS) {
    assert.match(await text(page, ".tip"), step);
    const cells = await inGame(page, ringed);
    await (cells.length === 2 ? swapBy.swipe : tap)(page, ...cells);
    await rest(page);
  }
  assert.equal((await assertAtRest(page)).movesLeft, movesLeft - 3);
  assert.deepEqual(await inGame(page, ringed), []);

  await winLevel(page);
  const standing = page.locator(".backdrop [data-piece]:not([display=none])");
  assert.equal(await standing.count(), 0);
  await press(page, "build 1");
  await page.getByRole("img", { name: /1 of 6 pieces built/ }).waitFor();
  assert.ok(await standing.count(), "the piece stands behind the board too");
  await page.getByRole("button", { name: "Level 2" }).tap();
  assert.match(await dialogName(page), /^Level 2/);
});

for (const [reducedMotion, property] of [
  ["no-preference", "transform"],
  ["reduce", "opacity"],
]) {
  test(`a new piece comes in by its ${property} when reduced motion is "${reducedMotion}"`, async (t) => {
    const page = await openFull(t, "", { reducedMotion, init: afterWinning(1) });
    await press(page, "begin", "map");
    const changing = await inGame(page, ({ shadowRoot }) => {
      shadowRoot.querySelector('[data-do="build 1"]').click();
      const shapes = shadowRoot.querySelector(".dialog .scene .shapes").shadowRoot;
      return shapes.getAnimations().map((animation) => animation.transitionProperty);
    });
    assert.deepEqual([...new Set(changing)], [property]);
  });
}

test("by keyboard, each step is said with the cursor on it, and the map leads on", async (t) => {
  const page = await openFull(t, "", { viewport: PHONE, reducedMotion: "reduce" });
  const { cols, movesLeft } = await state(page);
  for (let tabs = 0; (await cellsWith(page, ":focus")).length === 0; tabs++) {
    assert.ok(tabs < 9, "Tab reaches the board");
    await keys(page, "Tab");
  }
  for (const step of STEPS) {
    const [cells, [from]] = [await inGame(page, ringed), await cellsWith(page, ":focus")];
    const to = cells.find((cell) => cell !== from);
    assert.match(await spoken(page), step);
    assert.ok(cells.includes(from), `the cursor is on ${from}, and the hand on ${cells}`);
    await keys(page, "Enter", ...(to === undefined ? ["Enter"] : arrows(from, to, cols)));
    await rest(page);
  }
  assert.equal((await state(page)).movesLeft, movesLeft - 3);

  await winLevel(page);
  await outwaitGuard(page);
  await keys(page, "Enter");
  assert.match(await spoken(page), /^Built: /);
  await keys(page, "Escape");
  assert.match(await focused(page), /^Level 2/);
  await keys(page, "Enter");
  assert.match(await dialogName(page), /^Level 2/);
});

const PRIZES = ["hammer", "switch", "shuffle", "extra", "rocket", "bomb", "rainbow"];
const STORED = {
  "adventure.streak": 2,
  ...Object.fromEntries(PRIZES.map((prize) => [`adventure.got.${prize}`, 2])),
};

/** Each step leads on from the one before. */
const TOUR = {
  tutorial: () => {},
  win: winLevel,
  scene: (page) => press(page, "build 1"),
  map: (page) => press(page, "close"),
  "scene and quests": (page) => press(page, "later 21", "scene 2"),
  async "start card"(page) {
    await setAttributes(page, { mode: "adventure", level: 2, moves: 1 });
    await press(page, "bring rocket");
  },
  async loss(page) {
    await press(page, "bring rocket", "begin");
    await playByScript(page);
    await rest(page);
    await button(page, "retry").waitFor();
  },
};

// German has the longest words, and Arabic is mirrored.
for (const [lang, colorScheme, options] of [
  ["de", "light", {}],
  ["ar", "dark", LONG],
]) {
  test(
    `its screens fit a small phone and pass axe, in ${lang} and ${colorScheme}`,
    options,
    async (t) => {
      const init = afterWinning(0, STORED);
      const page = await openFull(t, `?lang=${lang}`, {
        colorScheme,
        init,
        viewport: PHONE,
        reducedMotion: "reduce",
      });
      const [sizes, found] = [["320×568", "568×320"], []];
      for (const [screen, goThere] of Object.entries(TOUR)) {
        await goThere(page);
        for (const size of sizes.reverse()) {
          await resize(page, size);
          await inGame(page, ({ shadowRoot }) => {
            for (const animation of shadowRoot.getAnimations()) animation.finish();
          });
          const faults = await page.evaluate(findFaults);
          found.push(...faults.map((fault) => `${screen} at ${size}: ${fault}`));
        }
        found.push(...(await axeFaults(page)).map((fault) => `${screen}: ${fault}`));
      }
      assert.deepEqual(found, []);
    },
  );
}
