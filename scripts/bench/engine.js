// The engine's speed, through the command line. `cargo bench --bench engine` times its parts.
// TILEFALL_BASELINE gives a speed to compare with: a number of turns a second, or the path of a
// Node script that prints one first.

import { join, resolve } from "node:path";
import { executable, Failure, output, root, run } from "../lib/shell.js";
import { targetFolder } from "../lib/wasm.js";
import { median } from "./lab.js";

/** Builds the command for speed, and returns its path. */
export function buildCommand() {
  run("cargo", ["build", "--quiet", "--release", "--bin", "tilefall"]);
  return join(targetFolder(), "release", executable("tilefall"));
}

/** The baseline's turns a second, if one is given. */
function baselineSpeed() {
  const given = process.env.TILEFALL_BASELINE;
  if (!given) return undefined;
  // npm runs a script in the checkout, and tells where it was called from.
  const script = resolve(process.env.INIT_CWD ?? "", given);
  const text = Number.isNaN(Number(given)) ? output(process.execPath, [script]) : given;
  const speed = Number.parseFloat(text.replaceAll(",", ""));
  if (speed > 0 && Number.isFinite(speed)) return speed;
  throw new Failure(`TILEFALL_BASELINE must give a number of turns a second, not "${text}"`);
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

  /** `random` on one thread. A machine's speed drifts, so the baseline is run anew each time. */
  function compared(/** @type {number} */ games, /** @type {string[]} */ ...flags) {
    const baseline = baselineSpeed();
    const { speed } = simulate("random", games, "--threads=1", ...flags);
    const multiple = baseline ? `, ${(speed / baseline).toFixed(1)}× the baseline` : "";
    return { speed, figure: turns(speed) + multiple };
  }

  yield ["random, specials off, one thread", compared(40_000, "--specials=off").figure];
  const one = compared(40_000);
  yield ["random, specials on, one thread", one.figure];
  const { speed } = simulate("random", 80_000, "--threads=2");
  yield [
    "random, specials on, two threads",
    `${turns(speed)} (${(speed / one.speed).toFixed(2)}×)`,
  ];
  const flow = compared(20_000, join(root, "benches/flow.level"));
  yield ["random, rules 2 on 9×9 with blockers, one thread", flow.figure];
  const greedy = simulate("greedy", 4000, "--threads=1");
  yield ["greedy, one thread", `${turns(greedy.speed)}, mean score ${greedy.score}`];
  const planner = simulate("planner", 40, "--threads=1");
  const pace = `${(1000 / planner.speed).toFixed(2)} ms a move`;
  yield ["planner, one thread", `${pace}, mean score ${planner.score}`];
}
