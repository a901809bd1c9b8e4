// When the game starts audio, and when it keeps quiet.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pitchOf } from "../../src/web/music/music.js";
import { LEFT, RIGHT, twoSwaps } from "./boards.js";
import { inGame } from "./devtools.js";
import { keys, press, swapBy, tap } from "./hands.js";
import { afterWinning, NOON, open, playOut, reload, setHidden, text } from "./page.js";

/** Runs in the page. Counts audio contexts, the notes started, and the calls to suspend. */
function listen() {
  window.heard = { contexts: 0, notes: 0, rests: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts++;
    }
    suspend() {
      window.heard.rests++;
      return super.suspend();
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.notes++;
    start.call(this, when);
  };
}

const openListening = (t, attributes = {}) =>
  open(t, attributes, { level: twoSwaps(), frozenAt: NOON, hasTouch: true, init: listen });

const heard = (page) => inGame(page, () => window.heard);

async function play(page, way, swap) {
  await swapBy[way](page, ...swap);
  assert.ok((await playOut(page)) > 0, "a turn is played");
  return heard(page);
}

test("no audio starts before a gesture, even if a script plays", async (t) => {
  const page = await openListening(t);
  assert.ok(await inGame(page, (game, swap) => game.swap(...swap).legal, LEFT));
  await playOut(page);
  assert.deepEqual(await heard(page), { contexts: 0, notes: 0, rests: 0 });
});

for (const way of Object.keys(swapBy)) {
  test(`the first move by ${way} sounds, and the next shares its audio context`, async (t) => {
    const page = await openListening(t);
    const first = await play(page, way, LEFT);
    const second = await play(page, way, RIGHT);
    assert.ok(0 < first.notes && first.notes < second.notes);
    assert.equal(second.contexts, 1);
  });
}

test("the audio is suspended while the player thinks", async (t) => {
  const page = await openListening(t);
  assert.equal((await play(page, "drag", LEFT)).rests, 0);
  await page.clock.runFor(10_000);
  assert.equal((await heard(page)).rests, 1);
});

test("a world's music waits for a gesture, and follows its own volume", async (t) => {
  function init() {
    window.fades = [];
    const { setTargetAtTime } = AudioParam.prototype;
    // Only the music's fader glides this slowly.
    AudioParam.prototype.setTargetAtTime = function (gain, from, glide) {
      if (glide === 0.3) fades.push(Math.round(gain * 100));
      return setTargetAtTime.call(this, gain, from, glide);
    };
  }
  const page = await open(t, { mode: "adventure", menu: true }, { init });
  const fades = () => inGame(page, () => window.fades);
  await page.clock.runFor(2000);
  assert.deepEqual(await fades(), []);
  await press(page, "menu", "settings");
  await page.waitForFunction(() => fades.length > 0);
  await page.locator("[data-set=effects]").selectOption("off");
  for (const volume of ["soft", "off", "loud"]) {
    await page.locator("[data-set=music]").selectOption(volume);
  }
  await setHidden(page, true);
  assert.deepEqual(await fades(), [60, 27, 0, 96, 0]);
});

test("a muted game starts no audio", async (t) => {
  const page = await openListening(t, { muted: true });
  assert.deepEqual(await play(page, "drag", LEFT), { contexts: 0, notes: 0, rests: 0 });
});

test("M stops the notes, and is remembered", async (t) => {
  const page = await openListening(t, { storage: "sound" });
  const { notes } = await play(page, "drag", LEFT);
  await keys(page, "m");
  assert.equal((await play(page, "drag", RIGHT)).notes, notes);
  await reload(page);
  await inGame(page, (game) => game.restart());
  assert.deepEqual(await play(page, "drag", LEFT), { contexts: 0, notes: 0, rests: 0 });
});

test("the audio is suspended when the element leaves the page", async (t) => {
  const page = await openListening(t);
  await play(page, "drag", LEFT);
  await inGame(page, (game) => game.remove());
  assert.equal(await page.evaluate(() => window.heard.rests), 1);
});

test("where drags may not start audio, as on iOS, no notes pile up for the first tap", async (t) => {
  const page = await openListening(t);
  await page.evaluate(() => {
    const get = () => (window.allowed ? "running" : "interrupted");
    Object.defineProperty(AudioContext.prototype, "state", { get });
  });
  assert.equal((await play(page, "swipe", LEFT)).notes, 0);
  assert.match(await text(page, ".tip"), /let the sound start/);
  await page.clock.runFor(1000);
  await page.evaluate(() => Object.assign(window, { allowed: true }));
  await tap(page, RIGHT[0]);
  assert.equal((await heard(page)).notes, 1, "only the tap's own note");
});

test("in a world, the game's melodies are in its theme's key", async (t) => {
  const init = afterWinning(39, { music: "off", "adventure.got.shuffle": 1 });
  const page = await open(t, { mode: "adventure", level: 21 }, { frozenAt: NOON, init });
  await press(page, "begin");
  await playOut(page);
  await inGame(page, (game) => {
    window.pitches = [];
    // A note's volume is set in the same way, and is below 1.
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, when) {
      if (value > 1) pitches.push(value);
      return setValueAtTime.call(this, value, when);
    };
    game.boost("shuffle");
  });
  await playOut(page);
  await page.waitForFunction(() => pitches.length >= 6);
  const theme = readFileSync(new URL("../../worlds/02-harbour/theme.txt", import.meta.url), "utf8");
  const expected = [3, 6, 4, 7, 5, 8].map((step) => Math.floor(pitchOf(theme, step) / 2));
  assert.deepEqual(await inGame(page, () => pitches.slice(0, 6)), expected);
});
