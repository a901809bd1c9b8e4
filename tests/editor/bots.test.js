// Test and Tune, in the worker.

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
  for (const [bot, games] of Object.entries({ random: 100, greedy: 100, planner: 10 })) {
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
    .getByText(/Greedy: \d+ of 1000 games/)
    .waitFor();
  await cell(page, 0).click();
  assert.match(await text(page), /\n\?i /);
  assert.ok(await progress.isVisible(), "the stroke landed before the bots were done");

  const ended = page.workers()[0].waitForEvent("close");
  await press(page, "Cancel");
  await ended;
  assert.ok(await progress.isHidden());
  await page.locator("#source").fill(LEVEL);
  await runBots(page, "tune");
  assert.equal(await page.locator(".target[aria-disabled=false]").count(), 3);
});

test("a worker that cannot load is reported, and the next try works", async (t) => {
  const site = await serveSite(t);
  const page = await openEditor(t, { site, text: LEVEL, allow: [/404|wasm|WebAssembly/] });
  for (const ending of ["worker.js", ".wasm"]) {
    site.rewrite = (reply, path) =>
      path.endsWith(ending) ? { ...reply, status: 404, body: "" } : reply;
    await runBots(page, "test");
    assert.match(await page.locator(".notice").innerText(), /could not run/);
    await press(page, "Close");
  }
  site.rewrite = undefined;
  await runBots(page, "test");
  assert.equal(await page.locator(".bot:visible").count(), 3);
});
