// The languages, chapters and worlds that the module lacks. Each is carried in the script, or
// fetched from a file beside it.

import { download } from "../download.js";

/** @type {Record<string, string | undefined>} */
// @ts-expect-error The build fills this in.
const carried = CARRIED;

/** @type {{ name: string, address: () => URL, integrity: string }[]} */
// @ts-expect-error The build fills this in, in the form by which a bundler finds the files.
export const files = FETCHED;

const arrived = new Map(Object.entries(carried));
/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** @param {string} name */
async function bring(name) {
  const { address, integrity } = /** @type {(typeof files)[number]} */ (
    files.find((it) => it.name === name)
  );
  try {
    arrived.set(name, new TextDecoder().decode(await download(address(), integrity)));
  } catch (error) {
    console.info(`Tilefall could not load ${name}.`, error);
  }
  underWay.delete(name);
}

/** Hands a file over to the module, which keeps it from then on. @param {string} name */
export function contentAtHand(name) {
  const text = arrived.get(name);
  if (text !== undefined) arrived.set(name, undefined);
  return text;
}

/**
 * Calls `done` once the file has arrived or failed to. After a failure, a new call tries again.
 * @param {string} name @param {() => void} [done]
 */
export function fetchContent(name, done) {
  if (!arrived.has(name) && !underWay.has(name)) underWay.set(name, bring(name));
  Promise.resolve(underWay.get(name)).then(done);
}
