// The languages, chapters and worlds that the module lacks. Each is carried in the script, or
// fetched from a file beside it.

/** @type {Record<string, string | undefined>} */
// @ts-expect-error The build fills this in.
const carried = CARRIED;

/** @type {{ name: string, address: () => URL, integrity: string }[]} */
// @ts-expect-error The build fills this in, in the form by which a bundler finds the files.
export const files = FETCHED;

/** How long a file may take, in milliseconds. */
const PATIENCE = 15_000;

const arrived = new Map(Object.entries(carried));
/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** @param {string} name */
async function download(name) {
  const { address, integrity } = /** @type {(typeof files)[number]} */ (
    files.find((it) => it.name === name)
  );
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    // The hash also turns away an error page, whatever status it comes with.
    const response = await fetch(address(), {
      integrity,
      signal: stop.signal,
    });
    arrived.set(name, await response.text());
  } catch (error) {
    console.info(`Tilefall could not load ${name}.`, error);
  }
  clearTimeout(timer);
  underWay.delete(name);
}

/** @param {string} name */
export const contentAtHand = (name) => arrived.get(name);

/**
 * Calls `done` once the file has arrived or failed to. After a failure, a new call tries again.
 * @param {string} name @param {() => void} [done]
 */
export function fetchContent(name, done) {
  if (!arrived.has(name) && !underWay.has(name)) underWay.set(name, download(name));
  Promise.resolve(underWay.get(name)).then(done);
}
