// Checks a contest entry on a server: node check-score.mjs CODE
// The page is <tile-fall seed="2026" moves="10">, and CODE is `replay` from `tilefall-end`.

import { readFileSync } from "node:fs";
import { Game, initSync } from "tilefall";

initSync({ module: readFileSync(new URL(import.meta.resolve("tilefall/tilefall_bg.wasm"))) });

const contest = new Game({ seed: 2026, moves: 10 }).state;

/** @param {string} code */
function scoreOf(code) {
  // A replay carries its own start, so anyone can make a true one of an easier or a longer game.
  const { seed, level } = Game.peekReplay(code);
  if (seed !== contest.seed || level !== contest.level) {
    throw new Error("this is not the contest's game");
  }
  const game = Game.fromReplay(code);
  const { state } = game;
  game.free();
  if (state.status === "playing") throw new Error("the game is not finished");
  return state.score;
}

try {
  console.log(scoreOf(process.argv[2] ?? ""));
} catch (error) {
  console.error(`Refused: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
