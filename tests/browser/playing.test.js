// A game from its first move to its end screen, by each kind of input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LONG } from "../support/long.js";
import { at, IDLE, LEFT, RIGHT, sixes, stagedLevel, TWO_SWAPS, twoSwaps } from "./boards.js";
import { inGame } from "./devtools.js";
import { button, choose, click, keys, outwaitGuard, press, swapBy } from "./hands.js";
import {
  assertAtRest,
  assertShows,
  cellsWith,
  dialog,
  dialogName,
  focused,
  NOON,
  open,
  openFull,
  playByScript,
  playOut,
  reload,
  spoken,
  text,
} from "./page.js";

for (const [seed, [way, swap]] of Object.entries(swapBy).entries()) {
  const options = way === "drag" ? {} : LONG;
  test(`the 30-move game is played to its end by ${way}`, options, async (t) => {
    const viewport = { width: 360, height: 640 };
    const page = await openFull(t, `?seed=${seed}`, { hasTouch: true, viewport });
    const twin = new Game({ seed });
    for (let turn = 0; turn < 30; turn++) {
      const pair = twin.legalMoves().at(turn % 2 ? 0 : -1);
      if (turn % 3 === 0) pair.reverse();
      await swap(page, ...pair);
      twin.swap(...pair);
      await assertShows(page, twin);
    }
    assert.equal(await dialogName(page), "Well played!");
    assert.match(await dialog(page).textContent(), new RegExp(`${twin.state.score}`));
    await outwaitGuard(page);
    await keys(page, "Enter");
    await assertShows(page, new Game({ seed }));
    assert.equal(await dialog(page).count(), 0);
  });
}

test("the best score survives a reload and a worse game", async (t) => {
  const page = await openFull(t, "?seed=7&moves=1");
  const points = (pair) => new Game({ seed: 7 }).swap(...pair).points;
  const swaps = new Game({ seed: 7 }).legalMoves().sort((a, b) => points(b) - points(a));
  const [best, worst] = [swaps[0], swaps.at(-1)];
  assert.ok(points(best) > points(worst));
  await swapBy.drag(page, ...best);
  await dialog(page).getByText("New best!").waitFor();
  await outwaitGuard(page);
  await keys(page, "Enter");
  await reload(page);
  assert.equal(await text(page, ".aside"), `${points(best)}`);
  await swapBy.drag(page, ...worst);
  await dialog(page)
    .getByText(`Best: ${points(best)}`)
    .waitFor();
});

test("an illegal swap goes and comes back, and costs nothing", async (t) => {
  const page = await open(t, {}, { level: twoSwaps(), frozenAt: NOON });
  const before = await state(page);
  await click(page, ...IDLE);
  assert.deepEqual(await cellsWith(page, ":has(> [style*=translate])"), IDLE);
  assert.equal(await spoken(page), "That makes no line of three.");
  await page.clock.runFor(200);
  assert.deepEqual(await cellsWith(page, "[data-fx=shake]"), IDLE);
  await playOut(page);
  assert.deepEqual(await assertAtRest(page), before);
});

test("a board left with no swap is shuffled for free, with a notice", async (t) => {
  const tokens = sixes(at(0, 5), at(0, 6), RIGHT[0]);
  const levels = Array.from({ length: 200 }, (_, seed) => stagedLevel(tokens, { seed }));
  const level = levels.find((level) => new Game({ level }).swap(...RIGHT).shuffled);
  const page = await open(t, {}, { level });
  await click(page, ...RIGHT);
  await settled(page);
  assert.equal((await assertAtRest(page)).movesLeft, 29);
  assert.match(await text(page, ".tip"), /No swap was left/);
  assert.match(await spoken(page), /The board was shuffled/);
});

test("during a cascade, a swap of tiles that it leaves alone is honoured", async (t) => {
  const level = twoSwaps();
  const [page, twin] = [await open(t, {}, { level, frozenAt: NOON }), new Game({ level })];
  for (const pair of [LEFT, RIGHT]) {
    await swapBy.drag(page, ...pair);
    assert.ok(twin.swap(...pair).legal);
  }
  assert.equal(await text(page, ".score"), "0", "the first turn is still being shown");
  await playOut(page);
  await assertShows(page, twin);
});

test("during a cascade, a swap that rests on unseen tiles is dropped", async (t) => {
  // Both swaps become legal when the first three columns have fallen by one.
  const tokens = { ...TWO_SWAPS, ...sixes(at(2, 1), at(2, 2), at(3, 0), at(4, 3)) };
  const [ofFallingTiles, intoFallingRun] = [
    [at(4, 0), at(3, 0)],
    [at(4, 3), at(3, 3)],
  ];
  const level = stagedLevel(tokens);
  const page = await open(t, {}, { level, frozenAt: NOON, hasTouch: true });
  const twin = new Game({ level });
  twin.swap(...LEFT);
  await swapBy.drag(page, ...LEFT);
  for (const pair of [ofFallingTiles, intoFallingRun]) {
    assert.ok(Game.fromReplay(twin.replay()).swap(...pair).legal);
    for (const swap of Object.values(swapBy)) await swap(page, ...pair);
  }
  await playOut(page);
  await assertShows(page, twin);
});

