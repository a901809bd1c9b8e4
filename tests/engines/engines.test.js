// One game in each browser engine. Screenshots are left in build/screenshots/.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { missingFor } from "../../scripts/lib/browsers.js";
import { root } from "../../scripts/lib/shell.js";
import { serveFor } from "../support/browser.js";
import { Game } from "../support/headless.js";
import { STRICT_POLICY } from "../support/server.js";
import { startChromium } from "./chromium.js";
import { startBrowser } from "./webdriver.js";

/** Runs in the page: the settled game, and what is shown of it. */
async function look() {
  await customElements.whenDefined("tile-fall");
  const game = document.querySelector("tile-fall");
  await game.settled();
  const cells = [...game.shadowRoot.querySelectorAll(".board .cell")];
  const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  // An engine that rejects one layer of a background drops them all.
  const isBare = (selector) =>
    getComputedStyle(game.shadowRoot.querySelector(selector)).backgroundImage === "none";
  return JSON.stringify({
    bare: [".game", ".frame", ".cell .gem"].filter(isBare),
    state: game.state,
    shown: cells.map((cell) => Number(cell.dataset.type)),
    centres: cells.map((cell) => centre(cell.getBoundingClientRect())),
    focus: cells.indexOf(game.shadowRoot.activeElement),
    faults: window.faults ?? [],
  });
}

function watchForFaults() {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation", "tilefall-error"]) {
    addEventListener(type, (event) => faults.push(`${type}: ${event.message ?? event.reason}`));
  }
}

/** The arrow keys that lead from one cell to another. */
function arrows(from, to, cols) {
  const down = Math.floor(to / cols) - Math.floor(from / cols);
  const right = (to % cols) - (from % cols);
  return [
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
  ];
}

const INPUTS = {
  drag: (browser, { centres }, a, b) => browser.stroke(centres[a], centres[b]),
  async taps(browser, { centres }, a, b) {
    await browser.stroke(centres[a]);
    await browser.stroke(centres[b]);
  },
  keys: (browser, { focus, state: { cols } }, a, b) =>
    browser.press(...arrows(focus, a, cols), "Enter", ...arrows(a, b, cols)),
};

for (const engine of ["chromium", "firefox", "webkit"]) {
  const missing = engine !== "chromium" && missingFor(engine);
  const skip = !process.env.CI && missing;

  test(`${engine} plays by pointer and keyboard, and resumes a reload`, { skip }, async (t) => {
    assert.ok(!missing, missing);
    const site = await serveFor(t, { headers: { "content-security-policy": STRICT_POLICY } });
    const browser = await (engine === "chromium" ? startChromium(t) : startBrowser(t, engine));
    const twin = new Game({ seed: 7, moves: 5 });

    async function check(step) {
      const view = JSON.parse(await browser.evaluate(look));
      assert.deepEqual(view.state, twin.state, step);
      assert.deepEqual([view.shown, view.faults, view.bare], [twin.state.cells, [], []], step);
      return view;
    }

    async function play(...inputs) {
      await browser.evaluate(watchForFaults);
      let view = await check("on load");
      for (const input of inputs) {
        const [move] = twin.legalMoves();
        await INPUTS[input](browser, view, ...move);
        twin.swap(...move);
        view = await check(`after ${input}`);
      }
    }

    await browser.goto(`${site.url}/?seed=7&moves=5`);
    await play("drag", "taps", "keys");
    const folder = join(root, "build/screenshots");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${engine}.png`), await browser.screenshot());
    await browser.reload();
    await play("drag", "keys");
    assert.equal(twin.state.status, "finished");
  });
}
