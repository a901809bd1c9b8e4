// The figures of play in dist/index.html. Each starts from a fresh profile.

import { aim, expectMovesLeft, milliseconds, samples } from "./sampling.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./index.js").Row} Row */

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
  for (const figures of [idling, moving, packs, endurance]) yield* await figures(lab);
}
