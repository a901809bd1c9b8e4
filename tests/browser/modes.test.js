// Each mode, to its end. The classic game has its own file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { legalMoves, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LEFT, RIGHT, twoSwaps } from "./boards.js";
import { inGame } from "./devtools.js";
import { button, choose, click, keys, press, swapBy } from "./hands.js";
import {
  assertAtRest,
  assertShows,
  dialog,
  NOON,
  open,
  openFull,
  playByScript,
  playOut,
  reload,
  setHidden,
  spoken,
  text,
  winLevel,
} from "./page.js";

const total = (boosters) => Object.values(boosters).reduce((sum, count) => sum + count);
const clock = async (page) => Number(await text(page, ".clock"));

test("a campaign win gives stars and boosters, and opens the next level", async (t) => {
  const page = await openFull(t, "");
  await press(page, "menu", "map campaign");
  assert.equal(await page.locator("[data-do^=level]:enabled").count(), 1);
  await press(page, "level 1");
  const stock = total((await state(page)).boosters);
  await press(page, "shuffle");
  const { stars } = await winLevel(page);
  await dialog(page)
    .getByRole("img", { name: `${stars} of 3 stars` })
    .waitFor();
  await press(page, "next");
  assert.match(await text(page, ".title"), /^Level 2/);
  assert.equal(total((await state(page)).boosters), stock - 1 + stars);
  await press(page, "map");
  assert.equal(await page.locator("[data-do^=level]:enabled").count(), 2);
});

test("zen has no limit, and undoes by button and by key, after a reload too", async (t) => {
  const page = await openFull(t, "?mode=zen&seed=7");
  assert.equal(await button(page, "undo").getAttribute("aria-disabled"), "true");
  const states = [await playByScript(page, 40), await playByScript(page, 1)];
  await playOut(page);
  const pair = (await legalMoves(page))[0];
  await swapBy.drag(page, ...pair);
  const latest = await state(page);
  await press(page, "undo");
  assert.deepEqual(await assertAtRest(page), states[1]);
  await swapBy.drag(page, ...pair);
  assert.deepEqual(await state(page), latest, "the same swap falls the same way");
  await reload(page);
  await click(page, 0);
  await keys(page, "u", "u");
  assert.deepEqual(await assertAtRest(page), states[0]);
  assert.equal(await text(page, ".aside"), "40");
});

async function openTimed(t, attributes) {
  const page = await open(
    t,
    { mode: "timed", ...attributes },
    { level: twoSwaps(), frozenAt: NOON },
  );
  await page.clock.runFor(20_000);
  return page;
}

test("the clock starts with the first move, waits for tiles, and ends the game", async (t) => {
  const page = await openTimed(t);
  assert.equal(await clock(page), 60);
  await click(page, ...LEFT);
  const oneMove = await state(page);
  await swapBy.drag(page, ...RIGHT);
  await playOut(page, 20);
  assert.deepEqual(await state(page), oneMove, "no swap is taken while the clock is stopped");
  await page.clock.runFor(10_000);
  await click(page, ...RIGHT);
  await playOut(page, 20);
  // The two turns took a second to show, so a clock that ran through them would be at 0 now.
  await page.clock.runFor(49_900);
  assert.deepEqual([await clock(page), (await state(page)).status], [1, "playing"]);
  await page.clock.runFor(1000);
  assert.equal(await clock(page), 0);
  assert.match(await dialog(page).textContent(), /Time is up/);
  const code = await inGame(page, (game) => game.replay());
  await assertShows(page, Game.fromReplay(code));
});

test("the clock stands still when hidden, paused or closed; a pause hides the board", async (t) => {
  const page = await openTimed(t, { storage: "mine", seconds: 30 });
  await click(page, ...LEFT);
  await playOut(page, 20);
  await page.clock.runFor(5500);
  assert.equal(await clock(page), 25);

  await setHidden(page, true);
  await page.clock.runFor(100_000);
  await setHidden(page, false);
  assert.equal(await clock(page), 25);

  await press(page, "pause");
  assert.equal(await page.locator(".board .tile:visible").count(), 0);
  await page.clock.runFor(100_000);
  await press(page, "resume");
  await page.clock.runFor(1000);
  assert.equal(await clock(page), 24);

  await reload(page);
  assert.equal(await clock(page), 24);
  await click(page, 0);
  await keys(page, "g");
  assert.match(await spoken(page), /24 seconds left/);
});

