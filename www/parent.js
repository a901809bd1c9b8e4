// The full game in a frame: messages to and from the one origin that `?parent=` names.

const EVENTS = `ready request start move end abandon pack-end hint pause resume save error screen
  settings`.split(/\s+/);

/** The origin that a parameter names, or `undefined`. `*` is none. @param {string} named */
function originOf(named) {
  try {
    const { origin } = new URL(named);
    return origin === "null" ? undefined : origin;
  } catch {
    return undefined;
  }
}

/** @param {import("../pkg/tilefall.js").TileFallElement} game @param {string} named */
export function talkToParent(game, named) {
  const origin = originOf(named);
  if (!origin) return console.error(`parent must be an origin, like https://example.com: ${named}`);
  for (const name of EVENTS) {
    game.addEventListener(`tilefall-${name}`, (event) => {
      const { type, detail } = /** @type {CustomEvent} */ (event);
      parent.postMessage({ type, detail }, origin);
    });
  }
  addEventListener("message", async (event) => {
    if (event.origin !== origin || event.source !== parent) return;
    await customElements.whenDefined("tile-fall");
    const type = event.data?.type;
    if (type === "start") game.start({ seed: event.data.seed });
    if (type === "pause") game.pause();
    if (type === "resume") game.resume();
    if (type === "restart") game.restart();
  });
}
