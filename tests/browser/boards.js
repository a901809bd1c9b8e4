// Levels whose every swap is known. A cell is written `at(row, col)`.

export const at = (row, col) => row * 8 + col;

/**
 * An 8×8 level with `tokens` (cell → token) on a pattern of kinds 1 to 5 that offers no swap. So
 * the only swaps are those that the tokens set up, and kind 6 is free for that.
 */
export function stagedLevel(tokens, settings = {}) {
  const token = (row, col) => tokens[at(row, col)] ?? ((col + 2 * row) % 5) + 1;
  const eight = [...Array(8).keys()];
  const rows = eight.map((row) => eight.map((col) => token(row, col)).join(" "));
  const all = Object.entries({ seed: 1, kinds: 6, refill: "calm", ...settings });
  return [...all.map(([key, value]) => `${key}: ${value}`), "board:", ...rows].join("\n");
}

export const sixes = (...cells) => Object.fromEntries(cells.map((cell) => [cell, "6"]));

/** Makes a run in the bottom left corner, so that the first three columns fall. */
export const LEFT = [at(6, 2), at(7, 2)];
/** Makes a run in the top right corner, which `LEFT` does not touch. */
export const RIGHT = [at(1, 7), at(0, 7)];
/** Makes no run. */
export const IDLE = [at(4, 4), at(4, 5)];

export const TWO_SWAPS = sixes(at(7, 0), at(7, 1), LEFT[0], at(0, 5), at(0, 6), RIGHT[0]);

export const twoSwaps = (settings) => stagedLevel(TWO_SWAPS, settings);
