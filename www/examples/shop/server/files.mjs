import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { Refusal } from "./refusal.mjs";

const TEXT = "text/plain; charset=utf-8";

/**
 * Only these are served, which leaves out the server's own code and a database.
 * @type {Record<string, string | undefined>}
 */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": TEXT,
  ".pack": TEXT,
  ".level": TEXT,
  ".words": TEXT,
};

// No part starts with a dot, so no path leads out of the folder.
const PLAIN_PATH = /^(\w[\w.-]*\/)*\w[\w.-]*$/;

/**
 * @param {import("node:http").ServerResponse} response
 * @param {string} folder
 * @param {string} path
 */
export async function sendFile(response, folder, path) {
  const name = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  const type = TYPES[extname(name)];
  if (!type || !PLAIN_PATH.test(name)) throw new Refusal("not-found");
  const body = await readFile(join(folder, name)).catch(() => null);
  if (!body) throw new Refusal("not-found");
  response.writeHead(200, { "Content-Type": type }).end(body);
}
