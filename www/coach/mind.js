// Drives the coach's module, in the worker or on the page. `.coach/lib.rs` is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} text
 * @property {() => void} begin
 * @property {() => number} step
 * @property {() => number} progress
 */

/** @typedef {number | string} News How far the work is, from 0 to 100, or else its answer. */

/**
 * Begins on a question. Returns a function that works for some milliseconds.
 * @param {ArrayBuffer} module @param {string} question @returns {Promise<() => News>}
 */
export async function begin(module, question) {
  const { instance } = await WebAssembly.instantiate(module);
  const coach = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  /** @param {number} length */
  function text(length) {
    // This may grow the memory, which replaces its buffer.
    const address = coach.text(length);
    // compat memory: it is the module's own.
    return new Uint8Array(coach.memory.buffer, address, length);
  }
  const asked = new TextEncoder().encode(question);
  text(asked.length).set(asked);
  coach.begin();
  return () => {
    const length = coach.step();
    return length > 0 ? new TextDecoder().decode(text(length)) : coach.progress();
  };
}
