const PICTURES = {
  1: "tetera",
  2: "taza",
  3: "hoja",
  4: "limon",
  5: "flor",
  rocket: "cucharilla",
  egg: "terron",
  gold: "miel",
};

/** Not in the style sheet: a picture needs a whole URL, and this folder may be under any path. */
export function setPictures() {
  for (const [name, file] of Object.entries(PICTURES)) {
    const url = new URL(`pictures/${file}.svg`, import.meta.url);
    document.documentElement.style.setProperty(`--tilefall-image-${name}`, `url("${url}")`);
  }
}
