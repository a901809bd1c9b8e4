// Games that are many, moved, removed, or called back into.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, openHost, tag } from "../support/browser.js";
import { assertShowsState, gameAt, playMove, settled } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LONG } from "../support/long.js";

function twinAfter(moves, options) {
  const twin = new Game(options);
  for (let move = 0; move < moves; move++) twin.swap(...twin.legalMoves()[0]);
  return twin.state;
}

test("ten games on a page play independently", async (t) => {
  const seeds = [...Array(10).keys()];
  const page = await openHost(t, seeds.map((seed) => tag({ seed })).join(""));
  await page.evaluate(() => {
    for (const game of document.querySelectorAll("tile-fall")) game.swap(...game.legalMoves()[0]);
  });
  const games = await page.locator("tile-fall").all();
  await playMove(games[3]);
  for (const seed of seeds) {
    await settled(games[seed]);
    assert.deepEqual(await assertShowsState(games[seed]), twinAfter(seed === 3 ? 2 : 1, { seed }));
  }
});

test("moving the element keeps its game, mid-cascade or after a time off the page", async (t) => {
  const page = await openHost(t, `${tag({ seed: 7 })}<section></section>`);
  await gameAt(page).evaluate((game) => {
    game.swap(...game.legalMoves()[0]);
    document.querySelector("section").append(game);
  });
  assert.deepEqual(await playMove(page), twinAfter(2, { seed: 7 }));
  await gameAt(page).evaluate(async (game) => {
    game.swap(...game.legalMoves()[0]);
    const waiting = game.settled();
    game.remove();
    await waiting;
    await new Promise(requestAnimationFrame);
    document.body.append(game);
  });
  assert.deepEqual(await playMove(page), twinAfter(4, { seed: 7 }));
});

test("a level loaded before the element is on the page is kept, and so is one from `src`", async (t) => {
  const page = await openGame(t, { seed: 7 }, { level: "size: 4x5" });
  const played = await playMove(page);
  await gameAt(page).evaluate(async (game) => {
    const made = document.createElement("tile-fall");
    made.loadLevel("size: 6x7");
    game.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(game, made);
    await Promise.all([game.settled(), made.settled()]);
  });
  assert.deepEqual(await assertShowsState(page), played);
  assert.equal((await playMove(page.locator("tile-fall").last())).cols, 7);
});

const CALLBACKS = {
  "reads the game": (game) => [game.state, game.legalMoves(), game.replay()],
  plays: (game) => game.swap(...(game.legalMoves()[0] ?? [0, 1])),
  restarts: (game) => game.restart(),
  "loads a level": (game) => game.loadLevel("size: 5x5\nmoves: 2"),
  "changes an attribute": (game) => game.setAttribute("rows", "6"),
  "removes the element": (game) => game.remove(),
};

for (const [name, callback] of Object.entries(CALLBACKS)) {
  const options = ["plays", "removes the element"].includes(name) ? {} : LONG;
  test(`a listener that ${name} is safe in every event`, options, async (t) => {
    const page = await openGame(t, {}, { reducedMotion: "reduce" });
    const events = ["ready", "start", "settings", "move", "end"].map((name) => `tilefall-${name}`);
    for (const event of [...events, "focusin"]) {
      await page.evaluate(
        ([event, callback, markup]) => {
          document.body.innerHTML = markup;
          const game = document.querySelector("tile-fall");
          window.game = game;
          window.called = new Promise((resolve) => {
            const listener = () => resolve(void new Function(`(${callback})(game)`)());
            game.addEventListener(event, listener, { once: true });
          });
        },
        [event, String(callback), tag({ seed: 7, moves: 1 })],
      );
      await page.evaluate(async () => {
        await game.settled();
        if (game.isConnected) {
          game.shadowRoot.querySelector('.cell[tabindex="0"]').focus();
          game.swap(...(game.legalMoves()[0] ?? [0, 1]));
        }
        await called;
        document.body.append(game);
        await game.settled();
      });
      await assertShowsState(page);
    }
    await gameAt(page).evaluate((game) => game.restart());
    await playMove(page);
  });
}

/** Keeps the set of timers and frames that are yet to fire. */
function trackTimers() {
  window.pending = new Set();
  window.wait = setTimeout.bind(window);
  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = realStart(
        (...args) => {
          if (start !== "setInterval") pending.delete(`${stop} ${id}`);
          callback(...args);
        },
        ...rest,
      );
      pending.add(`${stop} ${id}`);
      return id;
    };
    window[stop] = (id) => {
      pending.delete(`${stop} ${id}`);
      realStop(id);
    };
  }
}

async function addAndRemove(rounds) {
  const modes = ["classic", "timed", "zen", "campaign", "daily"];
  for (let round = 0; round < rounds; round++) {
    const game = document.createElement("tile-fall");
    game.setAttribute("mode", modes[round % modes.length]);
    // The same games come round again, so a longer cascade cannot pass for a leak.
    game.setAttribute("seed", round % 7);
    document.body.append(game);
    if (round % 7 > 0) await game.settled();
    if (round % 7 > 3) game.swap(...game.legalMoves()[0]);
    if (round % 7 > 4) await new Promise(wait);
    game.remove();
  }
  await new Promise(wait);
}

/** The bytes in use, found by filling the rest with small blocks until the memory grows a page. */
function bytesInUse() {
  const [size, blocks] = [wasm.memory.buffer.byteLength, []];
  while (wasm.memory.buffer.byteLength === size) blocks.push(wasm.__wbindgen_malloc(8, 4));
  const sorted = blocks.toSorted((a, b) => a - b);
  const pitch = sorted.reduce(
    (least, at, nth) => Math.min(least, at - (sorted[nth - 1] ?? 0)),
    size,
  );
  for (const block of blocks) wasm.__wbindgen_free(block, 8, 4);
  return size - pitch * blocks.length;
}

const BATCHES = LONG.skip ? 2 : 6;

test(`${140 + 70 * BATCHES} rounds of adding and removing leave no timer, listener, node or memory`, async (t) => {
  const main =
    'import init, { define } from "/pkg/tilefall.js"; window.wasm = await init(); define();';
  const options = { script: "/main.js", files: { "/main.js": main }, init: trackTimers };
  const page = await openGame(t, {}, options);
  await page.evaluate(() => {
    document.body.replaceChildren();
    // The daily game is among those played, so every run is on the same day.
    Object.assign(Date.prototype, { getFullYear: () => 2031, getMonth: () => 2, getDate: () => 9 });
  });
  const devtools = await page.context().newCDPSession(page);

  async function leftAfter(rounds) {
    await page.evaluate(addAndRemove, rounds);
    const timers = await page.evaluate(() => [...pending]);
    // Finalisers run between collections, and what they let go needs another.
    for (let pass = 0; pass < 3; pass++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const memory = await page.evaluate(() => wasm.memory.buffer.byteLength);
    return { timers, nodes, jsEventListeners, memory };
  }

  await leftAfter(140);
  const used = await page.evaluate(bytesInUse);
  const warm = await leftAfter(0);
  assert.deepEqual(warm.timers, []);
  // The memory's peak rises with the rounds between two collections, so no batch is longer.
  for (let batch = 0; batch < BATCHES; batch++) assert.deepEqual(await leftAfter(70), warm);
  // The memory's size moves only in pages. This sees a leak of one smallest block in each round.
  const gained = (await page.evaluate(bytesInUse)) - used;
  assert.ok(gained < 70 * BATCHES * 8, `${gained} more bytes are in use`);
});
