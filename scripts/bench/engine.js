// The engine's speed, through the command line. `cargo bench --bench engine` times its parts.
// docs/performance.md explains TILEFALL_BASELINE and TILEFALL_EARLIER, which give speeds to compare with.

import { join, resolve } from "node:path";
import { executable, Failure, output, root, run } from "../lib/shell.js";
import { targetFolder } from "../lib/wasm.js";
import { median } from "./lab.js";

const ROUNDS = 15;

/** Builds the command for speed, and returns its path. */
export function buildCommand() {
  run("cargo", ["build", "--quiet", "--release", "--bin", "tilefall"]);
  return join(targetFolder(), "release", executable("tilefall"));
}

/** npm runs a script in the checkout, and tells where it was called from. @param {string} path */
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? "", path);

/** The baseline's turns a second. @param {string} given A number, or a script that prints one. */
function baselineSpeed(given) {
  const text = Number.isNaN(Number(given)) ? output(process.execPath, [fromCaller(given)]) : given;
  const speed = Number.parseFloat(text.replaceAll(",", ""));
  if (speed > 0 && Number.isFinite(speed)) return speed;
  throw new Failure(`TILEFALL_BASELINE must give a number of turns a second, not "${text}"`);
}

/** @param {string} command @param {string} bot @param {number} games @param {string[]} flags */
function simulate(command, bot, games, ...flags) {
  const args = ["simulate", "--json", "--bot", bot, "--games", `${games}`, ...flags];
  const { turns, seconds, mean_score } = JSON.parse(output(command, args));
  return { speed: turns / seconds, score: Number(mean_score) };
}

/**
 * A speed, and its multiple of another. A machine's speed drifts, so each round measures both.
 * @param {() => number} own @param {{ name: string, speed: () => number }} [other]
 */
function compare(own, other) {
  const rounds = Array.from({ length: ROUNDS }, () => [own(), other?.speed() ?? Number.NaN]);
  const turns = `${Math.round(median(rounds.map(([speed]) => speed))).toLocaleString("en")} turns/s`;
  if (!other) return turns;
  const multiples = rounds.map(([speed, theirs]) => speed / theirs);
  const figures = [median(multiples), Math.min(...multiples), Math.max(...multiples)];
  const [middle, least, most] = figures.map((it) => it.toFixed(1));
  return `${turns}, ${middle}× ${other.name} (${least} to ${most})`;
}

/** @returns {Generator<import("./index.js").Row>} */
export function* engineFigures() {
  const command = buildCommand();
  const { TILEFALL_BASELINE: given, TILEFALL_EARLIER: earlier } = process.env;
  const baseline = given ? { name: "the baseline", speed: () => baselineSpeed(given) } : undefined;
  /** @param {number} games @param {string[]} flags */
  const random =
    (games, ...flags) =>
    () =>
      simulate(command, "random", games, ...flags).speed;
  const alone = "--threads=1";

  yield ["random, specials off", compare(random(40_000, alone, "--specials=off"), baseline)];
  yield ["random, specials on", compare(random(40_000, alone), baseline)];
  const flow = random(20_000, alone, join(root, "benches/flow.level"));
  yield ["random, rules 2 on 9×9 with blockers", compare(flow, baseline)];
  const oneThread = { name: "one thread", speed: random(40_000, alone) };
  yield ["random, specials on, two threads", compare(random(80_000, "--threads=2"), oneThread)];

  const greedy = (/** @type {string} */ by) => simulate(by, "greedy", 4000, alone);
  const older = earlier && fromCaller(earlier);
  const before = older ? { name: "the earlier one", speed: () => greedy(older).speed } : undefined;
  yield ["greedy", compare(() => greedy(command).speed, before)];
  const scores = [command, ...(older ? [older] : [])].map((by) => greedy(by).score.toFixed(2));
  yield ["its mean score", scores.join(", and the earlier one's ")];
  const planner = simulate(command, "planner", 40, alone);
  yield ["planner", `${(1000 / planner.speed).toFixed(2)} ms a move`];
}
