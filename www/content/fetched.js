// The module's languages, chapters and worlds, as files beside the full game's script.

/** @type {{ name: string, file: string, integrity: string }[]} */
// @ts-expect-error The build fills this in.
const files = CONTENT;

/** How long a file may take, in milliseconds. */
const PATIENCE = 15_000;

/** @type {Map<string, string>} */
const arrived = new Map();
/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** @param {string} name */
async function download(name) {
  const { file, integrity } = /** @type {(typeof files)[number]} */ (
    files.find((it) => it.name === name)
  );
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    // The hash also turns away an error page, whatever status it comes with.
    const response = await fetch(new URL(file, import.meta.url), {
      integrity,
      signal: stop.signal,
    });
    arrived.set(name, await response.text());
  } catch (error) {
    console.info(`Tilefall could not load ${file}.`, error);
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

/** @param {(name: string) => boolean} wanted */
function fetchAhead(wanted) {
  for (const { name } of files) if (wanted(name)) fetchContent(name);
}

// The language that the game is likely to ask for travels beside the module.
const query = new URLSearchParams(location.search);
const tag = (query.get("lang") || navigator.language).toLowerCase();
fetchAhead((name) => `language-${tag}-`.startsWith(`${name.toLowerCase()}-`));

// So does the first world, unless the address asks for some other game.
const isPlain = !["opening", "seed", "level"].some((name) => query.has(name));
if ((query.get("mode") ?? (isPlain && "adventure")) === "adventure") fetchContent("world-1");

// So do the chapters if the address asks for one. Otherwise they wait for the first board.
const fetchChapters = () => fetchAhead((name) => name.startsWith("chapter-"));
if (query.has("level") || query.get("mode") === "campaign") fetchChapters();
else addEventListener("tilefall-ready", fetchChapters, { once: true });
