// The sounds that a tune is played with, each a few sine waves, and the room that they are in.

/**
 * A note rises for `attack` seconds and then dies away: by the time constant `decay` while it is
 * held, and by `release` after. `partials` are pairs of a multiple of its pitch and a gain.
 * @typedef {{ attack: number, decay: number, release: number, partials: number[][] }} Instrument
 */

/** @type {(attack: number, decay: number, release: number, ...partials: number[][]) => Instrument} */
const instrument = (attack, decay, release, ...partials) => ({ attack, decay, release, partials });

/** A partial just beside another beats against it, which is heard as vibrato or shimmer. */
export const INSTRUMENTS = new Map(
  Object.entries({
    flute: instrument(0.06, 3, 0.07, [1, 0.66], [1.007, 0.08], [2, 0.15], [3, 0.05]),
    reed: instrument(0.05, 4, 0.06, [1, 0.58], [2.005, 0.22], [3, 0.22], [5, 0.06]),
    organ: instrument(0.02, 3, 0.05, [1, 0.56], [1.01, 0.08], [2, 0.28], [4, 0.08]),
    pad: instrument(0.5, 5, 0.25, [0.998, 0.6], [1.002, 0.3], [2.003, 0.2]),
    harp: instrument(0.005, 0.55, 0.22, [1, 1], [2, 0.4], [3, 0.15]),
    lute: instrument(0.004, 0.45, 0.12, [1, 0.9], [2, 0.55], [3, 0.4], [5, 0.15]),
    marimba: instrument(0.004, 0.28, 0.16, [1, 1.3], [4, 0.28]),
    pan: instrument(0.012, 0.4, 0.16, [1, 1], [2.006, 0.5], [3, 0.16]),
    musicbox: instrument(0.003, 0.7, 0.35, [1, 1], [2, 0.12], [6.27, 0.1]),
    bell: instrument(0.004, 1, 0.45, [1, 0.8], [2.004, 0.25], [3.01, 0.1], [4.2, 0.07]),
    bass: instrument(0.012, 1, 0.08, [1, 0.9], [2, 0.5], [3, 0.25]),
    block: instrument(0.002, 0.035, 0.035, [6, 0.7], [9.4, 0.35]),
    drum: instrument(0.003, 0.08, 0.08, [1, 1.1], [1.59, 0.5], [2.3, 0.3]),
  }),
);

/** After this many time constants a sound is 52 dB down, and can be cut with no click. */
const FADED = 6;
/** The seconds between the repeats of each echo. They are primes, so that few repeats coincide. */
const ECHOES = [0.067, 0.083, 0.101, 0.113, 0.139, 0.157];

/**
 * @param {AudioNode} output
 * @param {import("./tune.js").Note} note
 * @param {number} start
 * @param {number} seconds
 */
export function playNote(output, { instrument, pitch, gain }, start, seconds) {
  const { context } = output;
  const top = start + instrument.attack;
  const end = Math.max(top, start + seconds);
  for (const [multiple, share] of instrument.partials) {
    const frequency = pitch * multiple;
    if (frequency >= context.sampleRate / 2) continue;
    // High partials die first, as those of a real string or bar do.
    const decay = instrument.decay / Math.sqrt(multiple);
    const release = Math.min(decay, instrument.release);
    const wave = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * share, top)
      .setTargetAtTime(0, top, decay)
      .setTargetAtTime(0, end, release);
    wave.connect(envelope).connect(output);
    wave.onended = () => envelope.disconnect();
    wave.start(start);
    wave.stop(Math.min(top + FADED * decay, end + FADED * release));
  }
}

/**
 * Gives a node whose input reaches `output` both directly and as a soft stereo reverberation.
 * @param {AudioNode} output
 */
export function room(output) {
  const { context } = output;
  const input = new GainNode(context);
  const muffled = new BiquadFilterNode(context, { frequency: 1800, Q: -3 });
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  // A convolver would be smoother, but making one holds up the page for tens of milliseconds.
  ECHOES.forEach((delayTime, index) => {
    const echo = new DelayNode(context, { delayTime });
    const loss = new GainNode(context, { gain: 0.015 ** delayTime });
    muffled.connect(echo).connect(loss).connect(echo);
    loss.connect(sides, 0, index % 2);
  });
  input.connect(muffled);
  input.connect(output);
  sides.connect(new GainNode(context, { gain: 0.2 })).connect(output);
  return input;
}
