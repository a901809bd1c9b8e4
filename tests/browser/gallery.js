// Boards of rules 2 that between them show every element, in every state.

const level = (lines, rows) =>
  ["rules: 2", "seed: 1", "kinds: 6", "moves: 30", ...lines, "board:", ...rows].join("\n");

const goals = (...all) => all.map((goal) => `goal: ${goal}`);

export const PIECES = level(
  ["golem: 30 hits c every 3", ...goals("eggs", "boulders", "chests", "9 pearls")],
  [
    "h    v    f    b    r    e    o    o2   w",
    "k1   k2   k3   k4   k5   k6   c    c2   m",
    "1t12 2t9  3t4  4t3  5t2  6t1  1t25l 2l  .",
    "d    d    d3   d3   z    z    3    4    5",
    "d    d    d3   d3   z    z    1    2    6",
    "1g   2g   4g   3ig  5iig cg   k2g  .g   hg",
    "k3i  wi   ei   oii  hi   fl   3i   4ii  x",
    "1    2    3    4    5    6    1    2    3",
    "3    4    5    6    1    2    3    4    5",
  ],
);

export const FEATURES = level(
  [
    ...goals("relics", "curtains", "5 timers", "3 acorns"),
    "dispenser: a1 a every 3",
    "dispenser: b1 t9 every 12",
    "dispenser: c1 h every 2 next 2 armed",
    "wall: e1 f1",
    "wall: e1 e2",
    "wall: f2 f3",
    "wall: g2 g3",
    "portal: h2 > e7",
    "portal: i2 > d7",
    "belt: a3 > d3 > d5",
    "belt: c4 > a4",
    "belt: a9 > a6",
    "relic: f4 g6",
    "relic: h4 i4",
    "relic: i6 i6",
    "curtain: f8 i9 20 red",
    "curtain: c9 c9 5 blue",
  ],
  [
    "1 2 3 4 5 6   1   2  3",
    "3 4 5 6 1 2   3   4  5",
    "5 6 1 2 3 4   5   x  x",
    "1 2 3 4 5 6i  1i  2i 3ii",
    "3 4 5 6 1 2i  3ii 4  5",
    "5 6 1 x x 4i  5i  6  1i",
    "1 2 3 4 5 6   1   2  3",
    "3 4 5 6 1 2   3   4  5",
    "5 6 1 2 3 4   5   6  1",
  ],
);

/** A short level that can be won, with a slide, a portal and a belt. */
export const ORCHARD = [
  "rules: 2\nseed: 3\nkinds: 4\nmoves: 25\ngoal: eggs\ngoal: crates\ngoal: 20 red",
  "portal: a7 > g5\nbelt: b6 > e6",
  "? ? ? h ? ? ?",
  "? e ? ? ? e ?",
  "? ? c c2 c ? ?",
  "? ? ? ? ? ? x",
  "? ? ? f ? ? ?",
  "? ? ? ? ? ? ?",
  "? ? e ? e ? ?",
].join("\n");
