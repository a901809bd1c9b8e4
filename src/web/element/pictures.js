// Puts the jewel back where a host's picture for it does not load.

const PROPERTIES = [1, 2, 3, 4, 5, 6].map((kind) => `--tilefall-image-${kind}`);

/**
 * Returns a function that tries each picture that the host has named since it was last called.
 * @param {HTMLElement} root @param {(message: string) => void} report
 */
export function followPictures(root, report) {
  const probe = Object.assign(document.createElement("span"), { hidden: true });
  root.after(probe);
  const named = /** @type {Map<string, string | undefined>} */ (new Map());

  /** @param {string} property */
  function check(property) {
    // The browser says what a relative address is relative to.
    probe.style.backgroundImage = `var(${property})`;
    const quoted = getComputedStyle(probe).backgroundImage.match(/^url\("(.*)"\)$/)?.[1];
    const url = quoted?.replace(/\\(["\\])/g, "$1");
    if (url === named.get(property)) return;
    named.set(property, url);
    root.style.removeProperty(property);
    if (url === undefined) return;
    const picture = new Image();
    picture.onerror = () => {
      if (url !== named.get(property) || !root.isConnected) return;
      root.style.setProperty(property, "initial");
      report(`${property}: ${url} could not be loaded`);
    };
    picture.src = url;
  }
  return () => PROPERTIES.forEach(check);
}
