// Specials, obstacles and boosters, by pointer and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { at, IDLE, sixes, stagedLevel, TWO_SWAPS } from "./boards.js";
import { inGame } from "./devtools.js";
import { button, click, keys, press, swapBy, walkTo } from "./hands.js";
import { assertShows, cellsWith, NOON, open, playOut, spoken, text } from "./page.js";

async function load(page, level) {
  await inGame(page, (game, level) => game.loadLevel(level), level);
  return new Game({ level });
}

const DOWN = [at(3, 3), at(4, 3)];
const MAKERS = {
  bomb: sixes(DOWN[0], at(4, 1), at(4, 2), at(4, 4)),
  star: sixes(DOWN[0], at(4, 1), at(4, 2), at(5, 3), at(6, 3)),
  rainbow: sixes(DOWN[0], at(4, 1), at(4, 2), at(4, 4), at(4, 5)),
};
const PAIRS = ["r 6", "r 6b", "r 6s", "r r", "6b 6b", "6s 6s", "6b 6s"];

for (const way of ["drag", "keyboard"]) {
  test(`each special is made, and each pair fired, by ${way}`, async (t) => {
    const page = await open(t, {});
    for (const [special, tokens] of Object.entries(MAKERS)) {
      const twin = await load(page, stagedLevel(tokens));
      await swapBy[way](page, ...DOWN);
      assert.deepEqual(twin.swap(...DOWN).waves[0].created, [{ index: DOWN[1], special }]);
      await assertShows(page, twin);
      assert.match(await spoken(page), new RegExp(`Special: (orange )?${special}, row`));
    }
    for (const pair of PAIRS) {
      const [first, second] = pair.split(" ");
      const twin = await load(page, stagedLevel({ [DOWN[0]]: first, [DOWN[1]]: second }));
      await swapBy[way](page, ...DOWN);
      assert.ok(twin.swap(...DOWN).legal, pair);
      await assertShows(page, twin);
    }
  });
}

const [CRATE, LOCK, HOLE, ACORN] = [at(3, 3), at(3, 5), at(5, 5), at(1, 1)];
const OBSTACLES = { [CRATE]: "c2", [LOCK]: "6l", [HOLE]: "x", [ACORN]: "a", [at(5, 0)]: "m" };
const level = stagedLevel(
  { ...TWO_SWAPS, ...OBSTACLES },
  { boosters: "2 hammer 1 switch 1 shuffle" },
);

const HANDS = {
  pointer: { arm: press, pick: click },
  keyboard: {
    async arm(page, booster) {
      await walkTo(page, 0);
      await keys(page, { hammer: "1", switch: "2", shuffle: "3" }[booster]);
    },
    async pick(page, ...cells) {
      for (const cell of cells) {
        await walkTo(page, cell);
        await keys(page, "Enter");
      }
    },
  },
};

for (const [way, { arm, pick }] of Object.entries(HANDS)) {
  test(`each booster is used by ${way}, for no move`, async (t) => {
    const [page, twin] = [await open(t, {}, { level }), new Game({ level })];
    const uses = [["hammer", CRATE], ["hammer", LOCK], ["switch", 0, at(6, 6)], ["shuffle"]];
    for (const [booster, ...cells] of uses) {
      await arm(page, booster);
      await pick(page, ...cells);
      assert.ok(twin.boost(booster, ...cells).legal);
      await assertShows(page, twin);
      const name = await button(page, booster).getAttribute("aria-label");
      assert.match(name, new RegExp(`, ${twin.state.boosters[booster]} left`));
    }
    assert.equal(twin.state.movesLeft, 30);
    await arm(page, "hammer");
    assert.match(await text(page, ".tip"), /None left/);
    await pick(page, IDLE[0]);
    await assertShows(page, twin);
  });

  test(`by ${way}, a hammer is not spent on a hole or an acorn, and can be put back`, async (t) => {
    const page = await open(t, {}, { level });
    const isArmed = () => button(page, "hammer").getAttribute("aria-pressed");
    await arm(page, "hammer");
    await pick(page, HOLE, ACORN);
    assert.equal(await spoken(page), "The hammer does nothing there.");
    assert.equal(await isArmed(), "true");
    await arm(page, "hammer");
    assert.equal(await isArmed(), "false");
    await arm(page, "hammer");
    await keys(page, "Escape");
    await pick(page, IDLE[0]);
    assert.deepEqual(await cellsWith(page, ".selected"), [IDLE[0]]);
    await assertShows(page, new Game({ level }));
  });
}

test("a lock, a crate and a hole cannot be selected or swapped", async (t) => {
  const page = await open(t, {}, { level });
  for (const fixed of [CRATE, LOCK, HOLE]) {
    await click(page, fixed);
    assert.deepEqual(await cellsWith(page, ".selected"), []);
    await swapBy.drag(page, fixed + 1, fixed);
    assert.equal(await spoken(page), "That cannot be moved.");
    await swapBy.drag(page, fixed, fixed + 1);
  }
  await assertShows(page, new Game({ level }));
});

test("a booster's key spends one, however long it is held", async (t) => {
  const level = stagedLevel(TWO_SWAPS, { boosters: "3 shuffle" });
  const page = await open(t, {}, { level, frozenAt: NOON });
  await walkTo(page, 0);
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("3");
    await playOut(page);
  }
  assert.equal((await state(page)).boosters.shuffle, 2);
});
