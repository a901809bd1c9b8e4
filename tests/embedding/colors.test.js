// Whatever colours and pictures a host sets, and whatever the browser does, the game can be read.

import assert from "node:assert/strict";
import { test } from "node:test";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { press } from "../browser/hands.js";
import { openGame } from "../support/browser.js";
import { gameAt, settled } from "../support/game.js";
import { screenshot } from "../support/paint.js";

const STILL = { reducedMotion: "reduce", viewport: { width: 400, height: 660 } };

/** What each host sets, and the theme of its visitor's system. */
const HOSTS = [
  ["dark", { background: "#fffaf2", text: "#5c1f2e" }],
  ["light", { background: "#102030", text: "#ffe" }],
  ["dark", { text: "oklch(0.3 0.1 30)" }],
  ["light", { text: "white" }],
  ["dark", { text: "#777" }],
  ["dark", { background: "ivory" }],
  ["light", { background: "navy" }],
  ["light", { background: "#d33" }],
  ["dark", { background: "#697" }],
  ["dark", { background: "transparent" }],
  ["light", { background: "linear-gradient(black, white)" }],
  ["light", { accent: "navy" }],
  ["dark", { accent: "#e33" }],
  ["dark", { accent: "transparent" }],
];

function luminance(channels) {
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = [...channels].map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Runs in the page. Each text in view: where its middle is, and its colour. */
function findTexts(game) {
  const root = game.shadowRoot;
  const scope = root.querySelector(".dialog") ?? root.querySelector(".table");
  const paint = new OffscreenCanvas(1, 1).getContext("2d");
  return [...scope.querySelectorAll(":not([aria-disabled=true] *)")].flatMap((node) => {
    const text = [...node.childNodes].find(({ nodeType }) => nodeType === Node.TEXT_NODE);
    if (!text || !node.checkVisibility({ visibilityProperty: true })) return [];
    const range = new Range();
    range.selectNode(text);
    const { x, y, width, height } = range.getBoundingClientRect();
    paint.fillStyle = getComputedStyle(node).color;
    paint.fillRect(0, 0, 1, 1);
    const color = [...paint.getImageData(0, 0, 1, 1).data];
    return { words: text.data, color, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  });
}

/** The texts that do not reach a contrast of 4.5 with what is painted behind them. */
async function faintTexts(page) {
  const texts = await gameAt(page).evaluate(findTexts);
  assert.ok(texts.length >= 4);
  const style = "* { -webkit-text-fill-color: transparent !important }";
  const { data, width } = PNG.sync.read(await screenshot(page, { style }));
  return texts.flatMap(({ words, color, x, y }) => {
    const behind = data.subarray(4 * (y * width + x)).subarray(0, 3);
    const [dark, light] = [luminance(color), luminance(behind)].sort((a, b) => a - b);
    const contrast = (light + 0.05) / (dark + 0.05);
    return contrast < 4.5 ? `“${words}” is ${contrast.toFixed(2)}:1` : [];
  });
}

/** Restyles the game from outside, and waits until it has heard. */
const restyle = (page, properties) =>
  gameAt(page).evaluate(async (game, entries) => {
    game.style.cssText = entries.map(([name, value]) => `--tilefall-${name}:${value}`).join(";");
    await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
  }, Object.entries(properties));

test("what a host leaves unset stays readable, also when it changes its colours", async (t) => {
  const page = await openGame(t, { level: 1, menu: true }, STILL);
  const found = [];
  for (const screen of ["game", "pause"]) {
    if (screen === "pause") await press(page, "pause");
    for (const [theme, properties] of HOSTS) {
      await gameAt(page).evaluate((game, theme) => Object.assign(game, { theme }).settled(), theme);
      await restyle(page, properties);
      const where = `${screen}, ${theme}, ${JSON.stringify(properties)}`;
      found.push(...(await faintTexts(page)).map((fault) => `${where}: ${fault}`));
    }
  }
  assert.deepEqual(found, []);
});

test("on a light board the keyboard's cursor is dark", async (t) => {
  const page = await openGame(t, { style: "--tilefall-board: #f8e3c8" });
  const cursor = page.locator('.cell[tabindex="0"]');
  await cursor.focus();
  const ring = await cursor.evaluate((cell) => getComputedStyle(cell).outline);
  assert.equal(ring, "rgb(0, 0, 0) dashed 3px");
});

for (const theme of ["light", "dark"]) {
  test(`Chrome's automatic dark theme leaves the ${theme} game alone`, async (t) => {
    // Chrome darkens pages only while the system is dark.
    const page = await openGame(t, { seed: 7, theme }, { ...STILL, colorScheme: "dark" });
    await press(page, "hint");
    await settled(page);
    const picture = async (part) => PNG.sync.read(await screenshot(part));
    const before = await picture(gameAt(page));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const after = await picture(gameAt(page));
    assert.ok(PNG.sync.read(await screenshot(page)).data[0] < 40, "the host's page is darkened");
    assert.equal(pixelmatch(before.data, after.data, null, before.width, before.height), 0);
  });
}

test("a picture that is missing gives way to the jewel, and is reported", async (t) => {
  const style = "--tilefall-image-1: url(/nope.svg); --tilefall-image-2: url(/icon.svg)";
  function init() {
    window.errors = [];
    addEventListener("tilefall-error", ({ detail }) => errors.push(detail.message));
  }
  const page = await openGame(t, { seed: 7, style }, { init, allow: [/nope\.svg/] });
  const drawn = (kind) =>
    page
      .locator(`.cell[data-type="${kind}"] .gem`)
      .first()
      .evaluate((gem) => getComputedStyle(gem).backgroundImage);
  await page.waitForFunction(() => errors.length > 0);
  assert.match(await drawn(1), /gradient/);
  assert.match(await drawn(2), /icon\.svg/);

  await gameAt(page).evaluate((game) => {
    game.style.setProperty("--tilefall-image-1", "url(/icon.svg)");
    game.restart();
  });
  assert.match(await drawn(1), /icon\.svg/);
  assert.match(`${await page.evaluate(() => errors)}`, /^--tilefall-image-1: \S+nope\.svg[^,]*$/);
});
