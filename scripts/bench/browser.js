// The figures of dist/index.html in Chromium. Each starts from a fresh profile.

import { median } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./index.js").Row} Row */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<Lab["open"]>>} Visit */

/** @param {number[]} values */
function milliseconds(values) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(1)} ms (${least.toFixed(1)} to ${most.toFixed(1)})`;
}

/** @param {number} count @param {() => Promise<number>} sample */
async function samples(count, sample) {
  const values = [];
  while (values.length < count) values.push(await sample());
  return values;
}

/**
 * Waits for stillness and aims a swap, so that neither is measured. Returns the drag that plays it.
 * @param {Visit} visit @param {number[]} [cells] By default, the first legal move.
 */
async function aim({ page, devtools }, cells) {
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
async function expectMovesLeft(page, movesLeft) {
  const left = await page.evaluate(async () => {
    await window.probe.game.settled();
    return window.probe.game.state.movesLeft;
  });
  if (left !== movesLeft) throw new Error(`${left} moves are left, not ${movesLeft}`);
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function loading(lab) {
  // This first visit also has the server compress the files.
  const { page } = await lab.open();
  const names = await page.evaluate(async () => {
    const entries = performance.getEntriesByType("resource");
    const loaded = entries.findLast(({ name }) => name.endsWith(".wasm"))?.startTime ?? 0;
    return entries.filter(({ startTime }) => startTime <= loaded).map(({ name }) => name);
  });
  await page.close();
  const times = await samples(7, async () => {
    const { page, playable } = await lab.open("", { slow: true });
    await page.close();
    return playable;
  });
  return [
    ["requests that first play waits for", `${1 + names.length}`],
    ["playable at 1.6 Mbit/s, 150 ms and 4× CPU", milliseconds(times)],
  ];
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function idling(lab) {
  const visit = await lab.open("?seed=7");
  const { page, workIn } = visit;
  await workIn(1000);
  const spans = await samples(3, () => workIn(5000));
  await (await aim(visit))();
  await expectMovesLeft(page, 29);
  // The hint comes seven seconds after a turn.
  await workIn(4000);
  const hinting = await workIn(5000);
  await page.close();
  return [
    [
      "main thread in 5 idle seconds, three in a row",
      `${spans.map((ms) => ms.toFixed(1)).join(", ")} ms`,
    ],
    ["main thread in 5 idle seconds in which a hint appears", `${hinting.toFixed(1)} ms`],
  ];
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function moving(lab) {
  const visit = await lab.open("?seed=7");
  const { page, workIn } = visit;
  const spans = await samples(15, async () => workIn(2000, await aim(visit)));
  for (let move = 15; move < 30; move++) await (await aim(visit))();
  await expectMovesLeft(page, 0);
  await workIn(1000);
  const shift = await page.evaluate(() => window.probe.shift);
  await page.close();
  return [
    ["main thread in the 2 s around a move", milliseconds(spans)],
    ["layout shift from load through a game", `${shift}`],
  ];
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function rainbows(lab) {
  const rows = Array(12).fill("? ? ? ? ? ? ? ? ? ? ? ?");
  rows[0] = "1 2 1 1 3 ? ? ? ? ? ? ?";
  rows[5] = "? ? ? ? ? r r ? ? ? ? ?";
  const level = ["seed: 7", "board:", ...rows].join("\n");

  /** @param {number[][]} movesBefore */
  async function longestAfter(...movesBefore) {
    const visit = await lab.open(`#level=${encodeURI(level)}`);
    const { page, slowCpu, workIn, longestTask } = visit;
    await workIn(1000);
    for (const move of movesBefore) await workIn(2000, await aim(visit, move));
    const drag = await aim(visit, [65, 66]);
    await slowCpu();
    const longest = await longestTask(async () => {
      await drag();
      await expectMovesLeft(page, 29 - movesBefore.length);
      // The last effects are cleared away after the turn.
      await workIn(1000);
    });
    await page.close();
    return longest;
  }

  const name = "longest task at 4× CPU, rainbow + rainbow on 12×12";
  return [
    [name, milliseconds(await samples(7, () => longestAfter([0, 1])))],
    ["the same, as the page's first move", milliseconds(await samples(7, longestAfter))],
  ];
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function endurance(lab) {
  const { page, devtools } = await lab.open("?mode=zen&seed=7");
  async function weigh() {
    await devtools.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => {
      const { game, memory } = window.probe;
      const elements = game.shadowRoot?.querySelectorAll("*").length;
      return { elements, memory: (memory.buffer.byteLength / 2 ** 20).toFixed(2) };
    });
  }
  const before = await weigh();
  await page.evaluate(async () => {
    const { game } = window.probe;
    for (let move = 0; move < 10_000; move++) {
      const moves = game.legalMoves();
      if (!game.swap(...moves[move % moves.length]).legal) throw new Error("a move was refused");
      if (move % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    await game.settled();
  });
  await page.waitForTimeout(2000);
  const after = await weigh();
  await page.close();
  return [
    ["wasm memory after 10,000 zen moves", `${after.memory} MiB (${before.memory} at the start)`],
    ["DOM elements after 10,000 zen moves", `${after.elements} (${before.elements} at the start)`],
  ];
}

/** Runs in the page: times the reading of a pack, and its map up to the frame after. @param {number} length */
async function openMap(length) {
  const { game } = window.probe;
  const levels = Array.from({ length }, (_, nth) => {
    return `${nth % 20 ? "" : "chapter: A\n"}level: ${nth}\nrules: 2\ngoal: ${nth + 1} red\n`;
  });
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  game.loadPack(`pack: long\n${levels.join("")}`);
  await frame();
  const read = performance.now();
  const button = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector("[data-do=map]"));
  button.click();
  await frame();
  return { reading: read - start, map: performance.now() - read };
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function packs(lab) {
  /** @type {Row[]} */
  const rows = [];
  for (const length of [200, 2000]) {
    /** @type {number[]} */
    const reading = [];
    const maps = await samples(7, async () => {
      const { page } = await lab.open();
      const times = await page.evaluate(openMap, length);
      await page.close();
      reading.push(times.reading);
      return times.map;
    });
    rows.push([`reading a pack of ${length} levels`, milliseconds(reading)]);
    rows.push(["opening its map", milliseconds(maps)]);
  }
  return rows;
}

/** @param {Lab} lab */
export async function* browserFigures(lab) {
  for (const figures of [loading, idling, moving, rainbows, packs, endurance])
    yield* await figures(lab);
}
