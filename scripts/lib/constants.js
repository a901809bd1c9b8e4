// A wasm module's constants, of which most bytes are text: the style sheet, levels and translations.

import binaryen from "binaryen";

/** @typedef {[address: number, text: string][]} Texts */

/**
 * @typedef {object} DataSegments Methods that Binaryen's own types leave out.
 * @property {() => number} getNumDataSegments
 * @property {(segment: number) => { offset: number, data: ArrayBuffer }} getDataSegmentInfo
 */

/** A long stretch of UTF-8 with no control codes but line and form feeds, in bytes read as Latin-1. */
const TEXT = /(?:[\n\f -~]|[\xc2-\xdf][\x80-\xbf]|[\xe1-\xec\xef][\x80-\xbf]{2}){1000,}/g;

/**
 * Each block of constants: its address in memory, and a view of its place in `bytes`.
 * @param {Buffer} bytes A module.
 */
export function constantsOf(bytes) {
  const module = /** @type {InstanceType<typeof binaryen.Module> & DataSegments} */ (
    binaryen.readBinary(bytes)
  );
  const blocks = Array.from({ length: module.getNumDataSegments() }, (_, index) => {
    const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    const start = bytes.lastIndexOf(Buffer.from(data));
    return { address: offset, data: bytes.subarray(start, start + data.byteLength) };
  });
  module.dispose();
  return blocks;
}

/**
 * Blanks a module's long texts, and returns them. It runs only once they are back in its memory.
 * @param {Buffer} bytes @returns {Texts}
 */
export function takeTexts(bytes) {
  return constantsOf(bytes).flatMap(({ address, data }) =>
    [...data.toString("latin1").matchAll(TEXT)].map(({ index, 0: { length } }) => {
      const text = data.toString("utf8", index, index + length);
      data.fill(0, index, index + length);
      return /** @type {Texts[number]} */ ([address + index, text]);
    }),
  );
}

/**
 * Glue that puts texts back before the module starts.
 * @param {string} texts An expression for what `takeTexts` returned.
 */
export const restoreTexts = (texts) => `
  for (const [address, text] of ${texts}) {
    new Uint8Array(wasm.memory.buffer).set(new TextEncoder().encode(text), address);
  }`;
