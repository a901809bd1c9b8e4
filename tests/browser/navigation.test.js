// Getting about: dialogs by keyboard, the Back button, links in the address, and a level that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LEFT, twoSwaps } from "./boards.js";
import { inGame } from "./devtools.js";
import { button, click, keys, press } from "./hands.js";
import { dialog, dialogName, focused, NOON, open, openFull, playOut, reload } from "./page.js";

const hash = (page) => page.evaluate(() => location.hash);
const back = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.back();
      }),
  );

test("arrows and Tab go round a dialog, and Escape closes it", async (t) => {
  const page = await open(t, { menu: true });
  await press(page, "menu");
  const steps = [
    ["ArrowDown", /^Campaign/],
    ["End", /^Close/],
    ["Tab", /^Adventure/],
    ["Shift+Tab", /^Close/],
    ["ArrowUp", /^How to play/],
  ];
  for (const [key, name] of steps) {
    await keys(page, key);
    assert.match(await focused(page), name, key);
  }
  // A browser without `inert` lets a script, or Tab from the page, put the focus behind it.
  await inGame(page, ({ shadowRoot }) => {
    shadowRoot.querySelector("[inert]").removeAttribute("inert");
    shadowRoot.querySelector("[data-do=hint]").focus();
  });
  assert.match(await focused(page), /^Classic/);
  await keys(page, "Escape");
  assert.equal(await dialog(page).count(), 0);
});

test("an end screen ignores presses for a moment", async (t) => {
  const page = await open(t, {}, { level: twoSwaps({ moves: 1 }), frozenAt: NOON });
  await click(page, ...LEFT);
  await playOut(page);
  const { x, y, width, height } = await button(page, "again").boundingBox();
  await keys(page, "Enter", "Space");
  await page.mouse.click(x + width / 2, y + height / 2);
  assert.equal((await state(page)).status, "finished");
  await press(page, "again");
  assert.equal((await state(page)).status, "playing");
});

test("Back closes the full game's dialogs and then leaves; an embed adds no history", async (t) => {
  const page = await openFull(t, "?mode=timed");
  await inGame(page, (game) => game.swap(...game.legalMoves()[0]));
  await press(page, "pause", "settings");
  await back(page);
  assert.equal(await dialogName(page), "Paused");
  await back(page);
  assert.equal(await dialog(page).count(), 0);
  await press(page, "menu", "close", "menu", "close");
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");

  const embed = await open(t, { menu: true });
  const entries = () => embed.evaluate(() => [history.length, history.state]);
  const before = await entries();
  await press(embed, "menu");
  assert.deepEqual(await entries(), before);
});

test("a good link stays in the address while it is shown, and a broken one goes", async (t) => {
  const recorded = new Game({ seed: 7, moves: 1 });
  recorded.swap(...recorded.legalMoves()[0]);
  const link = `#replay%3D${recorded.replay()}.`;
  const page = await openFull(t, link);
  await press(page, "rewind");
  await reload(page);
  await press(page, "play");
  await playOut(page);
  assert.deepEqual([await hash(page), await dialogName(page)], [link, "End of replay"]);
  await press(page, "attempt");
  assert.deepEqual([await hash(page), (await state(page)).seed], ["", 7]);

  await page.evaluate((link) => location.assign(link.slice(0, -9)), link);
  assert.match(await page.getByRole("alert").textContent(), /incomplete/);
  await back(page);
  assert.deepEqual([await hash(page), await dialog(page).count()], ["", 0]);
});

test("a level that never comes says that it is loading, gives up, and is tried again", async (t) => {
  const page = await open(t, {}, { level: twoSwaps(), frozenAt: NOON });
  await page.route("**/slow.level", () => {});
  await inGame(page, (game) => game.setAttribute("src", "/slow.level"));
  await page.locator(".wait:visible", { hasText: "Loading" }).waitFor();
  await page.clock.runFor(20_000);
  assert.match(await page.getByRole("alert").textContent(), /did not come within 20 seconds/);
  assert.equal(await page.locator(".cell:visible").count(), 0);
  await page.route("**/slow.level", (route) => route.fulfill({ body: "size: 4x5" }));
  await press(page, "retry");
  await settled(page);
  assert.equal(await page.locator(".cell:visible").count(), 20);
});
