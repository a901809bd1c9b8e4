// A host's own words, pictures, colours and sounds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PIECES } from "../browser/gallery.js";
import { openGame, openHost, tag } from "../support/browser.js";
import { gameAt, playMove } from "../support/game.js";
import { snippet } from "../support/projects.js";

const setWords = (page, text) => gameAt(page).evaluate((game, text) => game.setWords(text), text);
const styleOf = (locator, property, box) =>
  locator.first().evaluate((it, [name, box]) => getComputedStyle(it, box)[name], [property, box]);

test("the manual's words rename a kind, and stay text", async (t) => {
  const files = { "/tea.words": snippet("tea.words") };
  const level = "goal: 20 red\nintro: Hola\nseed: 1";
  const page = await openGame(t, { lang: "es", words: "/tea.words" }, { level, files });
  await page.getByText("20 teteras", { exact: true }).waitFor();
  assert.ok(await page.locator('.cell[aria-label^="tetera, fila"]').count());
  await setWords(page, "do.begin = <img src=x onerror=alert(1)>");
  await page.getByRole("button", { name: "<img src=x onerror=alert(1)>" }).waitFor();
  await assert.rejects(setWords(page, "\nname.rde = x"), /line 2, column 1: there is no text/);
  await setWords(page, null);
  await page.getByRole("button", { name: "Jugar" }).waitFor();
});

test("a whole new language gets its own plurals, tag and direction", async (t) => {
  const page = await openGame(t, { lang: "pl" });
  await setWords(page, "name.red = jabłek\nname.red.one = jabłko\nname.red.few = jabłka");
  for (const wanted of ["1 jabłko", "22 jabłka", "25 jabłek"]) {
    const level = `intro: Hej\ngoal: ${Number.parseInt(wanted, 10)} red`;
    await gameAt(page).evaluate((game, level) => game.loadLevel(level), level);
    await page.getByText(wanted, { exact: true }).waitFor();
  }
  assert.equal(await page.locator(".game").getAttribute("lang"), "pl");
  await setWords(page, "language.tag = he");
  assert.equal(await styleOf(page.locator(".game"), "direction"), "rtl");
});

test("Arabic mirrors the page and not the board", async (t) => {
  const page = await openGame(t, { lang: "ar", menu: true });
  const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  assert.ok((await left("[data-do=menu]")) > (await left("[data-do=pause]")));
  assert.ok((await left(".cell")) < (await left(".cell + .cell")));
  await playMove(page);
});

test("specials and obstacles take a host's pictures, and a missing one gives way", async (t) => {
  const picture = (name, file) => `--tilefall-image-${name}: url(/examples/branded/${file}.svg)`;
  const style = [picture("egg", "pear"), picture("crate", "banana"), picture("well", "no")].join(
    ";",
  );
  const page = await openGame(t, { style }, { level: PIECES, allow: [/404/] });
  await page.locator(".root:not([data-pictures~=well])[data-pictures~=egg]").waitFor();
  assert.match(await styleOf(page.locator("[data-egg] svg"), "backgroundImage"), /pear/);
  const crate = page.locator("[data-terrain=crate2]");
  assert.match(await styleOf(crate, "backgroundImage", "::after"), /banana/);
  assert.equal(await styleOf(crate, "content", "::after"), '"2"');
  const shapes = ["[data-egg] path", "[data-terrain=well] path"];
  const seen = await Promise.all(shapes.map((it) => styleOf(page.locator(it), "visibility")));
  assert.deepEqual(seen, ["hidden", "visible"]);
});

test("a host's colours reach the panels, the dialogs and the buttons", async (t) => {
  const page = await openGame(t, { menu: true, theme: "dark", style: "--tilefall-accent: #2c5" });
  await page.locator("[data-do=map]").click();
  const boxes = [".score-panel", ".dialog", "[data-do=close]", ".chapter", ".frame"];
  const colors = () => Promise.all(boxes.map((it) => styleOf(page.locator(it), "backgroundColor")));
  for (const color of await colors()) {
    const [red, green, blue] = color.match(/\d+/g).map(Number);
    assert.ok(green > red && green > blue, color);
  }
  await gameAt(page).evaluate(({ style }) => {
    style.cssText = "--tilefall-panel: rgb(255, 240, 220); --tilefall-button: rgb(90, 0, 0)";
  });
  await page.locator(".root[data-colors~=dark-button]").waitFor();
  const [panel, button] = ["rgb(255, 240, 220)", "rgb(90, 0, 0)"];
  assert.deepEqual((await colors()).slice(0, 3), [panel, panel, button]);
  assert.equal(await styleOf(page.locator("[data-do=close]"), "color"), "rgb(255, 255, 255)");
});

/** A tenth of a second of silence. */
function wav() {
  const bytes = Buffer.alloc(44 + 800, 128);
  const numbers = (...all) => Buffer.from(new Uint32Array(all).buffer);
  const head = [
    "RIFF",
    numbers(836),
    "WAVEfmt ",
    numbers(16, 0x10001, 8000, 8000, 0x80001),
    "data",
    numbers(800),
  ];
  Buffer.concat(head.map((part) => Buffer.from(part))).copy(bytes);
  return bytes;
}

function noteSounds() {
  window.heard = [];
  for (const [kind, method] of [
    [AudioBufferSourceNode, "start"],
    [Audio, "play"],
    [Audio, "pause"],
  ]) {
    const real = kind.prototype[method];
    kind.prototype[method] = function (...args) {
      heard.push(method);
      return real.apply(this, args);
    };
  }
  addEventListener("tilefall-error", ({ detail }) => heard.push(detail.message));
}

test("a host's sounds and music are played, and a bad one is named", async (t) => {
  const files = { "/sounds/clink.mp3": wav(), "/sounds/tune.mp3": wav(), "/notes.txt": "notes" };
  const body = `${tag()}<script type="module">${snippet("sounds.js")}</script>`;
  const page = await openHost(t, body, { files, init: noteSounds });
  await gameAt(page).evaluate((game) => game.setSounds({ swap: "/sounds/clink.mp3" }));
  await playMove(page);
  await page.waitForFunction(() => heard.includes("start") && heard.includes("play"));
  const last = (act) =>
    gameAt(page)
      .evaluate(act)
      .then(() => page.evaluate(() => heard.at(-1)));
  assert.equal(await last((game) => game.pause()), "pause");
  assert.equal(await last((game) => game.resume()), "play");
  assert.match(
    await last((game) => game.setSounds({ win: "/notes.txt" })),
    /^win: \/notes.txt could/,
  );
  await assert.rejects(
    last((game) => game.setSounds({ wim: "/" })),
    /unknown cue “wim”/,
  );
});
