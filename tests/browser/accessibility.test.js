// Play by keyboard, and without sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../support/game.js";
import { LONG } from "../support/long.js";
import { at, IDLE, LEFT, stagedLevel, TWO_SWAPS, twoSwaps } from "./boards.js";
import { inGame, send } from "./devtools.js";
import { axeFaults } from "./faults.js";
import { FEATURES, ORCHARD, PIECES } from "./gallery.js";
import { arrows, between, centres, keys, walkTo } from "./hands.js";
import { cellsWith, dialog, dialogName, focused, open, openFull, rest, spoken } from "./page.js";
import { tour } from "./screens.js";

/** What the browser tells a screen reader. */
async function listen(page) {
  const { nodes } = await send(page, "Accessibility.getFullAXTree");
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const walk = (node) => (node ? [node, ...node.childIds.flatMap((id) => walk(byId.get(id)))] : []);
  const heard = (root) => walk(root).filter((node) => !node.ignored);
  const withRole = (role, root = nodes[0]) => heard(root).filter((n) => n.role.value === role);
  const names = (...where) => withRole(...where).map((node) => node.name.value);
  const hasFocus = (node) => node.properties?.some(({ name }) => name === "focused");
  return {
    focus: heard(nodes[0]).findLast(hasFocus)?.name.value ?? "",
    cells: names("gridcell"),
    dialog: names("dialog")[0],
    status: names("StaticText", withRole("status")[0]).join(" "),
  };
}

async function tabTo(page, name) {
  for (let tabs = 0; tabs < 20; tabs++) {
    if (name.test((await listen(page)).focus)) return;
    await keys(page, "Tab");
  }
  assert.fail(`Tab never reaches ${name}`);
}

const placeIn = (name) =>
  name
    .match(/row (\d+), column (\d+)/)
    .slice(1)
    .map(Number);

/** The swap that lines up most, worked out from the cells' names. */
function bestSwap(names, cols) {
  const lineAt = (kinds, cell, step) => {
    const inLine = (other) => step > 1 || Math.floor(other / cols) === Math.floor(cell / cols);
    const reach = (by, n = 1) =>
      inLine(cell + by * n) && kinds[cell + by * n] === kinds[cell] ? reach(by, n + 1) : n;
    return reach(step) + reach(-step) - 1;
  };
  const worth = ([a, b]) => {
    const kinds = names.map((name) => name.split(/[ ,]/)[0]);
    [kinds[a], kinds[b]] = [kinds[b], kinds[a]];
    return Math.max(...[a, b].flatMap((cell) => [1, cols].map((by) => lineAt(kinds, cell, by))));
  };
  const pairs = names.flatMap((_, a) => [
    ...((a + 1) % cols ? [[a, a + 1]] : []),
    ...(a + cols < names.length ? [[a, a + cols]] : []),
  ]);
  return pairs.reduce((best, pair) => (worth(pair) >= worth(best) ? pair : best));
}

test("a campaign level is won with keys and the accessibility tree alone", async (t) => {
  const page = await openFull(t, "?mode=campaign&seed=7");
  await tabTo(page, /^Levels/);
  await keys(page, "Enter");
  assert.match((await listen(page)).focus, /^Level 1: /);
  await keys(page, "Enter", "g");
  let heard = await listen(page);
  assert.match(heard.status, /Score 0\. .* to go\. \d+ moves left\./);
  const cols = placeIn(heard.cells.at(-1))[1];
  while (!heard.dialog) {
    const [from, to] = bestSwap(heard.cells, cols);
    await keys(page, ...arrows(heard.cells.indexOf(heard.focus), from, cols));
    await keys(page, "Enter", ...arrows(from, to, cols));
    await rest(page);
    heard = await listen(page);
    assert.match(heard.status, /^Cleared \d+.* for \d+ points\./);
  }
  assert.deepEqual([heard.dialog, heard.focus], ["Level complete!", "Next level"]);
  assert.deepEqual(heard.cells, [], "the board behind a dialog is out of reach");
});

