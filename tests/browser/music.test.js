// The worlds' themes and their player, rendered offline from the source files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { pitchOf } from "../../src/web/music/music.js";
import { readTune } from "../../src/web/music/tune.js";
import { newPage, serveFor } from "../support/browser.js";
import { LONG } from "../support/long.js";

const THEMES = readdirSync(join(root, "worlds"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, readFileSync(join(root, "worlds", name, "theme.txt"), "utf8")]);
const [[, FIRST], [, SECOND]] = THEMES;
const SMALL = "key: A4 minor\nmetre: 4\ntempo: 120\nlevel: 100\nmelody: flute\ni 1 - 3 5";
const TENSE_SPEED = 1.12;

const secondsOf = ({ steps, tempo }) => (steps.length * 60) / tempo;
const decibels = (ratio) => 20 * Math.log10(ratio);

/**
 * Runs in the page. Renders a fresh player, whose timers follow the audio clock. Each of `calls`
 * is a time and the arguments of `playMusic`. No timer fires during `stall`, and at `pause` the
 * timers run for a minute while the clock stands still. The figures are for each half second.
 */
async function renderInPage({ calls, seconds, rate = 4000, stall = [0, 0], pause, listNotes }) {
  const { playMusic } = await import(`/music.js?${Math.random()}`);
  const context = new OfflineAudioContext(2, Math.ceil(seconds) * rate, rate);
  const timers = new Set();
  const addTimer = (repeats) => (run, ms) => {
    const timer = { run, ms, repeats, due: context.currentTime * 1000 + ms };
    timers.add(timer);
    return timer;
  };
  window.setInterval = addTimer(true);
  window.setTimeout = addTimer(false);
  window.clearInterval = (timer) => timers.delete(timer);
  const notes = [];
  window.start ??= OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    notes.push([when, this.frequency.value]);
    window.start.call(this, when);
  };

  function tick(now) {
    for (const [at, ...args] of calls) if (at === now) playMusic(context, ...args);
    if (now > stall[0] && now < stall[1]) return;
    for (const timer of [...timers].filter(({ due }) => due <= now * 1000 + 50)) {
      timer.due = now * 1000 + timer.ms;
      if (!timer.repeats) timers.delete(timer);
      for (let times = now === pause ? 120 : 1; times > 0; times--) timer.run();
    }
  }
  tick(0);
  for (let now = 0.5; now < seconds; now += 0.5) {
    context.suspend(now).then(() => {
      tick(now);
      context.resume();
    });
  }
  const buffer = await context.startRendering();

  // Loudness is taken through a high-pass filter at 200 Hz, as deep bass adds little to it.
  const keep = Math.exp((-2 * Math.PI * 200) / rate);
  const halves = Array.from({ length: buffer.duration * 2 }, () => ({
    peak: 0,
    step: 0,
    power: 0,
  }));
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let high = 0;
    for (let at = 1; at < samples.length; at++) {
      const half = halves[Math.floor((2 * at) / rate)];
      const step = samples[at] - samples[at - 1];
      high = keep * high + ((1 + keep) / 2) * step;
      half.peak = Math.max(half.peak, Math.abs(samples[at]));
      half.step = Math.max(half.step, Math.abs(step));
      half.power += (high * high) / rate;
    }
  }
  return { halves, notes: listNotes ? notes : [], timers: timers.size };
}

async function openStudio(t) {
  const folders = { "/": join(root, "src/web/music") };
  const site = await serveFor(t, { folders, files: { "/studio.html": "<!doctype html>" } });
  const page = await newPage(t);
  await page.goto(`${site.url}/studio.html`);
  return (options) => page.evaluate(renderInPage, options);
}

const most = (halves, figure) => Math.max(...halves.map((half) => half[figure]));
const loudness = (halves) =>
  decibels(Math.sqrt(halves.reduce((sum, { power }) => sum + power, 0) / halves.length));