test("a press speeds up a cascade", async (t) => {
  const page = await open(t, {}, { level: twoSwaps(), frozenAt: NOON });
  await click(page, ...LEFT);
  const unhurried = await playOut(page, 50);
  await press(page, "pause", "restart", "abandon");
  await click(page, ...LEFT, IDLE[0]);
  assert.ok((await playOut(page, 50)) < unhurried);
});

test("one level is won and another lost", async (t) => {
  const page = await open(t, {}, { level: twoSwaps({ goal: "3 orange", moves: 1 }) });
  await swapBy.drag(page, ...LEFT);
  assert.equal(await dialogName(page), "Level complete!");
  assert.equal((await assertAtRest(page)).status, "won");
  const hard = twoSwaps({ goal: "9 orange", moves: 1 });
  await inGame(page, (game, level) => game.loadLevel(level), hard);
  await swapBy.drag(page, ...LEFT);
  assert.equal(await dialogName(page), "Not this time");
  await dialog(page).getByRole("img", { name: "orange: 6 to go." }).waitFor();
  await outwaitGuard(page);
  await keys(page, "Enter");
  await assertShows(page, new Game({ level: hard }));
});

for (const way of ["touch", "mouse", "keyboard"]) {
  test(`skipping the finale by ${way} stops at the end screen, which has the focus`, async (t) => {
    const level = twoSwaps({ goal: "3 orange" });
    const page = await open(t, {}, { level, frozenAt: NOON, hasTouch: true });
    await playByScript(page, 1);
    await playOut(page);
    await dialog(page).evaluate((box) => box.getAnimations().forEach((one) => void one.finish()));
    const { x, y, width, height } = await button(page, "again").boundingBox();
    await press(page, "again");

    await click(page, ...LEFT);
    while (!/skip/.test(await text(page, ".tip"))) await page.clock.runFor(100);
    // The press lands where the end screen's button is about to be.
    const point = [x + width / 2, y + height / 2];
    if (way === "touch") await page.touchscreen.tap(...point);
    if (way === "mouse") await page.mouse.click(...point);
    if (way === "keyboard") await keys(page, "Enter");
    assert.equal((await assertAtRest(page)).status, "won");
    assert.equal(await focused(page), "Play again");
  });
}

test("a bad level is refused with its place, and the game in progress is kept", async (t) => {
  const page = await openFull(t, "?seed=7");
  const before = await playByScript(page, 3);
  const loading = inGame(page, (game) => game.loadLevel("board:\n1 2 q"));
  await assert.rejects(loading, /line 2, column 5: unknown cell “q”/);
  await page.evaluate(() => location.assign("#level=AAAA"));
  assert.match(await page.getByRole("alert").textContent(), /cut short or mistyped/);
  await press(page, "close");
  assert.deepEqual(await assertAtRest(page), before);
});

test("a title with markup appears as that text", async (t) => {
  const title = "<img src=x onerror=alert(1)>";
  const page = await open(t, {}, { level: twoSwaps({ title }) });
  assert.equal(await text(page, ".title"), title);
  assert.equal(await page.locator("img").count(), 0);
});

test("an idle player is shown a legal swap, unless hints are off", async (t) => {
  const page = await open(t, { menu: true }, { level: twoSwaps(), frozenAt: NOON });
  const nudged = () => cellsWith(page, "[data-fx^=hint]");
  await click(page, IDLE[0], IDLE[0]);
  assert.deepEqual(await nudged(), []);
  await page.clock.runFor(10_000);
  assert.deepEqual(await nudged(), LEFT);
  await choose(page, { hints: "off" });
  await click(page, IDLE[0], IDLE[0]);
  await page.clock.runFor(60_000);
  assert.deepEqual(await nudged(), []);
  await press(page, "hint");
  assert.deepEqual(await nudged(), LEFT);
});

test("a hint goes when its board does, and the next board gets its own", async (t) => {
  const page = await open(t, { mode: "zen", seed: 7 }, { frozenAt: NOON });
  const nudged = () => cellsWith(page, "[data-fx^=hint]");
  await inGame(page, (game) => game.swap(...game.legalMoves()[0]));
  for (const leave of [() => press(page, "undo"), () => inGame(page, (game) => game.restart())]) {
    await page.clock.runFor(15_000);
    assert.equal((await nudged()).length, 2);
    await leave();
    assert.deepEqual(await nudged(), []);
  }
});
