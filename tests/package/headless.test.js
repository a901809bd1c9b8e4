// `Game`, in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync } from "../../pkg/tilefall.js";
import { Game } from "../support/headless.js";

function playOut(game) {
  let points = 0;
  while (game.state.status === "playing") points += game.swap(...game.legalMoves()[0]).points;
  return points;
}

/** Expects an `Error` whose message holds each of `words`, and no panic. */
function assertRefused(call, ...words) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error && !(error instanceof WebAssembly.RuntimeError), `${error}`);
    for (const word of words) assert.ok(error.message.includes(word), `${word}: ${error.message}`);
    return true;
  });
}

test("one seed gives the same game in wasm as natively", () => {
  const pinned = JSON.parse(
    readFileSync(new URL("../fixtures/pinned-games.json", import.meta.url)),
  );
  assert.ok(pinned.length > 0);
  for (const { name, options, moves, state, replay } of pinned) {
    const game = new Game(options);
    for (const move of moves) {
      assert.ok((typeof move[0] === "string" ? game.boost(...move) : game.swap(...move)).legal);
    }
    // The states were stored before there were two rule sets.
    assert.deepEqual(game.state, { ...state, rules: 1 }, name);
    assert.deepEqual(Game.fromReplay(replay).state, game.state, name);
    assert.equal(game.replay(), replay, name);
  }
});

test("the default game is 30 moves on 8×8, with a new seed each time", () => {
  const game = new Game();
  const { rows, cols, cells, movesLeft, score } = game.state;
  assert.deepEqual([rows, cols, cells.length, movesLeft, score], [8, 8, 64, 30, 0]);
  assert.equal(playOut(game), game.state.score);
  assert.deepEqual([game.state.status, game.state.movesLeft], ["finished", 0]);
  assert.ok(new Set([0, 1, 2].map(() => new Game().state.seed)).size > 1);
});

test("every option is honoured, and an undefined one is left out", () => {
  const options = { rows: 6, cols: 9, kinds: 3, moves: 4, seed: 2 ** 32 - 1 };
  const { state } = new Game({ ...options, specials: false, refill: "calm", level: undefined });
  const { rows, cols, movesLeft: moves, seed } = state;
  assert.deepEqual({ rows, cols, kinds: Math.max(...state.cells), moves, seed }, options);
  assert.match(state.level, /specials: off/);
  assert.match(state.level, /refill: calm/);
  assert.deepEqual(new Game({ level: state.level, seed }).state, state);
});

test("the state is a copy", () => {
  const game = new Game({ seed: 7 });
  game.state.cells.fill(0);
  assert.ok(!game.state.cells.includes(0));
});

test("legal moves are sorted, and are exactly the swaps that play", () => {
  const playable = [];
  for (let a = 0; a < 20; a++) {
    for (let b = a + 1; b < 20; b++) {
      if (new Game({ seed: 7, rows: 4, cols: 5 }).swap(a, b).legal) playable.push([a, b]);
    }
  }
  assert.ok(playable.length > 0);
  assert.deepEqual(new Game({ seed: 7, rows: 4, cols: 5 }).legalMoves(), playable);
});

test("cells that are not neighbours, a missing booster and a finished game are refused", () => {
  const game = new Game({ seed: 7, moves: 1 });
  const before = game.state;
  for (const turn of [game.swap(7, 8), game.swap(0, 0), game.boost("hammer", 0)]) {
    assert.deepEqual([turn.legal, turn.points, turn.waves], [false, 0, []]);
  }
  assert.deepEqual(game.state, before);
  playOut(game);
  assert.deepEqual([game.swap(0, 1).legal, game.legalMoves()], [false, []]);
});

test("a replay with boosters gives the same state, and a cut one is refused", () => {
  const game = new Game({ seed: 7, level: "moves: 5\nboosters: 1 hammer 1 switch 1 shuffle" });
  for (const boost of [["hammer", 9], ["switch", 0, 63], ["shuffle"]]) {
    assert.ok(game.boost(...boost).legal, boost[0]);
  }
  playOut(game);
  assert.match(game.replay(), /^[\w-]+$/);
  assert.deepEqual(Game.fromReplay(game.replay()).state, game.state);
  assertRefused(() => Game.fromReplay(game.replay().slice(0, -3)), "cut short");
});

test("a replay tells its start without being played, and freed games take no memory", () => {
  const game = new Game({ seed: 7, moves: 10 });
  playOut(game);
  const code = game.replay();
  assert.deepEqual(Game.peekReplay(code), { level: game.state.level, seed: 7, actions: 10 });
  assertRefused(() => Game.peekReplay(code.slice(0, -3)), "incomplete");

  const { memory } = initSync({});
  const sizeAfter = (checks) => {
    for (let nth = 0; nth < checks; nth++) {
      Game.peekReplay(code);
      Game.fromReplay(code).free();
    }
    return memory.buffer.byteLength;
  };
  assert.equal(sizeAfter(10), sizeAfter(3000));
});

test("a bad option gets an error that names it, its value and its range", () => {
  const cases = [
    ["kinds", 2, "3 to 6"],
    ["rows", 0, "3 to 12"],
    ["rows", 500, "3 to 12"],
    ["cols", 7.5, "3 to 12"],
    ["cols", Number.NaN, "3 to 12"],
    ["moves", -1, "1 to 9999"],
    ["moves", Number.POSITIVE_INFINITY, "1 to 9999"],
    ["seed", "abc", "0 to 4294967295"],
    ["seed", 2 ** 32, "0 to 4294967295"],
    ["refill", "lucky", "uniform"],
    ["specials", "maybe", "on or off"],
  ];
  for (const [name, value, range] of cases) {
    assertRefused(() => new Game({ [name]: value }), name, String(value), range);
  }
  assertRefused(() => new Game({ colums: 7 }), "colums", "cols");
  assertRefused(() => new Game({ level: "moves: 5\nkinds: 9" }), "line 2", "9", "3 to 6");
});

test("an index that is not a whole number on the board gets an error that names it", () => {
  const game = new Game({ seed: 7, level: "boosters: 1 hammer 1 switch" });
  const before = game.state;
  for (const index of [64, -1, 1.5, 2 ** 32, Number.NaN, "abc", undefined, null]) {
    assertRefused(() => game.swap(0, index), String(index), "0 to 63");
    assertRefused(() => game.swap(index, 1), String(index), "0 to 63");
    assertRefused(() => game.boost("hammer", index), String(index), "0 to 63");
  }
  assertRefused(() => game.boost("drill", 0), "drill", "hammer");
  assertRefused(() => game.boost("switch", 0));
  assert.deepEqual(game.state, before);
});

test("a value of the wrong type is an error, and harms no game", () => {
  const game = new Game({ seed: 7 });
  for (const value of [true, Symbol("odd"), {}, [1, 2], () => {}, Object.create(null)]) {
    assertRefused(() => new Game({ rows: value }), "rows");
    assertRefused(() => new Game({ level: value }), "level");
    assertRefused(() => Game.fromReplay(value));
    assertRefused(() => game.swap(value, 1));
    assertRefused(() => game.boost(value));
  }
  for (const value of [7, "rows", true]) assertRefused(() => new Game(value), "options");
  for (const value of [undefined, null, 7]) assertRefused(() => Game.fromReplay(value));
  assert.ok(playOut(game) > 0);
});
