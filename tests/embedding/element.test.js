// The attributes, members and events of <tile-fall>.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, openHost, tag } from "../support/browser.js";
import { assertShowsState, gameAt, playMove, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";

function recordEvents() {
  window.events = [];
  for (const name of ["ready", "start", "settings", "move", "end", "error"]) {
    addEventListener(`tilefall-${name}`, ({ detail }) => events.push({ name, detail }));
  }
}

const init = recordEvents;

const details = (page, name) =>
  page.evaluate((name) => events.filter((e) => e.name === name).map((e) => e.detail), name);

async function set(page, name, value) {
  await gameAt(page).evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
  await settled(page);
}

const shows = (page, text) => gameAt(page).getByText(text).first().waitFor();

test("the attributes give the game that the same options give without a DOM", async (t) => {
  const options = { rows: 6, cols: 9, kinds: 4, moves: 12, seed: 2 ** 32 - 1, refill: "calm" };
  const page = await openGame(t, { ...options, specials: "off" });
  const twin = new Game({ ...options, specials: false });
  assert.deepEqual(await assertShowsState(page), twin.state);
  twin.swap(...twin.legalMoves()[0]);
  assert.deepEqual(await playMove(page), twin.state);
  assert.equal(await page.locator(".score").textContent(), `${twin.state.score}`);
  assert.equal(await page.locator(".moves").textContent(), "11");
});

test("events leave a host's own shadow root, and carry the turn, state and replay", async (t) => {
  const inner = tag({ seed: 7, moves: 1 });
  const body = `<div><template shadowrootmode="open">${inner}</template></div>`;
  const page = await openHost(t, body, { init });
  const twin = new Game({ seed: 7, moves: 1 });
  const turn = twin.swap(...twin.legalMoves()[0]);
  await playMove(page);
  assert.equal((await details(page, "ready")).length, 1);
  assert.equal((await details(page, "start")).length, 1);
  assert.deepEqual(await details(page, "settings"), [{ lang: "en", theme: "light" }]);
  assert.deepEqual(await details(page, "move"), [{ turn, state: twin.state }]);
  const [{ attempt }] = await details(page, "start");
  const end = { state: twin.state, replay: twin.replay(), attempt, level: null };
  assert.deepEqual([typeof attempt, await details(page, "end")], ["string", [end]]);
  assert.deepEqual(await details(page, "error"), []);
});

test("the members play, restart and load as `Game` does", async (t) => {
  const page = await openGame(t, { seed: 7 });
  const level = "seed: 3\nsize: 5x6\nmoves: 9\nboosters: 1 hammer";
  const twin = new Game({ level });
  const start = twin.state;
  const moves = twin.legalMoves();
  const turns = [twin.swap(0, 29), twin.swap(...moves[0]), twin.boost("hammer", 4)];
  await gameAt(page).evaluate((game) => game.removeAttribute("seed"));
  const seen = await gameAt(page).evaluate((game, level) => {
    game.loadLevel(level);
    const moves = game.legalMoves();
    const turns = [game.swap(0, 29), game.swap(...moves[0]), game.boost("hammer", 4)];
    return { moves, turns, replay: game.replay() };
  }, level);
  assert.deepEqual(seen, { moves, turns, replay: twin.replay() });
  await settled(page);
  assert.deepEqual(await assertShowsState(page), twin.state);
  await gameAt(page).evaluate((game) => game.restart());
  await settled(page);
  assert.deepEqual(await assertShowsState(page), start);
});

test("a bad call throws an error that names the cause, and keeps the game", async (t) => {
  const page = await openGame(t, { seed: 7 });
  const before = await playMove(page);
  for (const [call, cause] of [
    [(game) => game.loadLevel("moves: 5\nkinds: 9"), /line 2.*3 to 6/],
    [(game) => game.loadLevel(), /level/],
    [(game) => game.swap(0, 64), /0 to 63.*64/],
    [(game) => game.swap(0.5, 1), /0\.5/],
    [(game) => game.boost("drill", 1), /drill/],
  ]) {
    await assert.rejects(gameAt(page).evaluate(call), cause);
  }
  assert.deepEqual(await assertShowsState(page), before);
});

test("a bad attribute is shown and reported, and mending it gives a game", async (t) => {
  const page = await openGame(t, {}, { init, allow: [/missing\.level/] });
  for (const [name, value, cause] of [
    ["kinds", "2", /kinds.*3 to 6.*2/],
    ["rows", "500", /rows.*3 to 12.*500/],
    ["seed", "abc", /seed.*4294967295.*abc/],
    ["seconds", "0", /seconds.*0/],
    ["mode", "<b>x</b>", /classic.*<b>x<\/b>/],
    ["level", "999", /level.*999/],
    ["specials", "maybe", /specials.*maybe/],
    ["refill", "lucky", /refill.*lucky/],
    ["src", "/missing.level", /missing\.level/],
  ]) {
    await page.evaluate(() => events.splice(0));
    await set(page, name, value);
    const errors = await details(page, "error");
    assert.equal(errors.length, 1, name);
    assert.match(errors[0].message, cause);
    await shows(page, errors[0].message);
    await gameAt(page).evaluate((game, name) => game.removeAttribute(name), name);
    await settled(page);
  }
  await playMove(page);
});

test("a bad attribute at the start is shown too", async (t) => {
  const page = await openGame(t, { cols: 2 }, { init });
  const [{ message }] = await details(page, "error");
  assert.match(message, /cols.*3 to 12/);
  await shows(page, message);
});

test("lang, muted, menu and theme keep the game; other attributes start a new one", async (t) => {
  const page = await openGame(t, { seed: 7 }, { init });
  const played = await playMove(page);
  const kept = { lang: "zh", muted: "", menu: "", theme: "dark", seed: "7" };
  for (const [name, value] of Object.entries(kept)) {
    await set(page, name, value);
    assert.deepEqual(await assertShowsState(page), played, name);
  }
  assert.deepEqual((await details(page, "settings")).at(-1), { lang: "zh", theme: "dark" });
  await set(page, "rows", "5");
  assert.deepEqual(await assertShowsState(page), new Game({ seed: 7, rows: 5 }).state);
});

test("the language is the attribute's, else the page's, else the browser's", async (t) => {
  const body = `${tag({ lang: "zh" })}${tag()}<div lang="zh-CN">${tag()}</div><div lang="">${tag()}</div>`;
  const page = await openHost(t, body, { init, locale: "zh-CN" });
  const languages = (await details(page, "settings")).map(({ lang }) => lang);
  assert.deepEqual(languages, ["zh", "en", "zh", "zh"]);
});

test("the browser picks its glyphs by the game's language", async (t) => {
  const page = await openGame(t, { lang: "zh" });
  const locale = (title) => getComputedStyle(title).webkitLocale;
  assert.equal(await page.locator(".title").evaluate(locale), '"zh"');
});

test("of two level files asked for in turn, the later one is played", async (t) => {
  const page = await openGame(t, {}, { files: { "/quick.level": "size: 4x5" } });
  const held = new Promise((resolve) => page.route("**/slow.level", resolve));
  await gameAt(page).evaluate((game) => game.setAttribute("src", "/slow.level"));
  const slow = await held;
  await set(page, "src", "/quick.level");
  await slow.fulfill({ body: "size: 9x9" });
  assert.equal((await playMove(page)).rows, 4);
});

test("only a named or a menu game is saved, for an element with its settings", async (t) => {
  const games = [{ storage: "mine" }, { menu: true }, {}, { menu: true, storage: "none" }];
  const page = await openHost(t, games.map((game) => tag({ seed: 7, ...game })).join(""));
  const all = await page.locator("tile-fall").all();
  for (const game of all) await playMove(game);
  await page.reload();
  await settled(page);
  const moves = await Promise.all(all.map(async (game) => (await state(game)).movesLeft));
  assert.deepEqual(moves, [29, 29, 30, 30]);
  await set(page, "kinds", "4");
  assert.equal((await state(page)).movesLeft, 30);
});

test("a game made by script takes its attributes, and is ready for late listeners", async (t) => {
  const page = await openGame(t, {});
  const seen = await page.evaluate(async () => {
    const game = document.createElement("tile-fall");
    game.setAttribute("seed", "7");
    document.body.append(game);
    await new Promise((resolve) => game.addEventListener("tilefall-ready", resolve));
    return game.state;
  });
  assert.deepEqual(seen, new Game({ seed: 7 }).state);
});
