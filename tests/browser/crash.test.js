// A panic in the module.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost, tag } from "../support/browser.js";
import { assertShowsState, gameAt, playMove, settled } from "../support/game.js";
import { Game } from "../support/headless.js";

/** Runs in the page. No input causes a panic, but a browser that refuses to make an element does. */
function playIntoPanic(game) {
  window.errors = 0;
  addEventListener("tilefall-error", () => window.errors++);
  const move = game.legalMoves()[0];
  document.createElement = () => {
    delete document.createElement;
    throw new Error("refused");
  };
  try {
    game.swap(...move);
  } catch (error) {
    return error.name;
  }
}

test("after a panic every game on the page says so, and a reload resumes play", async (t) => {
  const page = await openHost(t, tag({ seed: 7, storage: "mine" }) + tag());
  await playMove(page);
  assert.equal(await gameAt(page).evaluate(playIntoPanic), "RuntimeError", "the module traps");
  assert.equal(await page.getByRole("alert").filter({ hasText: "reload" }).count(), 2);
  assert.equal(await page.evaluate(() => window.errors), 2);

  await page.reload();
  await settled(page);
  const twin = new Game({ seed: 7 });
  for (const _ of ["the move before", "the move that crashed"]) twin.swap(...twin.legalMoves()[0]);
  assert.deepEqual(await assertShowsState(page), twin.state);
  await playMove(page);
});
