// The page's one music: which tune plays, how loudly, and when its notes are scheduled.

import { playNote, room } from "./instruments.js";
import { readTune } from "./tune.js";

/** Notes are scheduled so far ahead that a task of up to a second leaves no gap. */
const AHEAD_SECONDS = 1.5;
const TICK_MS = 500;
/** The time constant of a fade, and a time by which one has become inaudible. */
const GLIDE_SECONDS = 0.3;
const FADED_MS = 2500;
const TENSE_SPEED = 1.12;
/** A tune that has been read takes some 50 kB, so only the latest are kept. */
const KEPT_TUNES = 2;

/** Those tunes, the latest last, each with the step that it has reached. */
const tunes = /** @type {Map<string, import("./tune.js").Tune & { step: number }>} */ (new Map());

/** @param {string} text */
function tuneOf(text) {
  const tune = tunes.get(text) ?? { ...readTune(text), step: 0 };
  tunes.delete(text);
  tunes.set(text, tune);
  if (tunes.size > KEPT_TUNES) tunes.delete([...tunes.keys()][0]);
  return tune;
}

/**
 * Plays a tune from the start of the bar that it had reached. The function that this gives must
 * be called at least once a second, to schedule the next notes.
 * @param {AudioNode} output
 * @param {ReturnType<typeof tuneOf>} tune
 */
function perform(output, tune) {
  const input = room(output);
  let time = 0;
  tune.step -= tune.step % tune.bar;
  return (/** @type {boolean} */ tense) => {
    // This clock stands still while the context is suspended, so nothing piles up then.
    const now = output.context.currentTime;
    const seconds = 60 / tune.tempo / (tense ? TENSE_SPEED : 1);
    // After a stall the tune goes on late, rather than catch up in a burst.
    time = Math.max(time, now + 0.05);
    for (; time < now + AHEAD_SECONDS; time += seconds) {
      for (const note of tune.steps[tune.step]) {
        if (note.part !== "tense") playNote(input, note, time, note.length * seconds);
        // Each note of the tense part is struck twice, to run faster than anything else.
        else if (tense) for (const at of [0, seconds / 2]) playNote(input, note, time + at, 0);
      }
      tune.step = (tune.step + 1) % tune.steps.length;
    }
  };
}

/**
 * @param {BaseAudioContext} context
 * @param {ReturnType<typeof tuneOf>} tune
 */
function start(context, tune) {
  const fader = new GainNode(context, { gain: 0 });
  fader.connect(context.destination);
  const schedule = perform(fader, tune);
  let volume = 0;
  let tense = false;
  const timer = setInterval(() => schedule(tense), TICK_MS);

  /** @param {number} to */
  function glide(to) {
    if (to !== volume) fader.gain.setTargetAtTime(to, context.currentTime, GLIDE_SECONDS);
    volume = to;
  }

  return {
    context,
    tune,
    /** @type {(volume: number, tense: boolean) => void} */
    set(newVolume, newTense) {
      glide(newVolume);
      tense = newTense;
      schedule(tense);
    },
    stop() {
      glide(0);
      clearInterval(timer);
      setTimeout(() => fader.disconnect(), FADED_MS);
    },
  };
}

/** @type {ReturnType<typeof start> | undefined} */
let playing;

/**
 * Makes this the page's music. The same arguments again change nothing, and neither does a bad
 * tune, which throws.
 * @param {BaseAudioContext} context
 * @param {string | undefined} text The tune, or `undefined` for silence.
 * @param {number} volume From 0, which is silence, to 1.
 * @param {boolean} tense
 */
export function playMusic(context, text, volume, tense) {
  const tune = text !== undefined && volume > 0 ? tuneOf(text) : undefined;
  if (playing?.tune !== tune || playing?.context !== context) {
    playing?.stop();
    playing = tune && start(context, tune);
  }
  playing?.set(Math.min(volume, 1), tense);
}

/**
 * The pitch, in hertz, of a note of a rising scale that fits a tune over all its chords.
 * @param {string} text
 * @param {number} step From 0.
 */
export function pitchOf(text, step) {
  return tuneOf(text).pentatonic[step % 5] * 2 ** Math.floor(step / 5);
}
