import { setUpChromium } from "../lib/browsers.js";
import { firstPlayFiles } from "../lib/weight.js";
import { browserFigures } from "./browser.js";
import { engineFigures } from "./engine.js";
import { openLab } from "./lab.js";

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
  if (part === "size") return yield* sizeFigures();
  setUpChromium();
  const lab = await openLab(cpuTime);
  try {
    if (part === "browser") return yield* browserFigures(lab);
    const { measureEditor } = await import("./editor.js");
    const page = await lab.browser.newPage();
    await page.goto(`${lab.url}/editor/`);
    yield ["1,000 greedy games of a campaign level", `${(await measureEditor(page)).toFixed(2)} s`];
  } finally {
    await lab.close();
  }
}