test("a rules 2 level is won with keys and the accessibility tree alone", async (t) => {
  const page = await open(t, {}, { level: ORCHARD });
  await tabTo(page, /row 1, column 1/);
  let [heard, fired] = [await listen(page), 0];
  while (!heard.dialog) {
    const special = heard.cells.findIndex((name) => /rocket|flyer|bomb|rainbow/.test(name));
    if (special < 0) {
      await keys(page, "h");
      const [, way] = (await listen(page)).status.match(/^Hint: move .*, (\w+)\.$/);
      await keys(page, "Enter", `Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    } else {
      await keys(page, ...arrows(heard.cells.indexOf(heard.focus), special, 7), "Enter");
      assert.match((await listen(page)).status, /Cells that it would hit: \d+\..* again to fire/);
      await keys(page, "Enter");
      fired++;
    }
    await rest(page);
    heard = await listen(page);
  }
  assert.deepEqual([heard.dialog, fired > 0], ["Level complete!", true]);
});

test("each cell of rules 2 names what it holds, its state and its fittings", async (t) => {
  const page = await open(t, {}, { level: PIECES });
  const names = (await listen(page)).cells;
  await inGame(page, (game, level) => game.loadLevel(level), FEATURES);
  names.push(...(await listen(page)).cells);
  for (const expected of [
    "row rocket, row 1, column 1",
    "boulder, 2 hits left, row 1, column 8",
    "blue chest, row 2, column 2",
    "orange timer, 1 move left, row 3, column 6",
    "geode, 3 hits left, row 4, column 3",
    /^golem, 30 hits left, makes crate.* in 3/,
    "red, on gold, row 6, column 1",
    /under a dispenser of acorns, ready in 3/,
    /wall to the right, wall below, row 1, column 5$/,
    /portal \(to row 7, column 5\), row 2, column 8$/,
    /portal \(from row 2, column 8\), row 7, column 5$/,
    /on a belt going right, row 3, column 1$/,
    /over a relic/,
    /behind a curtain that needs 20 more red/,
  ]) {
    const fits = (name) => (expected.test ? expected.test(name) : name === expected);
    assert.ok(names.some(fits), `${expected} in\n${names.join("\n")}`);
  }
});

test("each cell names its tile, special, obstacle and place", async (t) => {
  const tokens = { ...TWO_SWAPS, ...["6b", "6si", "r", "a", "x"], 8: "c2", 9: "m", 10: "1lii" };
  const { cells } = await listen(await open(t, {}, { level: stagedLevel(tokens) }));
  assert.deepEqual(cells.slice(0, 5).concat(cells.slice(8, 11)), [
    "orange bomb, row 1, column 1",
    "orange star, on ice, row 1, column 2",
    "rainbow, row 1, column 3",
    "acorn, row 1, column 4",
    "hole, row 1, column 5",
    "crate, 2 hits left, row 2, column 1",
    "moss, row 2, column 2",
    "red, locked, on 2 layers of ice, row 2, column 3",
  ]);
});

test("the grid has one tab stop, and the keys of the ARIA pattern", async (t) => {
  const page = await open(t, {}, { level: twoSwaps() });
  await walkTo(page, 0);
  const steps = [
    ["ArrowLeft", 0],
    ["ArrowUp", 0],
    ["End", at(0, 7)],
    ["ArrowRight", at(0, 7)],
    ["ArrowDown", at(1, 7)],
    ["Home", at(1, 0)],
    ["Control+End", at(7, 7)],
    ["ArrowDown", at(7, 7)],
    ["Tab", undefined],
    ["Shift+Tab", at(7, 7)],
    ["Control+Home", 0],
  ];
  for (const [key, expected] of steps) {
    await keys(page, key);
    assert.equal((await cellsWith(page, ":focus"))[0], expected, key);
  }
  await keys(page, "Enter");
  assert.deepEqual(await cellsWith(page, "[aria-selected=true]"), [0]);
  await keys(page, "Escape", "ArrowRight");
  assert.deepEqual(await cellsWith(page, "[aria-selected=true], :focus"), [1]);

  await keys(page, "h");
  assert.deepEqual(await cellsWith(page, ":focus"), [LEFT[0]]);
  assert.equal(await spoken(page), "Hint: move orange, row 7, column 3, down.");
  await keys(page, "Enter", "ArrowDown");
  assert.equal((await state(page)).movesLeft, 29);
});

test("a dialog takes the focus, keeps it off the board, and gives it back", async (t) => {
  const page = await openFull(t, "?opening=classic");
  await tabTo(page, /^Menu/);
  await keys(page, "Enter");
  await tabTo(page, /^Settings/);
  await keys(page, "Enter");
  assert.equal(await dialogName(page), "Settings");
  const theme = page.getByLabel("Theme");
  await tabTo(page, /^Theme/);
  await keys(page, "ArrowDown");
  assert.equal(await theme.inputValue(), "light");
  assert.ok(await theme.evaluate((select) => select.matches(":focus")), "a change keeps the focus");
  await keys(page, "Escape");
  assert.equal(await focused(page), "Menu");

  await walkTo(page, IDLE[0]);
  await keys(page, "p");
  assert.equal(await focused(page), "Resume");
  await keys(page, "Shift+Tab");
  assert.deepEqual(await cellsWith(page, ":focus"), []);
  await tabTo(page, /^Resume/);
  await keys(page, "Enter");
  assert.deepEqual(await cellsWith(page, ":focus"), [IDLE[0]]);
});

test("the keys still work after a click between cells or on a dialog's text", async (t) => {
  const page = await open(t, {}, { level: twoSwaps() });
  const gap = between(...(await centres(page, ...IDLE)), 0.5);
  await page.mouse.click(gap.x, gap.y);
  await keys(page, "p");
  assert.equal(await dialog(page).count(), 1);
  await dialog(page).getByRole("heading").click();
  await keys(page, "Escape");
  assert.equal(await dialog(page).count(), 0);
});

for (const [colorScheme, options] of Object.entries({ light: {}, dark: LONG })) {
  test(`axe finds no violation on any screen in the ${colorScheme} theme`, options, async (t) => {
    const page = await openFull(t, "?opening=classic", {
      colorScheme,
      viewport: { width: 400, height: 700 },
    });
    const found = [];
    await tour(page, async (screen) => {
      const faults = await axeFaults(page);
      found.push(...faults.map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(found, []);
  });
}
