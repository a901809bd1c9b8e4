// Tells the style sheet how much room the game has. Older phones have no container queries.

/**
 * The words of `data-fit` that styles/ lays out by.
 * @param {number} width @param {number} height
 */
function shapeOf(width, height) {
  const wide = width >= 480;
  return [
    height > 760 && "tall",
    wide && height < 480 && "low",
    wide && height < 600 && width > 1.25 * height && "sideways",
    width >= 900 && height >= 600 && width > 1.25 * height && "broad",
  ].filter(Boolean);
}

/** @param {HTMLElement} root The game's outermost box, whose size does not depend on the rest. */
export function fit(root) {
  const { clientWidth: width, clientHeight: height } = root;
  root.style.setProperty("--game-width", `${width}px`);
  root.style.setProperty("--game-height", `${height}px`);
  root.dataset.fit = shapeOf(width, height).join(" ");
}
