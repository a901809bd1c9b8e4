// What a host has a say in, as the manual prints it: packs, held games, slots, pauses and saves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost, tag } from "../support/browser.js";
import { gameAt, playMove, settled, state } from "../support/game.js";
import { snippet } from "../support/projects.js";

const EASY = "pack: tea\nlevel: cup\ngoal: 10 points\nlevel: pot\ngoal: 10 points";
const script = (name) => `<script type="module">${snippet(name)}</script>`;
const onGame = (page, act, argument) => gameAt(page).evaluate(act, argument);

/** Presses a button once its dialog takes presses. */
const press = (page, name) => page.locator(`[part~=${name}]:visible:not([inert] *)`).click();

test("the manual's pack opens with its intro, and has a map", async (t) => {
  const files = { "/tea.pack": snippet("tea.pack") };
  const page = await openHost(t, snippet("pack.html"), { files });
  await page
    .getByRole("dialog", { name: "Level 1 · The First Cup" })
    .getByText("20 green")
    .waitFor();
  await press(page, "begin");
  await playMove(page);
  await press(page, "map");
  const map = page.getByRole("dialog", { name: "The Tea House" });
  assert.deepEqual(await map.locator("h3").allTextContents(), ["Spring", "Summer"]);
  assert.equal(await map.locator("button:disabled").count(), 2);
});

test("slots show in their dialogs, and the last is there again after a reload", async (t) => {
  const page = await openHost(t, snippet("slots.html"), { files: { "/tea.pack": EASY } });
  for (const onward of ["next", undefined]) {
    await page.getByText("a free pot of tea").waitFor();
    await press(page, "begin");
    await playMove(page);
    assert.equal(await page.getByText("TEA-2027").isVisible(), !onward);
    if (onward) await press(page, onward);
  }
  await page.reload();
  await page.getByText("TEA-2027").waitFor();
  assert.equal((await onGame(page, (game) => game.progress)).won, 2);
});

test("a form in a slot keeps its own keys and clicks", async (t) => {
  const form = `<form slot="start" onsubmit="document.title = this.who.value; return false">
    <input name="who" aria-label="Name"></form>`;
  const page = await openHost(t, `<main class="root"><tile-fall>${form}</tile-fall></main>`);
  await page.getByLabel("Name").click();
  await page.keyboard.type("hp m");
  for (const key of ["ArrowLeft", "Home", "u", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.title(), "uhp m");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await playMove(page);
});

test("a held game gets the host's seed", async (t) => {
  const files = { "/seed": '{ "seed": 42 }' };
  const page = await openHost(t, tag({ hold: true }) + script("hold.js"), { files });
  await page.locator(".board").waitFor();
  assert.equal((await playMove(page)).seed, 42);
  await assert.rejects(
    onGame(page, (game) => game.start({ seed: -1 })),
    /seed must be a whole/,
  );
});

test("the focus goes from a host's own start button to the board", async (t) => {
  const button = `<button slot="start" onclick="this.parentNode.start()">Go</button>`;
  const page = await openHost(t, `<tile-fall hold>${button}</tile-fall>`);
  await page.getByText("Go", { exact: true }).press("Enter");
  await page.locator(".cell:focus").waitFor();
});

test("a handed pack outlasts a stay off the page, and a bad one throws", async (t) => {
  const page = await openHost(t, tag());
  const loadPack = (text) => onGame(page, (game, text) => game.loadPack(text), text);
  await loadPack(EASY);
  await assert.rejects(loadPack("pack: tea\nlevel: a\nmoves: 0"), /line 3, column 8: moves/);
  await onGame(page, async (game) => {
    game.remove();
    await new Promise(setTimeout);
    document.body.append(game);
  });
  await settled(page);
  assert.equal((await onGame(page, (game) => game.progress)).pack, "tea");
  assert.equal((await playMove(page)).status, "won");
});

test("a host's pause covers a timed board until it resumes", async (t) => {
  const page = await openHost(t, tag({ mode: "timed" }));
  await playMove(page);
  const seen = async () => [
    await onGame(page, (game) => game.paused),
    await page.locator(".board").isVisible(),
  ];
  await onGame(page, (game) => game.pause());
  assert.deepEqual(await seen(), [true, false]);
  await onGame(page, (game) => game.resume());
  assert.deepEqual(await seen(), [false, true]);
  await playMove(page);
});

test("saves travel through the host's account", async (t) => {
  const body = tag({ storage: "none" }) + script("accounts.js");
  const page = await openHost(t, body, { allow: [/404/] });
  let stored;
  await page.route("**/my/save", (route) => {
    stored = route.request().postData() ?? stored;
    return route.fulfill({ body: stored });
  });
  const [played] = await Promise.all([playMove(page), page.waitForResponse("**/my/save")]);
  await page.reload();
  await page.waitForFunction(
    (score) => document.querySelector("tile-fall").state?.score === score,
    played.score,
  );
  assert.deepEqual(await state(page), played);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await assert.rejects(
    onGame(page, (game) => game.importSave("notes")),
    /not a Tilefall save/,
  );
});