/** Renders every theme once round and over its seam, and then tense for up to `tenseSeconds`. */
async function checkThemes(t, rate, tenseSeconds) {
  const render = await openStudio(t);
  const levels = [];
  for (const [world, text] of THEMES) {
    const length = secondsOf(readTune(text));
    const play = (tense, seconds) => render({ calls: [[0, text, 1, tense]], seconds, rate });
    const { halves: calm } = await play(false, length + 2);
    const { halves: tense } = await play(true, Math.min(tenseSeconds, length / TENSE_SPEED + 2));
    const peaks = [most(calm, "peak"), most(tense, "peak")];
    const elsewhere = [...calm];
    const seam = elsewhere.splice(Math.round(length * 2) - 1, 2);
    const level = loudness(calm);
    const dip = Math.min(...seam.map((half) => loudness([half]))) - level;
    const step = most(seam, "step") / most(elsewhere, "step");
    const figures = { length, peaks, level, tenseLevel: loudness(tense), dip, step };
    const rounded = (_, it) => (typeof it === "number" ? Number(it.toFixed(2)) : it);
    const report = `${world} ${JSON.stringify(figures, rounded)}`;
    t.diagnostic(report);
    assert.ok(Math.max(...peaks) < 0.4, `there is room for the effects: ${report}`);
    assert.ok(step <= 1, `the loop has no click: ${report}`);
    assert.ok(dip > -12, `the loop has no gap: ${report}`);
    levels.push(level);
  }
  assert.ok(Math.max(...levels) - Math.min(...levels) < 2, `loudness is alike: ${levels}`);
}

test("no theme clips, clicks at its loop, or is louder than the others", (t) =>
  checkThemes(t, 4000, 10));

test("nor does one at the full sample rate, tense from end to end", LONG, (t) =>
  checkThemes(t, 48_000, Infinity),
);

test("every theme lasts a minute, even when tense", () => {
  for (const [world, text] of THEMES) {
    assert.ok(secondsOf(readTune(text)) / TENSE_SPEED >= 60, world);
  }
});

test("a melody is on a note of its chord at every strong beat", () => {
  const chords = ["i", "ii", "iii", "iv", "v", "vi", "vii"];
  for (const [world, text] of THEMES) {
    const groups = /^metre: (.*)/m.exec(text)[1].split("+");
    const strong = groups.flatMap((group) => [true, ...Array(group - 1).fill(false)]);
    let sounding;
    for (const bar of text.match(/^[iv]+ .*/gim).flatMap((line) => line.split("|"))) {
      const [chord, ...words] = bar.trim().split(/ +/);
      words.forEach((word, step) => {
        if (word !== "-") sounding = word;
        if (!strong[step] || sounding === ".") return;
        const above = (Number(sounding[0]) + 6 - chords.indexOf(chord.toLowerCase())) % 7;
        assert.ok([0, 2, 4].includes(above), `${world}: step ${step + 1} of “${bar}”`);
      });
    }
  }
});

test("cascades climb two octaves of a pentatonic scale in the theme's key", () => {
  const climb = (text) => Array.from({ length: 11 }, (_, step) => Math.round(pitchOf(text, step)));
  assert.deepEqual(climb(SMALL), [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093]);
  assert.deepEqual(climb(SMALL.replace("minor", "major")).slice(0, 5), [554, 659, 740, 880, 988]);
  for (const [world, text] of THEMES) {
    const pitches = climb(text);
    assert.ok(pitches[0] >= 440 && pitches[0] <= 700, world);
    assert.ok(
      pitches.slice(1).every((pitch, before) => pitch > pitches[before]),
      world,
    );
  }
});

