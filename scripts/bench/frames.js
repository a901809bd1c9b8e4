// The main thread's longest task while a pair of specials goes off.

import { aim, expectMovesLeft, milliseconds, samples } from "./sampling.js";

/** @typedef {import("./lab.js").Lab} Lab */

/** Each pair's rules, the side of its board, and its two tokens. */
const PAIRS = {
  "rocket + bomb on 9×9": { rules: 2, side: 9, tokens: "h b" },
  "rainbow + rocket on 9×9": { rules: 2, side: 9, tokens: "r h" },
  "rainbow + rainbow on 9×9": { rules: 2, side: 9, tokens: "r r" },
  "rainbow + rainbow on 12×12, rules 1": { rules: 1, side: 12, tokens: "r r" },
};

/** The pair is a game's second move. @param {Lab} lab @param {(typeof PAIRS)[keyof typeof PAIRS]} pair */
async function longestTaskOf(lab, { rules, side, tokens }) {
  const row = (start = "") => `${start} ${"? ".repeat(side)}`.trim().slice(0, 2 * side - 1);
  const rows = Array(side).fill(row());
  [rows[0], rows[4]] = [row("1 2 1 1 3"), row(`? ? ? ${tokens}`)];
  const level = [`rules: ${rules}`, "seed: 7", "board:", ...rows].join("\n");
  const visit = await lab.open(`#level=${encodeURI(level)}`);
  const { page, slowCpu, workIn, longestTask } = visit;
  await workIn(1000);
  await workIn(2000, await aim(visit, [0, 1]));
  const drag = await aim(visit, [4 * side + 3, 4 * side + 4]);
  await slowCpu();
  const longest = await longestTask(async () => {
    await drag();
    await expectMovesLeft(page, 28);
    // The last effects are cleared away after the turn.
    await workIn(1000);
  });
  await page.close();
  return longest;
}

/** @param {Lab} lab @returns {AsyncGenerator<import("./index.js").Row>} */
export async function* frameFigures(lab) {
  for (const [name, pair] of Object.entries(PAIRS)) {
    const tasks = await samples(5, () => longestTaskOf(lab, pair));
    yield [`longest task at 4× CPU, ${name}`, milliseconds(tasks)];
  }
}
