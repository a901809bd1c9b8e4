// The generator and the order of the bots, through the command line.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root } from "../lib/shell.js";
import { buildCommand } from "./engine.js";
import { median } from "./lab.js";

const LEVELS = 50;
/** How many of those each bot plays. */
const COMPARED = 30;
const BOTS = { random: 500, novice: 500, casual: 500, greedy: 500, planner: 40 };
/** The search never uses this seed for its games. */
const FRESH_SEED = "424242";

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(1)}%`;

/**
 * Makes levels for win rates from 30% to 90%, and leaves them in `build/generated/`.
 * @returns {Generator<import("./index.js").Row>}
 */
export function* generatorFigures() {
  const command = buildCommand();
  const folder = join(root, "build/generated");
  mkdirSync(folder, { recursive: true });
  /** @param {string} file @param {string} bot @param {number} games @returns {number} */
  function winRate(file, bot, games) {
    const flags = ["--json", "--insight=0", `--seed=${FRESH_SEED}`, `--games=${games}`];
    return JSON.parse(output(command, ["simulate", file, "--bot", bot, ...flags])).win_rate;
  }

  const made = Array.from({ length: LEVELS }, (_, index) => {
    const aim = (30 + 10 * (index % 7)) / 100;
    const start = performance.now();
    const flags = ["--threads=2", `--win-rate=${aim}`, `--seed=${index + 1}`];
    // A miss fails the command, and still counts here.
    const { stdout } = spawnSync(command, ["generate", ...flags]);
    const seconds = (performance.now() - start) / 1000;
    const file = join(folder, `${index + 1}-level.level`);
    writeFileSync(file, stdout);
    const miss = stdout.length > 0 ? Math.abs(winRate(file, "casual", 2000) - aim) : 1;
    return { file, seconds, miss };
  });

  const hits = made.filter(({ miss }) => miss <= 0.08);
  const worst = Math.max(...made.map(({ miss }) => miss));
  yield [
    "generated levels within 8 points",
    `${hits.length} of ${LEVELS}; worst ${percent(worst)}`,
  ];
  const times = made.map(({ seconds }) => seconds);
  const [usual, longest] = [median(times), Math.max(...times)].map((time) => time.toFixed(1));
  yield ["time to generate one, two threads", `median ${usual} s, longest ${longest} s`];
  for (const [bot, games] of Object.entries(BOTS)) {
    const rates = hits.slice(0, COMPARED).map(({ file }) => winRate(file, bot, games));
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    yield [`${bot}'s mean win rate on ${rates.length} of them`, percent(mean)];
  }
}
