// Firefox 99, of April 2022, stands for the oldest phones. Screenshots are left in build/screenshots/.

import assert from "node:assert/strict";
import { test } from "node:test";
import { missingFor } from "../../scripts/lib/browsers.js";
import { at, stagedLevel, TWO_SWAPS } from "../browser/boards.js";
import { hostPage, serveFor, tag } from "../support/browser.js";
import { Game } from "../support/headless.js";
import { OLD_STRICT_POLICY, STRICT_POLICY } from "../support/server.js";
import { click, INPUTS, look, photograph, watchForFaults } from "./playing.js";
import { startBrowser } from "./webdriver.js";

const PIECES = "1b 2s r a m c c2 c3 3l 4i 5ii x".split(" ");
const LEVEL = stagedLevel(
  { ...TWO_SWAPS, ...Object.fromEntries(PIECES.map((token, nth) => [at(2, 0) + nth, token])) },
  { moves: 2, goal: "40 red" },
);

/** Runs in the page. Waits for an element, also one in a game's shadow root, and measures it. */
async function boxOf(selector) {
  for (;;) {
    const game = document.querySelector("tile-fall")?.shadowRoot;
    const found = game?.querySelector(selector) ?? document.querySelector(selector);
    if (found) return JSON.stringify(found.getBoundingClientRect());
    await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page. Keeps the name of what moves a tile that is seen on its way down. */
function catchFall() {
  const root = document.querySelector("tile-fall").shadowRoot;
  root.addEventListener("transitionrun", ({ target, propertyName }) => {
    const isAbove = new DOMMatrix(getComputedStyle(target).transform).f < 0;
    const isNew = target.matches(".row:first-child .tile");
    if (isAbove && isNew) window.caught = propertyName;
  });
}

const missing = missingFor("firefox-99");

test("Firefox 99", { skip: !process.env.CI && missing }, async (t) => {
  assert.ok(!missing, missing);
  const files = {
    "/host.html": hostPage(`${tag({ src: "/all.level" })}<div></div>`),
    "/all.level": LEVEL,
  };
  const site = await serveFor(t, {
    files,
    headers: { "content-security-policy": OLD_STRICT_POLICY },
  });
  const browser = await startBrowser(t, "firefox-99");
  const box = async (selector) => JSON.parse(await browser.evaluate(boxOf, selector));
  assert.match(await browser.evaluate(() => navigator.userAgent), /Firefox\/99\./);

  await t.test("an embed with every piece is drawn, moved, and played to its end", async () => {
    await browser.goto(`${site.url}/host.html`);
    await browser.evaluate(watchForFaults);
    await browser.evaluate(look);
    await browser.evaluate(() => {
      document.querySelector("div").append(document.querySelector("tile-fall"));
    });
    const twin = new Game({ level: LEVEL });
    let view = JSON.parse(await browser.evaluate(look));
    await photograph(browser, "firefox-99-board");
    const [first, last] = [await box(".cell"), await box(".row:last-child .cell:last-child")];
    assert.ok(first.width > 50 && Math.abs(first.width - first.height) < 0.5, "cells are square");
    assert.ok(Math.abs(last.x - first.x - (last.y - first.y)) < 1, "and form a grid");
    await browser.evaluate(catchFall);
    for (const input of ["drag", "taps"]) {
      const [move] = twin.legalMoves();
      await INPUTS[input](browser, view, ...move);
      twin.swap(...move);
      view = JSON.parse(await browser.evaluate(look));
      assert.deepEqual([view.state, view.shown], [twin.state, twin.state.cells]);
      assert.deepEqual([view.faults, view.bare], [[], []]);
    }
    assert.equal(
      await browser.evaluate(() => window.caught),
      "transform",
      "tiles fall by a transition",
    );
    assert.ok((await box(".dialog.end")).height > 200);
    await photograph(browser, "firefox-99-end");
  });

  await t.test("the menu leads over the map to a level", async () => {
    await browser.goto(`${site.url}/`);
    await browser.evaluate(look);
    for (const [name, button] of [
      ["menu", "[data-do=menu]"],
      ["map", ".dialog [data-do='map campaign']"],
      ["level", ".stop"],
    ]) {
      await click(browser, button);
      await photograph(browser, `firefox-99-${name}`);
    }
    assert.match(JSON.parse(await browser.evaluate(look)).state.level, /First Steps/);
  });

  await t.test("the editor paints, and its bots play", async () => {
    await browser.goto(`${site.url}/editor/`);
    await box(".palette");
    for (const part of [".palette [value=c]", ".easel .cell"]) await click(browser, part);
    await box('.easel .cell[data-terrain="crate"]');
    await browser.evaluate(() => {
      document.getElementById("games").selectedIndex = 0;
    });
    await click(browser, "[data-do=test]");
    await box(".verdict .grade");
    await photograph(browser, "firefox-99-editor");
  });

  await t.test("under a policy that blocks its one way to be styled, it says so", async () => {
    site.headers = { "content-security-policy": STRICT_POLICY };
    await browser.goto(`${site.url}/host.html?again`);
    await box("[role=alert]");
    const said = () => document.querySelector("tile-fall").shadowRoot.textContent;
    assert.match(await browser.evaluate(said), /too old/);
  });
});
