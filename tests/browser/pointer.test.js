// Mouse and touch on the board, on pages that do not make it easy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { at, IDLE, LEFT, RIGHT, twoSwaps } from "./boards.js";
import { inGame, send } from "./devtools.js";
import { between, centres, click, holdAlong, swapBy, swipeAlong, tap, touch } from "./hands.js";
import { assertAtRest, assertShows, cellsWith, NOON, open, playOut, setHidden } from "./page.js";

const level = twoSwaps();
const openBoard = (t, options) => open(t, {}, { level, hasTouch: true, ...options });
const selected = (page) => cellsWith(page, ".selected");
const displaced = (page) => cellsWith(page, ":has(> [style*=translate])");

function after(...swaps) {
  const twin = new Game({ level });
  for (const swap of swaps) assert.ok(twin.swap(...swap).legal);
  return twin;
}

async function assertUntouchedAndTappable(page) {
  await assertShows(page, after());
  assert.deepEqual(await selected(page), []);
  await tap(page, ...LEFT);
  await assertShows(page, after(LEFT));
}

for (const [name, point] of Object.entries({ click, tap })) {
  test(`a ${name} selects, deselects, selects elsewhere, or swaps a neighbour`, async (t) => {
    const page = await openBoard(t);
    const steps = [
      [IDLE[0], [IDLE[0]]],
      [IDLE[0], []],
      [at(2, 7), [at(2, 7)]],
      [at(3, 0), [at(3, 0)]],
      [at(4, 1), [at(4, 1)]],
      [LEFT[0], [LEFT[0]]],
      [LEFT[1], []],
    ];
    for (const [target, expected] of steps) {
      await point(page, target);
      assert.deepEqual(await selected(page), expected);
    }
    await assertShows(page, after(LEFT));
  });
}

for (const way of ["drag", "swipe", "taps"]) {
  test(`the keyboard's cursor is hidden by ${way}, and shown by a key`, async (t) => {
    const page = await openBoard(t);
    const ringed = () =>
      inGame(page, (game) => {
        const cells = [...game.shadowRoot.querySelectorAll(".board .cell")];
        return [...cells.keys()].filter(
          (at) => getComputedStyle(cells[at]).outlineStyle !== "none",
        );
      });
    for (const swaps of [[LEFT], [LEFT, RIGHT]]) {
      const [from, to] = swaps.at(-1);
      await swapBy[way](page, from, to);
      await assertShows(page, after(...swaps));
      assert.deepEqual([await cellsWith(page, ":focus"), await ringed()], [[to], []]);
      await page.keyboard.press("ArrowLeft");
      assert.deepEqual(await ringed(), [to - 1]);
    }
  });
}

test("a click with no pointer, as a screen reader sends, selects and swaps", async (t) => {
  const page = await openBoard(t);
  for (const index of LEFT) await cell(page, index).dispatchEvent("click");
  await assertShows(page, after(LEFT));
});

test("VoiceOver's pointers, which have no size and a wrong point, leave it to their clicks", async (t) => {
  const page = await openBoard(t);
  const [elsewhere] = await centres(page, 0);
  const pointer = { width: 0, height: 0, clientX: elsewhere.x, clientY: elsewhere.y };
  for (const index of LEFT) {
    for (const type of ["pointerdown", "pointerup"]) {
      await cell(page, index).dispatchEvent(type, pointer);
    }
    await cell(page, index).dispatchEvent("click", { detail: 1 });
  }
  await assertShows(page, after(LEFT));
});

test("a held tile follows, shows the swap, and dragging back calls it off", async (t) => {
  const page = await openBoard(t);
  const [start, end] = await centres(page, ...LEFT);
  await holdAlong(page, start);
  assert.deepEqual(await cellsWith(page, ".pressed"), [LEFT[0]]);
  await page.mouse.move(start.x + 4, start.y + 15);
  assert.deepEqual(await displaced(page), [LEFT[0]]);
  await page.mouse.move(start.x + 4, start.y + 25);
  assert.deepEqual(await displaced(page), LEFT);
  await page.mouse.move(end.x, end.y);
  assert.equal((await state(page)).score, 0, "nothing is played before the release");
  await page.mouse.move(start.x, start.y + 3);
  await page.mouse.up();
  await assertUntouchedAndTappable(page);
});

test("a swap that the drag has shown in full pops in the task after the release", async (t) => {
  const page = await openBoard(t, { frozenAt: NOON });
  await holdAlong(page, ...(await centres(page, ...LEFT)));
  await page.clock.runFor(200);
  assert.deepEqual(await cellsWith(page, ".empty"), []);
  await page.mouse.up();
  await page.clock.runFor(1);
  assert.equal((await cellsWith(page, ".empty")).length, 3);
  await playOut(page);
  await assertShows(page, after(LEFT));
});

test("a drag off the edge, Escape and the right button all swap nothing", async (t) => {
  const page = await openBoard(t);
  const [edge, start, end] = await centres(page, at(3, 7), ...LEFT);
  await holdAlong(page, edge, { x: edge.x + 70, y: edge.y });
  await page.mouse.up();
  await holdAlong(page, start, end);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await page.mouse.click(start.x, start.y, { button: "right" });
  await assertUntouchedAndTappable(page);
});

