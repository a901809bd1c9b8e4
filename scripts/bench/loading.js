// How long a player waits: on a first visit, on a second, and between levels.

import { PROFILE_KEY, profileAfter } from "../lib/profile.js";
import { milliseconds, samples } from "./sampling.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./index.js").Row} Row */

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function firstVisit(lab) {
  // This first visit also has the server compress the files.
  const { page } = await lab.open();
  const requests = await page.evaluate(async () => {
    const ready = await window.probe.playable;
    const entries = performance.getEntriesByType("resource");
    const isNeeded = (/** @type {string} */ name) => /\.(js|wasm)$|-world-1-/.test(name);
    return 1 + entries.filter(({ name, startTime }) => startTime < ready && isNeeded(name)).length;
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  const times = await samples(7, async () => {
    const { page, playable } = await lab.open("", { slow: true });
    await page.close();
    return playable;
  });
  return [
    ["requests that first play waits for", `${requests}`],
    ["playable at 1.6 Mbit/s, 150 ms and 4× CPU", milliseconds(times)],
  ];
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function secondVisit(lab) {
  const { page, slowCpu } = await lab.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  /** @param {import("./lab.js").Line} line */
  async function timesOn(line) {
    lab.setLine(line);
    await page.context().setOffline(line === "offline");
    const times = await samples(7, async () => {
      await page.goto("about:blank");
      await slowCpu();
      await page.goto(`${lab.url}/`, { waitUntil: "commit" });
      return page.evaluate(() => window.probe.playable);
    });
    lab.setLine("fast");
    return milliseconds(times);
  }
  /** @type {Row[]} */
  const rows = [
    ["a second visit at 4× CPU, on that line", await timesOn("slow")],
    ["the same, offline", await timesOn("offline")],
  ];
  await page.close();
  return rows;
}

/** Runs in the page: times a button up to the frame after it. @param {string} selector */
async function timePress(selector) {
  const { game } = window.probe;
  const button = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector(selector));
  const start = performance.now();
  button.click();
  await game.settled();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** A first visit by someone who has won so many levels, and goes on. @param {Lab} lab @param {number} won */
async function goingOn(lab, won) {
  const stored = { [PROFILE_KEY]: profileAfter(won) };
  const { page, workIn } = await lab.open(`?mode=adventure&level=${won}`, { slow: true, stored });
  // A level takes a person a minute or so, and this is a tenth of that.
  await workIn(6000);
  await page.evaluate(timePress, "[data-do=begin]");
  const map = await page.evaluate(timePress, "[data-do=map]");
  const level = await page.evaluate(timePress, ".stop.primary");
  await page.close();
  return { map, level };
}

/** @param {Lab} lab @returns {Promise<Row[]>} */
async function betweenLevels(lab) {
  /** @type {Row[]} */
  const rows = [];
  for (const [name, won] of Object.entries({ "the next level": 10, "a new world": 20 })) {
    /** @type {number[]} */
    const maps = [];
    const levels = await samples(3, async () => {
      const { map, level } = await goingOn(lab, won);
      maps.push(map);
      return level;
    });
    rows.push([`${name}, on that line at 4× CPU: its map`, milliseconds(maps)]);
    rows.push(["and its board", milliseconds(levels)]);
  }
  return rows;
}

/** @param {Lab} lab */
export async function* loadingFigures(lab) {
  for (const figures of [firstVisit, secondVisit, betweenLevels]) yield* await figures(lab);
}
