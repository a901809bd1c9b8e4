// Memory over the whole adventure, played in one sitting.

/** Runs in the page: wins levels by their hints, and builds what it can. @param {number} count */
async function winLevels(count) {
  const { game } = window.probe;
  const root = /** @type {ShadowRoot} */ (game.shadowRoot);
  /** @param {string} selector */
  const press = (selector) =>
    /** @type {HTMLElement | null} */ (root.querySelector(selector))?.click();
  const frame = () => new Promise(requestAnimationFrame);
  for (let won = 0; won < count; won++) {
    for (let turn = 0; game.state.status !== "won"; turn++) {
      if (turn === 2000) throw new Error(`the hints do not win level ${game.progress.won + 1}`);
      if (game.state.status === "lost") game.restart();
      press("[data-do=begin]");
      press("[data-do=hint]");
      const cells = [...root.querySelectorAll(".board .cell")];
      const [from, to] = [...cells.keys()].filter((it) => cells[it].matches("[data-fx^=hint]"));
      if (to === undefined) game.fire(from);
      else game.swap(from, to);
    }
    // A pause cuts the finale short.
    game.pause();
    game.resume();
    press(".dialog [data-do^=build]");
    await frame();
    press(root.querySelector(".rebuild") ? ".dialog [data-do=close]" : ".dialog [data-do=map]");
    await game.settled();
    await frame();
    press('.dock [data-do^="level "]');
    await game.settled();
  }
}

/** @param {import("./lab.js").Lab} lab @returns {AsyncGenerator<import("./index.js").Row>} */
export async function* memoryFigures(lab) {
  // With so many moves, the hints win every level in the end.
  const { page, devtools, workIn } = await lab.open("?mode=adventure&moves=200");
  /** @param {number} count @param {number} total */
  async function weighAfter(count, total) {
    await page.evaluate(winLevels, count);
    await workIn(2000);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    const { won, wasm } = await page.evaluate(() => {
      const { game, memory } = window.probe;
      return { won: game.progress.won, wasm: memory.buffer.byteLength };
    });
    if (won !== total) throw new Error(`${won} levels were won, not ${total}`);
    return { wasm, script: usedSize, document: embedderHeapUsedSize };
  }
  const weights = [await weighAfter(20, 20), await weighAfter(180, 200)];
  await page.close();
  const mebibytes = (/** @type {number} */ bytes) => `${(bytes / 2 ** 20).toFixed(2)} MiB`;
  const totals = weights.map((weight) => weight.wasm + weight.script + weight.document);
  for (const [nth, levels] of [20, 200].entries()) {
    const parts = Object.entries(weights[nth]).map(
      ([name, bytes]) => `${name} ${mebibytes(bytes)}`,
    );
    yield [`memory after ${levels} levels`, `${mebibytes(totals[nth])} (${parts.join(", ")})`];
  }
  yield ["its growth", `${(100 * (totals[1] / totals[0] - 1)).toFixed(0)}%`];
}
