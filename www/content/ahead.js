// The full game fetches what it is likely to need, before the module asks for it.

import { fetchContent, files } from "./files.js";

export { contentAtHand, fetchContent } from "./files.js";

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
