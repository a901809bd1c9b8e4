// Reads the text of a tune into notes. docs/music.md describes the format.

import { INSTRUMENTS } from "./instruments.js";

/**
 * @typedef {object} Note
 * @property {import("./instruments.js").Instrument} instrument
 * @property {number} pitch In hertz.
 * @property {number} gain
 * @property {number} length In steps.
 * @property {string} part
 */

/**
 * @typedef {object} Tune
 * @property {Note[][]} steps The notes that start on each step.
 * @property {number} bar The steps in a bar.
 * @property {number} tempo The steps in a minute.
 * @property {number[]} pentatonic Five rising pitches that fit every chord, in hertz.
 */

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MODES = ["major", "dorian", "phrygian", "lydian", "mixolydian", "minor"];
const CHORDS = ["i", "ii", "iii", "iv", "v", "vi", "vii"];

/** Each part's gain, and the lowest MIDI note that a chord's root may take in it. */
const PARTS = new Map(
  Object.entries({
    melody: [0.1, 0],
    figure: [0.04, 50],
    chords: [0.022, 55],
    bass: [0.055, 40],
    beat: [0.035, 45],
    tense: [0.042, 57],
  }),
);

/** @type {(key: number) => number} */
const hertz = (key) => 440 * 2 ** ((key - 69) / 12);

/** Moves a MIDI note into the octave from `lowest`. @type {(key: number, lowest: number) => number} */
const fold = (key, lowest) => lowest + ((key - lowest + 120) % 12);

/** @type {(problem: string) => never} */
const fail = (problem) => {
  throw new Error(`bad tune: ${problem}`);
};

/**
 * Gives the MIDI note of each degree of a key, the tonic being degree 0.
 * @param {string[]} key Its letter, accidental, octave and mode.
 */
function scaleOf([letter, accidental, octave, name]) {
  const mode = MODES.indexOf(name);
  if (mode < 0) fail(`unknown mode “${name}”`);
  const natural = MAJOR["CDEFGAB".indexOf(letter)] + 12 * (+octave + 1);
  const tonic = natural + (accidental === "#" ? 1 : accidental ? -1 : 0);
  return (/** @type {number} */ degree) =>
    tonic - MAJOR[mode] + MAJOR[(degree + mode) % 7] + 12 * Math.floor((degree + mode) / 7);
}

/**
 * Throws an error that says what is wrong with a bad text.
 * @param {string} text
 * @returns {Tune}
 */
export function readTune(text) {
  const lines = text.split("\n").map((line) => line.trim());
  const [keyLine, metreLine, tempoLine, levelLine, ...score] = lines.filter((it) =>
    /^[^#]/.test(it),
  );
  /** @type {(line: string, form: RegExp, example: string) => string[]} */
  const heading = (line, form, example) =>
    form.exec(line)?.slice(1) ?? fail(`expected a line like “${example}”, not “${line ?? ""}”`);
  const scale = scaleOf(heading(keyLine, /^key: ([A-G])([#b]?)(\d) (\w+)$/, "key: G4 major"));
  const [metre] = heading(metreLine, /^metre: ([1-9](?:\+[1-9])*)$/, "metre: 4+4");
  const [tempo] = heading(tempoLine, /^tempo: ([1-9]\d\d?)$/, "tempo: 200");
  const [level] = heading(levelLine, /^level: (\d+)$/, "level: 100");
  const accents = metre.split("+").flatMap((group) => [1, ...Array(+group - 1).fill(0.8)]);

  const steps = /** @type {Note[][]} */ ([]);
  const players = /** @type {Map<string, [Note["instrument"], string[]]>} */ (new Map());
  /** The notes that a `-` would lengthen, in each part. */
  const held = /** @type {Record<string, Note[]>} */ ({});

  /** @type {(words: string[], source: string) => string[]} */
  function checked(words, source) {
    const bad = words.find((word) => !/^([-.]|[1-7][',]?|[1-7]+)$/.test(word));
    if (bad) fail(`“${bad}” is not a note, in “${source}”`);
    if (words.length !== accents.length)
      fail(`“${source}” has ${words.length} steps, not ${accents.length}`);
    return words;
  }

  /** @param {string} line */
  function setPart(line) {
    const [part, name, ...pattern] = line.split(/:? +/);
    if (!PARTS.has(part)) fail(`unknown part “${part}”`);
    held[part] = [];
    if (name === "off") return players.delete(part);
    const instrument = INSTRUMENTS.get(name) ?? fail(`unknown instrument “${name}”`);
    players.set(part, [instrument, part === "melody" ? [] : checked(pattern, line)]);
  }

  /** The MIDI notes of a word. @type {(word: string, root: number, lowest: number) => number[]} */
  function keysOf(word, root, lowest) {
    const octave = word[1] === "'" ? 12 : word[1] === "," ? -12 : 0;
    const keys = (word.match(/\d/g) ?? []).map((digit) => scale(root + +digit - 1) + octave);
    if (!lowest) return keys;
    // A stack stays inside one octave, so that its voices move little from chord to chord.
    const shift = fold(scale(root), lowest) - scale(root);
    return keys.map((key) => (keys.length > 1 ? fold(key, lowest) : key + shift));
  }

  /** @param {string} bar */
  function addBar(bar) {
    const [chord, ...melody] = bar.split(/ +/);
    const root = CHORDS.indexOf(chord.toLowerCase());
    if (root < 0) fail(`“${bar}” does not start with a chord`);
    checked(melody, bar);
    accents.forEach((accent, step) => {
      const notes = /** @type {Note[]} */ ([]);
      for (const [part, [instrument, pattern]] of players) {
        const [loudness, lowest] = /** @type {number[]} */ (PARTS.get(part));
        const word = (lowest ? pattern : melody)[step];
        const gain = (loudness * accent * +level) / 100;
        if (word !== "-") {
          const keys = keysOf(word, lowest ? root : 0, lowest);
          held[part] = keys.map((key) => ({
            instrument,
            pitch: hertz(key),
            gain,
            length: 0,
            part,
          }));
          notes.push(...held[part]);
        }
        for (const note of held[part]) note.length++;
      }
      steps.push(notes);
    });
  }

  for (const line of score) {
    if (line.includes(":")) setPart(line);
    else line.split(/ *\| */).forEach(addBar);
  }
  if (!steps.some((notes) => notes.length)) fail("it has no notes");

  const degrees = scale(2) - scale(0) === 4 ? [0, 1, 2, 4, 5] : [0, 2, 3, 4, 6];
  const pentatonic = degrees.map((degree) => hertz(fold(scale(degree), 72))).sort((a, b) => a - b);
  return { steps, bar: accents.length, tempo: +tempo, pentatonic };
}
