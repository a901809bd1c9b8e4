// Tells the style sheet which pictures a host has set, and puts the game's own back for one that
// does not load.

const NAMES =
  `1 2 3 4 5 6 rocket flyer bomb rainbow jewel-bomb star acorn egg boulder chest well pearl
  geode golem timer relic crate moss lock ice gold`.split(/\s+/);

/**
 * Returns a function that tries each picture that the host has named since it was last called.
 * @param {HTMLElement} root @param {(message: string) => void} report
 */
export function followPictures(root, report) {
  const probe = Object.assign(document.createElement("span"), { hidden: true });
  root.after(probe);
  const named = /** @type {Map<string, string | undefined>} */ (new Map());

  const shown = /** @type {Set<string>} */ (new Set());

  /** @type {(name: string, isShown: boolean) => void} */
  function list(name, isShown) {
    if (isShown) shown.add(name);
    else shown.delete(name);
    root.dataset.pictures = [...shown].join(" ");
  }

  /** @param {string} name */
  function check(name) {
    const property = `--tilefall-image-${name}`;
    if (!named.get(property) && !getComputedStyle(probe).getPropertyValue(property)) return;
    // The browser says what a relative address is relative to.
    probe.style.backgroundImage = `var(${property})`;
    const quoted = getComputedStyle(probe).backgroundImage.match(/^url\("(.*)"\)$/)?.[1];
    const url = quoted?.replace(/\\(["\\])/g, "$1");
    if (url === named.get(property)) return;
    named.set(property, url);
    root.style.removeProperty(property);
    list(name, url !== undefined);
    if (url === undefined) return;
    const picture = new Image();
    picture.onerror = () => {
      if (url !== named.get(property) || !root.isConnected) return;
      root.style.setProperty(property, "initial");
      list(name, false);
      report(`${property}: ${url} could not be loaded`);
    };
    picture.src = url;
  }
  return () => NAMES.forEach(check);
}
