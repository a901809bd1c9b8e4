// The module's languages and chapters, carried in the script. The package and embed.js use this,
// so that they need no other file.

/** @type {Record<string, string | undefined>} */
// @ts-expect-error The build fills this in.
const texts = CONTENT;

/** @param {string} name */
export const contentAtHand = (name) => texts[name];

/** There is nothing more to fetch. @param {string} _name @param {() => void} done */
export const fetchContent = (_name, done) => queueMicrotask(done);