test("a bad tune gives an error that says what is wrong", () => {
  for (const [good, bad, message] of [
    [SMALL, "", /expected a line like “key: G4 major”/],
    ["A4", "H4", /not “key: H4 minor”/],
    ["minor", "sad", /unknown mode “sad”/],
    ["metre: 4", "metre: 4/4", /like “metre: 4\+4”/],
    ["120", "0", /like “tempo: 200”/],
    ["melody", "solo", /unknown part “solo”/],
    ["flute", "kazoo", /unknown instrument “kazoo”/],
    ["melody: flute", "bass: bass 1 5", /“bass: bass 1 5” has 2 steps, not 4/],
    ["i 1", "1", /“1 - 3 5” does not start with a chord/],
    ["3 5", "3", /“i 1 - 3” has 3 steps, not 4/],
    ["3 5", "3 8", /“8” is not a note, in “i 1 - 3 8”/],
    ["flute", "off", /it has no notes/],
  ]) {
    assert.throws(() => readTune(SMALL.replace(good, bad)), message);
  }
});

test("the player", async (t) => {
  const render = await openStudio(t);
  const begin = [0, FIRST, 1, false];
  const after = (calls, options) =>
    render({ calls: [begin, ...calls], seconds: 8, listNotes: true, ...options });
  const plain = await after([]);
  const between = ({ notes }, from, to) => notes.filter(([at]) => at >= from && at < to);
  const pitches = (notes) => notes.map(([, pitch]) => pitch);
  /** How many decibels above `plain` the half seconds from `from` to `to` are. */
  const gain = ({ halves }, from, to) =>
    loudness(halves.slice(from * 2, to * 2)) - loudness(plain.halves.slice(from * 2, to * 2));

  await t.test("changes nothing for the same arguments, or while suspended", async () => {
    const again = await after([[2, FIRST, 1, false]], { pause: 4 });
    assert.deepEqual([again.notes, again.timers], [plain.notes, 1]);
  });

  await t.test("glides to a new volume", async () => {
    const quieter = await after([[2, FIRST, 0.1, false]]);
    assert.deepEqual(quieter.notes, plain.notes);
    assert.ok(gain(quieter, 2, 2.5) > -10 && Math.abs(gain(quieter, 5, 8) + 20) < 0.1);
  });

  await t.test("turns tense without starting again", async () => {
    const tense = await after([[2, FIRST, 1, true]]);
    assert.deepEqual(between(tense, 0, 3), between(plain, 0, 3));
    assert.ok(between(tense, 4, 8).length > 1.5 * between(plain, 4, 8).length);
  });

  await t.test("fades from one tune to another", async () => {
    const changed = await after([[2, SECOND, 1, false]]);
    assert.ok(gain(changed, 2, 2.5) > -9, "there is no gap");
    assert.notDeepEqual(between(changed, 4, 8), between(plain, 4, 8));
    assert.equal(changed.timers, 1);
  });

  await t.test("fades to silence, and then keeps no timer and makes no sound", async () => {
    for (const silence of [
      [undefined, 1],
      [FIRST, 0],
    ]) {
      const stopped = await after([[2, ...silence, false]]);
      assert.ok(gain(stopped, 2, 2.5) > -12, "it is not cut off");
      assert.deepEqual([most(stopped.halves.slice(10), "peak"), stopped.timers], [0, 0]);
    }
  });

  await t.test("goes on after silence from the bar that it had reached", async () => {
    const back = await after([
      [2, FIRST, 0, false],
      [5, FIRST, 1, false],
    ]);
    const { bar, tempo } = readTune(FIRST);
    const seconds = (bar * 60) / tempo;
    const secondBar = between(plain, seconds, 2 * seconds);
    assert.deepEqual(pitches(between(back, 5, 5 + seconds)), pitches(secondBar));
  });

  await t.test("rides out a long task, and does not rush after a longer one", async () => {
    assert.deepEqual((await after([], { stall: [2, 3] })).notes, plain.notes);
    const late = await after([], { stall: [1, 6] });
    assert.deepEqual(between(late, 2.5, 6), []);
    assert.deepEqual(pitches(late.notes), pitches(plain.notes).slice(0, late.notes.length));
    assert.ok(late.notes.length < between(plain, 0, 6.5).length);
  });
});
