// Reads the colours that a host has set, so that those it has left unset can be chosen to suit them.

/** Against a colour of this luminance, black and white stand out equally. */
const MIDDLE = 0.179;
/** A colour with less chroma than this has no hue to speak of. */
const GREY = 0.03;

/** @typedef {{ luminance: number, alpha: number, hue: number, chroma: number }} Color */

/**
 * The words of `data-colors` that styles/themes.css acts on. The other thresholds are where the
 * dark or the light theme stops reaching a contrast of 4.5 with the host's colour.
 * @param {(Color | undefined)[]} colors
 */
function describe([text, ground, accent, board, panel, button]) {
  const words = [];
  // Most text stands on a panel, so that decides before the background does.
  const background = panel ?? ground;
  if (panel) words.push("panelled", ...(ground ? ["backed"] : []));
  if (button) words.push(button.luminance > MIDDLE ? "light-button" : "dark-button");
  if (text) {
    words.push(text.luminance > MIDDLE ? "dark" : "light");
    if (text.luminance > 0.06 && text.luminance < 0.5) words.push("stark");
  } else if (background?.alpha === 1) {
    words.push(background.luminance > MIDDLE ? "light" : "dark");
    if (background.luminance > 0.075 && background.luminance < 0.72) words.push("stark");
  } else if (background) {
    words.push("backed");
  }
  if (accent && accent.alpha < 0.5) words.push("clear-accent");
  else if (accent) words.push(accent.luminance > MIDDLE ? "light-accent" : "dark-accent");
  if (board && board.luminance > MIDDLE) words.push("light-board");
  return words;
}

/**
 * What a probe shows. A gradient or a picture is no colour, and reads as transparent.
 * @param {HTMLElement} probe @returns {Color}
 */
function colorOf(probe) {
  const style = getComputedStyle(probe);
  let [written, full] = [style.backgroundColor, 255];
  if (!written.startsWith("rgb")) {
    // A browser that knows `oklch()` and its like converts them when it mixes.
    // compat color-mix(): so no older browser gets here.
    probe.style.color = `color-mix(in srgb,${written} 100%,red)`;
    [written, full] = [style.color, 1];
  }
  const [red, green, blue, alpha = 1] = (written.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  /** @param {number} channel */
  const linear = (channel) => Math.max((channel / full + 0.055) / 1.055, 0) ** 2.4;
  return {
    luminance: 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue),
    alpha,
    hue: (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI,
    chroma: (Math.max(red, green, blue) - Math.min(red, green, blue)) / full,
  };
}

/**
 * Keeps `data-colors` on `root` up to date. Returns a function that does so at once.
 * @param {HTMLElement} root
 */
export function followColors(root) {
  const readers = ["text", "background", "accent", "board", "panel", "button"].map((name) => {
    const property = `--tilefall-${name}`;
    const probe = document.createElement("span");
    // No event tells of a change in a custom property, but a transition on it does.
    probe.style.cssText = `position:absolute;forced-color-adjust:none;background-color:var(${property},#0001);transition:background-color 1ms`;
    probe.addEventListener("transitionend", update);
    root.after(probe);
    return () => (getComputedStyle(probe).getPropertyValue(property) ? colorOf(probe) : undefined);
  });

  function update() {
    const colors = readers.map((read) => read());
    const words = describe(colors);
    const [text, background, accent, , panel] = colors;
    const plain = [panel, background, accent, text].filter((color) => color?.alpha === 1);
    const tint = plain.find((color) => color && color.chroma > GREY) ?? plain[0];
    if (tint && !words.includes("stark")) {
      words.push("tinted");
      root.style.setProperty("--host-hue", `${Math.round(tint.hue)}`);
      root.style.setProperty("--host-saturation", tint.chroma > GREY ? "40%" : "0%");
    }
    root.dataset.colors = words.join(" ");
  }
  return update;
}
