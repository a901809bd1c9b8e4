// Fetching one of the game's own files.

/** How long a file may take, in milliseconds. */
const PATIENCE = 15_000;

/**
 * @param {URL} address
 * @param {string} [integrity] A hash, which also turns away an error page that comes as a success.
 */
export async function download(address, integrity) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(address, { integrity, signal: stop.signal });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return await response.arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
