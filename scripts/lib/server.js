// A static file server on loopback, for `npm start`, the tests and the benchmark.

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".level": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @typedef {{ status: number, headers: Record<string, string>, body: Buffer | string }} Reply */

/** @param {string} name @param {Buffer | string} body @returns {Reply} */
export function fileReply(name, body) {
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  return { status: 200, headers: { "content-type": type, "cache-control": "no-cache" }, body };
}

/** @param {number} status @returns {Reply} */
export const statusReply = (status) => ({ status, headers: {}, body: "" });

/**
 * Answers with the file at `path` under `folder`, as a static host would.
 * @param {string} folder @param {string} path Still percent-encoded. @returns {Promise<Reply>}
 */
export async function folderReply(folder, path) {
  try {
    const file = join(folder, decodeURIComponent(path), path.endsWith("/") ? "index.html" : "");
    if (!file.startsWith(join(folder, sep))) return statusReply(404);
    if (!(await stat(file)).isDirectory()) return fileReply(file, await readFile(file));
    return { ...statusReply(301), headers: { location: `./${path.split("/").at(-1)}/` } };
  } catch {
    return statusReply(404);
  }
}

/**
 * @param {(path: string) => Promise<Reply>} answer
 * @param {number} [port] 0 takes any free one.
 */
export async function listen(answer, port = 0) {
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer((request.url ?? "/").split("?")[0]);
    response.writeHead(status, { "content-length": Buffer.byteLength(body), ...headers }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}`,
    unref: () => server.unref(),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
