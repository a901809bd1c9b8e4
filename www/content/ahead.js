// The full game fetches what it is likely to need, before the module asks for it.

import { spokenAs } from "../language.js";
import { fetchContent, files } from "./files.js";

export { contentAtHand, fetchContent } from "./files.js";

/** @param {(name: string) => boolean} wanted */
function fetchAhead(wanted) {
  for (const { name } of files) if (wanted(name)) fetchContent(name);
}

const query = new URLSearchParams(location.search);

/** The language that the player has chosen in the settings. */
function chosenLanguage() {
  try {
    const profile = localStorage.getItem(`tilefall:${query.get("storage") || "default"}:profile`);
    return profile?.match(/^language (.*)$/m)?.[1];
  } catch {
    // A browser that refuses storage holds no choice.
    return undefined;
  }
}

// The language that the game will ask for travels beside the module. English is inside it.
const codes = ["en", ...files.flatMap(({ name }) => name.match(/^language-(.*)/)?.[1] ?? [])];
const tags = [chosenLanguage(), query.get("lang"), ...navigator.languages];
const code = tags.map((tag) => spokenAs(tag ?? "", codes)).find(Boolean);
fetchAhead((name) => name === `language-${code}`);

// So does the first world, unless the address asks for some other game.
const isPlain = !["opening", "seed", "level"].some((name) => query.has(name));
if ((query.get("mode") ?? (isPlain && "adventure")) === "adventure") fetchContent("world-1");

// So do the chapters if the address asks for one. Otherwise they wait for the first board.
const fetchChapters = () => fetchAhead((name) => name.startsWith("chapter-"));
if (query.has("level") || query.get("mode") === "campaign") fetchChapters();
else addEventListener("tilefall-ready", fetchChapters, { once: true });
