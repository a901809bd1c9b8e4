// Every screen and every level fits a small phone, a phone on its side and a laptop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { openUrl, serveFor } from "../support/browser.js";
import { LEVEL_FILES } from "../support/levels.js";
import { LONG } from "../support/long.js";
import { inGame } from "./devtools.js";
import { findFaults, resize } from "./faults.js";
import { openFull } from "./page.js";
import { tour } from "./screens.js";

const SIZES = ["320×568", "568×320", "1280×800", "844×390"];
const SIDEWAYS = ["568×320", "640×360", "667×320", "667×375"];
const LEVELS = LEVEL_FILES.length;

/** Runs in the page. */
async function inspectLevels(game, { levels, tips }) {
  const faults = [];
  const inspect = (what) => faults.push(...findFaults().map((fault) => `${what}: ${fault}`));
  for (let level = 1; level <= levels; level++) {
    game.setAttribute("level", level);
    await game.settled();
    if (Math.max(game.state.rows, game.state.cols) > 10) faults.push(`level ${level} is too big`);
    inspect(`level ${level}`);
  }
  for (const size of ["3x3", "3x10", "10x3", "10x10"]) {
    game.loadLevel(`size: ${size}\nmoves: 9999\nboosters: 1 hammer`);
    inspect(size);
  }
  for (const tip of tips) {
    game.shadowRoot.querySelector(".tip").textContent = tip;
    inspect("a tip");
  }
  return faults;
}

for (const file of readdirSync(new URL("../../locales", import.meta.url))) {
  const lang = file.replace(".txt", "");
  const locale = readFileSync(new URL(`../../locales/${file}`, import.meta.url), "utf8");
  const tips = locale.match(/(?<=^(tip\.|aim\.|notice\.(no-swap|cannot|save|timed)).* = ).*/gm);

  // Words are the only difference between languages, and they have least room in the first two.
  const inEnglish = (sizes) => (LONG.skip ? SIZES.slice(0, 3) : sizes);
  const tried = (sizes) => (lang === "en" ? inEnglish(sizes) : SIZES.slice(0, 2));
  const options = lang === "en" ? {} : LONG;

  async function openMeasured(t) {
    const page = await openFull(t, `?opening=classic&lang=${lang}`);
    await page.evaluate(`window.findFaults = ${findFaults}; undefined`);
    return page;
  }

  test(`every screen fits, in ${lang}`, options, async (t) => {
    const [page, found] = [await openMeasured(t), []];
    const sizes = tried([...new Set([...SIZES, ...SIDEWAYS])]);
    await tour(page, async (screen) => {
      for (const size of sizes.reverse()) {
        await resize(page, size);
        const faults = await page.evaluate("findFaults()");
        found.push(...faults.map((fault) => `${screen} at ${size}: ${fault}`));
      }
    });
    assert.deepEqual(found, []);
  });

  test(`every campaign level, board shape and tip fits, in ${lang}`, options, async (t) => {
    const [page, found] = [await openMeasured(t), []];
    for (const size of tried(SIZES)) {
      await resize(page, size);
      const faults = await inGame(page, inspectLevels, { levels: LEVELS, tips });
      found.push(...faults.map((fault) => `${size}, ${fault}`));
    }
    assert.deepEqual(found, []);
  });
}

for (const path of ["/", "/?opening=classic", "/examples/one-tag.html"]) {
  test(`sideways, the board of ${path} fills the height, with jewels of 30 px`, async (t) => {
    const page = await openUrl(t, (await serveFor(t)).url + path);
    for (const size of SIDEWAYS) {
      await resize(page, size);
      const screen = page.viewportSize().height;
      const [game, frame, jewel] = await Promise.all(
        ["tile-fall", ".frame", ".cell .gem"].map((part) =>
          page.locator(part).first().boundingBox(),
        ),
      );
      assert.ok(game.height <= screen, `at ${size} the game is ${game.height} px high`);
      assert.ok(frame.height >= 0.9 * screen, `at ${size} the board is ${frame.height} px high`);
      assert.ok(jewel.width >= 30, `at ${size} a jewel is ${jewel.width} px wide`);
    }
  });
}
