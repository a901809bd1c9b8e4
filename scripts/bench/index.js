import { setUpChromium } from "../lib/browsers.js";
import { firstPlayFiles } from "../lib/weight.js";
import { browserFigures } from "./browser.js";
import { coachFigures } from "./coach.js";
import { engineFigures } from "./engine.js";
import { frameFigures } from "./frames.js";
import { generatorFigures } from "./generator.js";
import { openLab } from "./lab.js";
import { loadingFigures } from "./loading.js";
import { memoryFigures } from "./memory.js";

/** @typedef {[name: string, figure: string]} Row */

/** @returns {Row[]} */
function sizeFigures() {
  const files = firstPlayFiles();
  const total = { name: "to first play", bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  return [...files, total].map(({ name, bytes }) => [
    `${name}, brotli`,
    `${(bytes / 1000).toFixed(1)} kB`,
  ]);
}

/**
 * @param {string} part @param {boolean} cpuTime Count the thread's own time, not the clock's.
 * @returns {AsyncGenerator<Row>}
 */
export async function* measure(part, cpuTime) {
  if (part === "engine") return yield* engineFigures();
  if (part === "generator") return yield* generatorFigures();
  if (part === "size") return yield* sizeFigures();
  setUpChromium();
  if (part === "coach") return yield* coachFigures();
  const lab = await openLab(cpuTime);
  try {
    if (part === "loading") return yield* loadingFigures(lab);
    if (part === "frames") return yield* frameFigures(lab);
    if (part === "memory") return yield* memoryFigures(lab);
    if (part === "browser") return yield* browserFigures(lab);
    const { measureEditor } = await import("./editor.js");
    const page = await lab.browser.newPage();
    await page.goto(`${lab.url}/editor/`);
    const { casual, whole } = await measureEditor(page);
    yield ["1,000 casual games of a 9×9 level of rules 2", `${casual.toFixed(2)} s`];
    yield ["the whole test of that level", `${whole.toFixed(2)} s`];
  } finally {
    await lab.close();
  }
}