test("a swipe on the board leaves the page still; beside the board it scrolls", async (t) => {
  const page = await openBoard(t, { around: (game) => `${game}<p style="height:3000px">` });
  const [start, corner] = await centres(page, RIGHT[0], at(7, 0));
  await swipeAlong(page, start, { x: start.x, y: start.y - 120 });
  await assertShows(page, after(RIGHT));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipeAlong(page, { x: 30, y: corner.y }, { x: 30, y: corner.y - 200 });
  await page.waitForFunction(() => scrollY > 0);
});

test("a touch that the browser cancels ends cleanly", async (t) => {
  const page = await openBoard(t);
  const [start, end] = await centres(page, ...LEFT);
  await touch(page, "touchStart", start);
  await touch(page, "touchMove", end);
  await touch(page, "touchCancel");
  await assertUntouchedAndTappable(page);
});

test("a second finger calls the gesture off", async (t) => {
  const page = await openBoard(t);
  const [start, end, other] = await centres(page, ...LEFT, IDLE[0]);
  await touch(page, "touchStart", { ...start, id: 0 });
  await touch(page, "touchMove", { ...end, id: 0 });
  await touch(page, "touchStart", { ...end, id: 0 }, { ...other, id: 1 });
  await touch(page, "touchEnd");
  await assertUntouchedAndTappable(page);
});

test("a thumb that rests beside the board does not block a swipe", async (t) => {
  const page = await openBoard(t);
  const [start, end] = await centres(page, ...LEFT);
  const thumb = { x: 20, y: 400, id: 0 };
  await touch(page, "touchStart", thumb);
  await touch(page, "touchStart", thumb, { ...start, id: 1 });
  await touch(page, "touchMove", thumb, { ...between(start, end, 0.5), id: 1 });
  await touch(page, "touchMove", thumb, { ...end, id: 1 });
  await touch(page, "touchEnd");
  await assertShows(page, after(LEFT));
});

test("a mouse released outside the window ends its gesture", async (t) => {
  const page = await openBoard(t);
  const [start, idle] = await centres(page, RIGHT[0], IDLE[0]);
  await holdAlong(page, start, { x: start.x, y: -40 });
  await page.mouse.up();
  await assertShows(page, after(RIGHT));

  // Here the release is never reported: the mouse just comes back with no button down.
  await holdAlong(page, idle, { x: -40, y: idle.y });
  await send(page, "Input.dispatchMouseEvent", { type: "mouseMoved", ...idle, buttons: 0 });
  await assertShows(page, after(RIGHT));
  await tap(page, ...LEFT);
  await assertShows(page, after(RIGHT, LEFT));
});

const HOSTS = {
  "right-to-left": (body) => body.setAttribute("dir", "rtl"),
  zoomed: (body) => body.style.setProperty("zoom", "0.6"),
  scaled: (body) => body.style.setProperty("transform", "scale(0.5, 0.7)"),
  mirrored: (body) => body.style.setProperty("transform", "scaleX(-1)"),
  turned: (body) => body.style.setProperty("transform", "rotate(90deg) scale(0.8)"),
  shifted: (body) => body.style.setProperty("padding", "83px 0 0 131px"),
};

for (const [name, change] of Object.entries(HOSTS)) {
  test(`on a ${name} page the tile moves the way the finger went`, async (t) => {
    const page = await open(t, { seed: 7 }, { hasTouch: true });
    const twin = new Game({ seed: 7 });
    await tap(page, 0, 0);
    await page.locator("body").evaluate(change);
    for (const step of [1, 8]) {
      const pair = twin.legalMoves().find(([a, b]) => b - a === step);
      const [start, end] = await centres(page, ...pair);
      await holdAlong(page, start, end);
      const tile = await cell(page, pair[0]).evaluate(({ firstElementChild: tile }) => {
        for (const transition of tile.getAnimations()) transition.finish();
        const { x, y, width, height } = tile.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
      assert.ok(Math.hypot(tile.x - end.x, tile.y - end.y) < 2, "the tile is under the pointer");
      await page.mouse.move(start.x, start.y);
      await page.mouse.up();
      await swapBy.swipe(page, ...pair);
      twin.swap(...pair);
      await assertShows(page, twin);
    }
  });
}

test("a page hidden mid-cascade shows the settled board without any timer", async (t) => {
  const page = await openBoard(t, { frozenAt: NOON });
  await swapBy.drag(page, ...LEFT);
  await page.clock.runFor(320);
  await setHidden(page, true);
  await setHidden(page, false);
  await assertShows(page, after(LEFT));
});

test("an element hidden mid-cascade is right when it is shown again", async (t) => {
  const page = await openBoard(t, { frozenAt: NOON });
  await swapBy.drag(page, ...LEFT);
  await inGame(page, (game) => game.toggleAttribute("hidden"));
  await playOut(page);
  await inGame(page, (game) => game.toggleAttribute("hidden"));
  await settled(page);
  assert.deepEqual(await assertAtRest(page), after(LEFT).state);
});
