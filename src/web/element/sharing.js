// Handing a text to the player: as a file, on the clipboard or through the share sheet.

/** @param {() => void} copied Is called when a text has reached the clipboard. */
export function waysToShare(copied) {
  /** @param {string} name @param {string} text */
  function download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    link.download = name;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  /** @param {string} text */
  function copy(text) {
    // Where copying is refused, the text stays on the screen to be copied by hand.
    navigator.clipboard?.writeText(text).then(copied, () => {});
  }

  /** @param {string} text */
  function share(text) {
    if (!navigator.share) return copy(text);
    // A frame may be refused the sheet. A player who closes it wants no copy.
    navigator.share({ text }).catch(({ name }) => name === "AbortError" || copy(text));
  }

  return { download, copy, share };
}
