// Rules 2 on the screen: firing, the preview, and what is seen to fly and to travel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { at, stagedLevel } from "./boards.js";
import { inGame } from "./devtools.js";
import { centres, click, holdAlong, keys, press, swapBy, tap, walkTo } from "./hands.js";
import { assertShows, NOON, open, playOut, reload, rest } from "./page.js";

const staged = (tokens, settings) => stagedLevel(tokens, { rules: 2, ...settings });
const [HERE, BELOW] = [at(3, 3), at(4, 3)];

async function load(page, level) {
  await inGame(page, (game, level) => game.loadLevel(level), level);
  return new Game({ level });
}

const count = (page, selector) => page.locator(selector).count();

const fireBy = {
  mouse: click,
  touch: tap,
  async keyboard(page, cell) {
    await walkTo(page, cell);
    await keys(page, "Enter", "Enter");
  },
};

for (const [way, fire] of Object.entries(fireBy)) {
  test(`each special is fired by ${way}`, async (t) => {
    const page = await open(t, {}, { hasTouch: true });
    for (const special of "hvfbr") {
      const twin = await load(page, staged({ [HERE]: special }));
      await fire(page, HERE);
      assert.ok(twin.fire(HERE).legal);
      await assertShows(page, twin);
    }
  });
}

test("each pair is played by a swipe", async (t) => {
  const page = await open(t, {}, { hasTouch: true });
  for (const [first, second] of [
    "hv",
    "hb",
    "bb",
    "ff",
    "fh",
    "fb",
    "r6",
    "rh",
    "rb",
    "rf",
    "rr",
  ]) {
    const twin = await load(page, staged({ [HERE]: first, [BELOW]: second }));
    await swapBy.swipe(page, HERE, BELOW);
    assert.ok(twin.swap(HERE, BELOW).legal);
    await assertShows(page, twin);
  }
});

test("a pressed special shows what it would hit, and is not fired if let go elsewhere", async (t) => {
  const page = await open(t, {}, { level: staged({ [at(0, 0)]: "f" }) });
  const [flyer] = await centres(page, 0);
  await holdAlong(page, flyer);
  assert.deepEqual([await count(page, ".sights > *"), await count(page, ".target")], [4, 1]);
  await page.mouse.move(flyer.x - 90, flyer.y);
  await page.mouse.up();
  await rest(page);
  assert.deepEqual([await count(page, ".sights > *"), (await state(page)).movesLeft], [0, 30]);
});

test("a flyer is in the air before its target breaks", async (t) => {
  const level = staged({ [HERE]: "f", [at(7, 7)]: "c" });
  const page = await open(t, {}, { level, frozenAt: NOON });
  await click(page, HERE);
  await page.clock.runFor(300);
  const seen = async () => [await count(page, ".flyer"), await count(page, "[data-terrain=crate]")];
  assert.deepEqual(await seen(), [1, 1]);
  await page.clock.runFor(300);
  assert.equal((await seen())[1], 0);
});

test("a tile that slides round a corner is shown on each cell of its path", async (t) => {
  const level = staged({ [at(5, 3)]: "c3", [at(7, 0)]: "h" });
  const page = await open(t, {}, { level, frozenAt: NOON });
  const { falls } = new Game({ level }).fire(at(7, 0)).waves[0];
  const slide = falls.find(({ from, to }) => from % 8 !== to % 8);
  await inGame(
    page,
    (game, cell) => {
      const tile = game.shadowRoot.querySelectorAll(".board .tile")[cell];
      tile.animate = (keyframes, ms) => {
        game.stops = keyframes.map(({ transform }) => transform.match(/-?\d+(?=%)/g).map(Number));
        return Element.prototype.animate.call(tile, keyframes, ms);
      };
    },
    slide.to,
  );
  await click(page, at(7, 0));
  await playOut(page);
  const offset = (cell) => [(cell % 8) - (slide.to % 8), (cell >> 3) - (slide.to >> 3)];
  const expected = slide.path.map((cell) => offset(cell).map((cells) => cells * 100));
  assert.deepEqual(await inGame(page, (game) => game.stops), expected);
});

test("a reload while a rocket flies resumes the game after that turn", async (t) => {
  const level = staged({ [HERE]: "h", [at(3, 6)]: "b" });
  const page = await open(t, { storage: "mid" }, { level, frozenAt: NOON });
  const twin = new Game({ level });
  await click(page, HERE);
  await page.clock.runFor(40);
  assert.equal(await count(page, ".rocket"), 2);
  twin.fire(HERE);
  await reload(page);
  await assertShows(page, twin);
});

test("five more moves are taken from the end screen", async (t) => {
  const level = staged({ [HERE]: "h" }, { moves: 1, goal: "9000 points", boosters: "1 extra" });
  const page = await open(t, {}, { level });
  await click(page, HERE);
  await rest(page);
  await press(page, "extra");
  await rest(page);
  const { status, movesLeft } = await state(page);
  assert.deepEqual([status, movesLeft], ["playing", 5]);
});
