// Test and Tune, in the workers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, lab, openEditor, press, runBots, serveSite, text, tilefall } from "./support.js";

const LEVEL = `moves: 6
kinds: 4
goal: 12 red
goal: ice
stars: 1500 2500
? ? ? ? ?
? ? ?i ? ?
? ?ii c ?i ?
? ? ? ? ?
? ? ? ? ?`;

const percent = (share) => `${(share * 100).toFixed(1)}%`;

test("each bot's figures are those of `tilefall simulate`", async (t) => {
  const page = await openEditor(t, { text: LEVEL });
  await runBots(page, "test", { seed: 77 });
  const played = { random: 100, novice: 100, casual: 100, greedy: 100, planner: 10 };
  for (const [bot, games] of Object.entries(played)) {
    const flags = ["--bot", bot, "--games", `${games}`, "--seed", "77", "--json"];
    const expected = JSON.parse(tilefall(["simulate", "-", ...flags], LEVEL));
    const row = page.locator(`.bot[data-value=${bot}]`);
    await row.click();
    const said = (selector) => lab(page).locator(selector).allTextContents();
    assert.equal(await row.locator(".rate").innerText(), percent(expected.win_rate));
    const interval = expected.win_rate_interval.map(percent).join(" – ");
    assert.equal(await row.locator(".interval").innerText(), interval);
    const [count, mean] = (await said(".mean"))[0].match(/\d+/g).map(Number);
    assert.equal(count, games);
    assert.ok(Math.abs(mean - expected.mean_score) <= 0.5, `${mean} is the mean, rounded`);
    const bars = await page
      .locator(".histogram > *")
      .evaluateAll((bars) => bars.map((bar) => bar.title.match(/\d+/g).map(Number)));
    assert.deepEqual(
      bars,
      expected.histogram.map((bar) => [bar.games, bar.from, bar.below - 1]),
    );
    const unmet = expected.unmet.map((goal) => goal.games);
    assert.deepEqual(
      await said(".missed li > :last-child"),
      unmet.map((n) => percent(n / games)),
    );
    if (bot === "random") {
      const hardest = unmet[0] >= unmet[1] ? "red" : "ice";
      assert.deepEqual(await said(".hardest"), [`Most often unmet: ${hardest}`]);
    }
  }
  assert.ok(await page.locator(".stale").isHidden());
  await press(page, "Moves: more");
  assert.ok(await page.locator(".stale").isVisible());
});

test("the page answers while the bots play, and they can be cancelled", async (t) => {
  const page = await openEditor(t, { text: "moves: 9999\nsize: 8x8" });
  const progress = page.getByRole("progressbar");
  await press(page, "Test");
  await lab(page)
    .getByText(/Casual: \d+ of 1000 games/)
    .waitFor();
  await cell(page, 0).click();
  assert.match(await text(page), /\n\?i /);
  assert.ok(await progress.isVisible(), "the stroke landed before the bots were done");

  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  while (page.workers().length < Math.min(cores, 16)) await page.waitForEvent("worker");
  const ended = Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  await press(page, "Cancel");
  await ended;
  assert.ok(await progress.isHidden());
  await page.locator("#source").fill(LEVEL);
  await runBots(page, "tune");
  assert.equal(await page.locator(".target[aria-disabled=false]").count(), 3);
});

test("a worker that cannot load is reported, and the next try works", async (t) => {
  const site = await serveSite(t);
  const allow = [/404|wasm|WebAssembly/];
  const page = await openEditor(t, { site, text: LEVEL, allow, serviceWorkers: "block" });
  for (const ending of ["worker.js", ".wasm"]) {
    site.rewrite = (reply, path) =>
      path.endsWith(ending) ? { ...reply, status: 404, body: "" } : reply;
    await runBots(page, "test");
    assert.match(await page.locator(".notice").innerText(), /could not run/);
    await press(page, "Close");
  }
  site.rewrite = undefined;
  await runBots(page, "test");
  assert.equal(await page.locator(".bot:visible").count(), 5);
});

test("why a level is hard is what `tilefall simulate` says, with a loss to watch", async (t) => {
  const page = await openEditor(t, { text: LEVEL });
  await runBots(page, "test");
  const flags = ["--bot", "casual", "--games", "100", "--json"];
  const { insight } = JSON.parse(tilefall(["simulate", "-", ...flags], LEVEL));
  const said = (selector) => lab(page).locator(selector).allTextContents();
  const shown = (heat) => (heat < 0.05 ? "" : `${Math.round(heat * 100)}`);
  assert.deepEqual(await said(".patch"), insight.heat_map.flat().map(shown));
  assert.deepEqual(await said(".luck li > :last-child"), Object.values(insight.skill).map(percent));
  assert.ok((await said(".shuffles"))[0].includes(percent(insight.shuffle_rate)));
  const rate = insight.win_rate_by_moves.findLast(({ moves }) => moves <= 11).win_rate;
  assert.ok((await said(".by-moves"))[0].endsWith(`Limit 11: ${percent(rate)}`));

  await press(page, "Watch a typical loss");
  await page.locator("tile-fall").getByRole("button", { name: "Next wave" }).waitFor();
});

test("the goals can be tuned in place of the moves, for the level's own target too", async (t) => {
  const page = await openEditor(t, { text: "rules: 2\nmoves: 15\ngoal: 5 red\ntarget: 45%" });
  await page.getByLabel("Tune changes").selectOption("The goals");
  await runBots(page, "tune");
  await page.getByRole("button", { name: /^Your target/ }).click();
  const [, count] = (await text(page)).match(
    /moves: 15\nkinds: 5\ngoal: (\d+) red\n.*\ntarget: 45%/,
  );
  assert.ok(count > 20, `${count} red jewels are more than 5`);
  assert.equal(await page.locator(".target[aria-disabled=false]").count(), 4);
});

test("the generator offers levels with what was asked for, and variations", async (t) => {
  const page = await openEditor(t);
  await press(page, "Generate");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Win rate").fill("many");
  await press(dialog, "New levels");
  assert.match(await dialog.getByRole("alert").innerText(), /from 1 to 100, not “many”/);

  await dialog.getByLabel("Win rate").fill("70%");
  await dialog.getByLabel("Size").selectOption("7 × 7");
  await press(dialog, "crate");
  await press(dialog, "New levels");
  await dialog.locator(".offer").first().click({ timeout: 120_000 });
  const made = await text(page);
  assert.match(made, /target: 70%\nboard:\n(.*\n){7}$/);
  assert.match(made, /\bc[23]?\s/);

  await press(page, "Generate");
  await press(dialog, "Vary mine");
  await dialog.locator(".offer").first().click({ timeout: 120_000 });
  assert.notEqual(await text(page), made);
  await press(page, "Undo");
  assert.equal(await text(page), made);
});
