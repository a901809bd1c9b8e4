// Fetching a host's files.

/** How long a file may take, in milliseconds. The game gives up on a level or a pack sooner. */
const PATIENCE = 30_000;

/**
 * Fetches a file, but no further than one byte past `limit`.
 * @param {string} url @param {number} limit @param {AbortController} stop
 */
export async function fetchUpTo(url, limit, stop) {
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    const chunks = [];
    for (let length = 0; reader && length <= limit; ) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      length += value.length;
    }
    reader?.cancel();
    return await new Blob(chunks).slice(0, limit + 1).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
