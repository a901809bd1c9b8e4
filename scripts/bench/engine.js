// The engine's speed, through the command line. `cargo bench --bench engine` times its parts.

import { join } from "node:path";
import { executable, output, root, run } from "../lib/shell.js";
import { targetFolder } from "../lib/wasm.js";
import { median } from "./lab.js";

/** Builds the command for speed, and returns its path. */
export function buildCommand() {
  run("cargo", ["build", "--quiet", "--release", "--bin", "tilefall"]);
  return join(targetFolder(), "release", executable("tilefall"));
}

/** @returns {Generator<import("./index.js").Row>} */
export function* engineFigures() {
  const command = buildCommand();

  /** @param {string} bot @param {number} games @param {string[]} flags */
  function simulate(bot, games, ...flags) {
    const args = ["simulate", "--json", "--bot", bot, "--games", `${games}`, ...flags];
    const runs = [1, 2, 3].map(() => JSON.parse(output(command, args)));
    const speed = median(runs.map(({ turns, seconds }) => turns / seconds));
    return { speed, score: Math.round(runs[0].mean_score) };
  }
  const turns = (/** @type {number} */ speed) =>
    `${Math.round(speed).toLocaleString("en")} turns/s`;

  const plain = simulate("random", 40_000, "--threads=1", "--specials=off");
  yield ["random, specials off, one thread", turns(plain.speed)];
  const one = simulate("random", 40_000, "--threads=1");
  yield ["random, specials on, one thread", turns(one.speed)];
  const { speed } = simulate("random", 80_000, "--threads=2");
  yield [
    "random, specials on, two threads",
    `${turns(speed)} (${(speed / one.speed).toFixed(2)}×)`,
  ];
  const flow = simulate("random", 20_000, "--threads=1", join(root, "benches/flow.level"));
  yield ["random, rules 2 on 9×9 with blockers, one thread", turns(flow.speed)];
  const greedy = simulate("greedy", 4000, "--threads=1");
  yield ["greedy, one thread", `${turns(greedy.speed)}, mean score ${greedy.score}`];
  const planner = simulate("planner", 40, "--threads=1");
  const pace = `${(1000 / planner.speed).toFixed(2)} ms a move`;
  yield ["planner, one thread", `${pace}, mean score ${planner.score}`];
}
