// A browser's whole storage, as version 0.1.0 left it after play in every mode, opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hostPage, newPage, serveFor, tag } from "../support/browser.js";
import { playMove, settled, state } from "../support/game.js";
import { button, press } from "./hands.js";
import { dialog, playByScript, stored, text } from "./page.js";

const release = JSON.parse(
  readFileSync(new URL("../fixtures/release-storage.json", import.meta.url)),
);

/** Opens an address in a browser that holds that storage, on the day that it was left. */
async function comeBack(t, address) {
  const { attributes, level } = release.embed;
  const files = { "/host.html": hostPage(tag(attributes)), [attributes.src]: level };
  const site = await serveFor(t, { files });
  const localStorage = Object.entries(release.storage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };
  const page = await newPage(t, { storageState, timezoneId: "UTC", serviceWorkers: "block" });
  await page.clock.setFixedTime(release.now);
  await page.goto(`${site.url}/${address}`);
  return page;
}

/** A state may have gained fields since. Those that it had must be as they were. */
function assertHolds(actual, expected, path) {
  if (expected?.constructor !== Object) return assert.deepEqual(actual, expected, path);
  for (const key of Object.keys(expected))
    assertHolds(actual[key], expected[key], `${path}.${key}`);
}

async function assertResumed(page, mode) {
  await settled(page);
  assertHolds(await state(page), release.games[mode], mode);
}

test("the full game resumes every mode, with its stars, streak and settings", async (t) => {
  const page = await comeBack(t, "");
  await assertResumed(page, release.last);
  assert.equal(await page.locator("html").getAttribute("lang"), release.settings.language);

  await press(page, "menu", "settings");
  for (const [name, value] of Object.entries(release.settings)) {
    assert.equal(await page.locator(`[data-set=${name}]`).inputValue(), value, name);
  }
  await page.locator("[data-set=language]").selectOption("en");
  await press(page, "close", "menu");
  assert.match(await button(page, "mode daily").textContent(), RegExp(`streak ${release.streak}$`));

  await press(page, "map campaign");
  for (const [index, stars] of release.stars.entries()) {
    const name = await button(page, `level ${index + 1}`).getAttribute("aria-label");
    assert.match(name, RegExp(`, ${stars} of 3 stars`));
  }
  await press(page, `level ${release.stars.length + 1}`);
  await assertResumed(page, "campaign");

  await press(page, "menu", "mode classic");
  await assertResumed(page, "classic");
  assert.equal(await text(page, ".aside"), `${release.best}`);

  await press(page, "menu", "mode daily");
  await assertResumed(page, "daily");
  await playByScript(page);
  await dialog(page)
    .getByText(`Streak: ${release.streak + 1} days`)
    .waitFor();

  await press(page, "menu", "mode timed");
  await assertResumed(page, "timed");
  const left = Number(await text(page, ".clock"));
  assert.ok(left <= release.secondsLeft && left > release.secondsLeft - 60, `${left} seconds`);

  const setAside = Object.keys(await stored(page)).filter((key) => key.includes(".aside-"));
  assert.deepEqual(setAside, []);
});

test("an embed resumes its own level under its own storage name", async (t) => {
  const page = await comeBack(t, "host.html");
  await settled(page);
  assertHolds(await state(page), release.embed.state, "embed");
  await playMove(page);
});

test("the editor opens the draft, and can undo its last change", async (t) => {
  const page = await comeBack(t, "editor/");
  await page.locator(".easel .cell").first().waitFor();
  assert.equal(await page.locator("#source").inputValue(), release.draft.text);
  await page.locator("[data-do=undo]:visible").click();
  assert.equal(await page.locator("#source").inputValue(), release.draft.earlier);
});