test("the player's clock setting comes before the page's", async (t) => {
  const page = await openTimed(t, { menu: true, seconds: 10 });
  await choose(page, { clock: "600" });
  assert.equal(await clock(page), 600);
});

test("the daily seed depends on the calendar date alone", async (t) => {
  const visits = [
    ["Pacific/Kiritimati", "2031-03-08T10:00:01Z", "2031-03-09"],
    ["Pacific/Pago_Pago", "2031-03-10T10:59:00Z", "2031-03-09"],
    ["Asia/Shanghai", "2031-03-09T16:00:01Z", "2031-03-10"],
  ];
  for (const [timezoneId, frozenAt, date] of visits) {
    const attributes = { mode: "daily", seed: 5, rows: 6 };
    const page = await open(t, attributes, { timezoneId, frozenAt, locale: "ar-SA" });
    await assertShows(page, new Game({ seed: crc32(date) }));
  }
});

test("a day's first attempt counts, is shared, and lengthens the streak", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openFull(t, "?mode=daily", { frozenAt: NOON, permissions });
  const { score } = await playByScript(page);
  await playOut(page);
  await press(page, "again");
  await swapBy.drag(page, ...(await legalMoves(page)).at(-1));
  assert.notEqual((await playByScript(page)).score, score);
  await playOut(page);
  assert.match(await dialog(page).textContent(), new RegExp(`counts as ${score}. Streak: 1 day`));

  await press(page, "share");
  await dialog(page).getByText("Copied").waitFor();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(shared, /#/, "it gives away no move of the day");
  assert.match(shared, new RegExp(`^Tilefall daily 2031-03-09: ${score} points`));

  await page.clock.setSystemTime("2031-03-10T00:01:00Z");
  await press(page, "share");
  assert.match(await dialog(page).getByRole("textbox").inputValue(), /daily 2031-03-09/);
  await reload(page);
  assert.equal((await state(page)).seed, crc32("2031-03-10"));
  await playByScript(page);
  await playOut(page);
  assert.match(await dialog(page).textContent(), /Streak: 2 days/);
});

test("a replay link is stepped wave by wave, played, paused and left", async (t) => {
  const recorded = new Game({ seed: 7, moves: 4 });
  const waves = [];
  while (recorded.state.status === "playing") {
    const worth = (pair) => Game.fromReplay(recorded.replay()).swap(...pair).waves.length;
    waves.push(
      recorded.swap(...recorded.legalMoves().sort((a, b) => worth(b) - worth(a))[0]).waves,
    );
  }
  assert.ok(waves[0].length > 1);
  const page = await openFull(t, "", { frozenAt: NOON });
  const own = await playByScript(page, 1);
  await page.evaluate((code) => location.assign(`#replay=${code}`), recorded.replay());
  await button(page, "step").waitFor();
  const start = new Game({ seed: 7, moves: 4 });
  await swapBy.drag(page, ...start.legalMoves()[0]);
  await assertShows(page, start);

  let score = 0;
  for (const wave of waves[0]) {
    await press(page, "step");
    await page.clock.runFor(5000);
    score += wave.points;
    assert.equal(await text(page, ".score"), `${score}`);
  }
  await press(page, "play");
  await page.clock.runFor(100);
  await press(page, "play");
  await page.clock.runFor(20_000);
  assert.equal(await text(page, ".aside"), "2/4");
  await press(page, "play");
  await playOut(page, 2000);
  await assertShows(page, recorded);
  await press(page, "rewind");
  await assertShows(page, start);
  await press(page, "leave");
  assert.deepEqual(await assertAtRest(page), own);
});
