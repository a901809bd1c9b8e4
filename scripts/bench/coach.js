// The coach in the browser, asked through the script that the game itself calls.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { launchChromium } from "../lib/browsers.js";
import { fileReply, folderReply, listen } from "../lib/server.js";
import { root } from "../lib/shell.js";
import { median } from "./lab.js";

const SEEDS = [1, 2, 3, 4, 5];
const pkg = join(root, "pkg");

/**
 * Runs in the page. Plays a game, and times its review from the question to the answer.
 * @param {{ url: string, rules: number, seed: number }} options
 * @returns {Promise<{ seconds: number, longest: number }>}
 */
async function timeReview({ url, rules, seed }) {
  const { default: init, Game } = await import(`${url}/tilefall.js`);
  const { askCoach } = await import(`${url}/coach.js`);
  await init();
  const game = new Game({ rules, seed });
  // The last swap is the lowest, which cascades most, and so leaves many specials to weigh.
  while (game.state.status === "playing") game.swap(...game.legalMoves().at(-1));

  // A timer that is due at once waits for whatever task runs. Chromium reports none under 50 ms.
  let [longest, beat] = [0, 0];
  const pulse = setInterval(() => {
    if (beat) longest = Math.max(longest, performance.now() - beat);
    beat = performance.now();
  });
  await new Promise((resolve) => setTimeout(resolve, 50));
  const start = performance.now();
  longest = 0;
  /** @type {string} */
  const answer = await new Promise((resolve) => {
    const hear = (/** @type {unknown} */ news) => typeof news === "string" && resolve(news);
    askCoach(`review ${game.replay()}`, hear);
  });
  clearInterval(pulse);
  if (!answer.startsWith("0 ")) throw new Error("The coach gave no review.");
  return { seconds: (performance.now() - start) / 1000, longest };
}

/** @returns {AsyncGenerator<import("./index.js").Row>} */
export async function* coachFigures() {
  const weight = brotliCompressSync(readFileSync(join(pkg, "coach.wasm"))).length;
  yield ["the coach's module, brotli", `${(weight / 1000).toFixed(1)} kB`];
  const server = await listen(async (path) =>
    path === "/index.html" ? fileReply(path, "<!doctype html>") : folderReply(pkg, path),
  );
  const browser = await launchChromium();
  try {
    for (const rules of [1, 2]) {
      const runs = [];
      for (const seed of SEEDS) {
        const page = await browser.newPage();
        await page.goto(`${server.url}/index.html`);
        runs.push(await page.evaluate(timeReview, { url: server.url, rules, seed }));
        await page.close();
      }
      const times = runs.map((run) => run.seconds);
      const [middle, most] = [median(times), Math.max(...times)].map((it) => it.toFixed(2));
      const longest = Math.max(...runs.map((run) => run.longest));
      yield [`review of 30 moves under rules ${rules}`, `${middle} s (at most ${most})`];
      yield ["the page's longest task meanwhile, at most", `${longest.toFixed(0)} ms`];
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
