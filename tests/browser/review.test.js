// The review, puzzles and challenges on a phone: by touch, by keyboard, without sight and offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, openUrl, serveFor } from "../support/browser.js";
import { settled, state } from "../support/game.js";
import { LONG } from "../support/long.js";
import { keys } from "./hands.js";
import { dialog, dialogName, spoken, text } from "./page.js";

await browser({ whole: true });

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: "reduce" };

async function tap(page, name) {
  await page.locator(".root:not(.guarded)").waitFor();
  await page.getByRole("button", { name, exact: true }).tap();
}

async function tabTo(page, name) {
  const button = page.getByRole("button", { name }).first();
  await page.locator(".root:not(.guarded)").waitFor();
  for (let tabs = 0; !(await button.evaluate((it) => it.matches(":focus"))); tabs++) {
    assert.ok(tabs < 20, `Tab reaches ${name}`);
    await keys(page, "Tab");
  }
  await keys(page, "Enter");
}

const finish = (page) =>
  page.locator("tile-fall").evaluate(async (game) => {
    while (game.state.status === "playing") game.swap(...game.legalMoves()[0]);
    await game.settled();
  });

/** Plays the move that has just been said. The cursor is on its first cell. */
async function playWhatWasSaid(page) {
  const [, way] = (await spoken(page)).match(/(?:Hint|Better): move .*?, (left|right|up|down)\./);
  await keys(page, "Enter", `Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  await settled(page);
}

test("offline, a game is reviewed, a puzzle solved and a challenge played", LONG, async (t) => {
  const site = await serveFor(t);
  const game = `${site.url}/?seed=7&moves=5`;
  const page = await openUrl(t, game, PHONE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await page.reload();
  await settled(page);

  await finish(page);
  const played = await state(page);
  await tap(page, "Review");
  await dialog(page).getByText("Accuracy").waitFor();
  assert.match(await spoken(page), /^Accuracy: \d+%\./);
  await tabTo(page, /^Move \d: /);
  const movesLeft = Number(await text(page, ".moves"));
  assert.equal(await page.locator(".tutorial :is(.hand, .played)").count(), 3);
  await tabTo(page, "Try it");
  await playWhatWasSaid(page);
  assert.equal(Number(await text(page, ".moves")), movesLeft - 1);
  await tap(page, "Leave");
  assert.deepEqual(await state(page), played);

  await tabTo(page, "Challenge");
  const [link] = (await page.locator("textarea").inputValue()).match(/#challenge=.*/);
  await page.evaluate((hash) => location.assign(hash), link);
  await tap(page, "Play");
  assert.equal((await state(page)).score, 0);
  await finish(page);
  assert.equal(await dialogName(page), `Challenge: beat ${played.score}`);
  assert.match(await text(page, ".dialog"), /A dead heat/);

  await tap(page, "Menu");
  await tabTo(page, /^Puzzles/);
  await tap(page, "Puzzle 1: not yet solved");
  await settled(page);
  await keys(page, "h");
  await page.locator(".hand").waitFor();
  await playWhatWasSaid(page);
  assert.match(await text(page, ".dialog"), /Solved in the fewest moves/);
});
