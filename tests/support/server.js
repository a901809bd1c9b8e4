import { join } from "node:path";
import { fileReply, folderReply, listen, statusReply } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";

export const dist = join(root, "dist");
export const pkg = join(root, "pkg");

/** The strictest Content-Security-Policy that the game promises to work under. */
export const STRICT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";

/** With what a browser from before 2023 needs as well. The hash is that of an empty text. */
export const OLD_STRICT_POLICY = `${STRICT_POLICY}; style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='`;

/**
 * Serves folders and made-up files on a free loopback port. A test may change any option later,
 * through the object that this returns; its `requests` lists the paths asked for.
 *
 * - `folders`: path prefix (ending in `/`) → folder. The longest prefix wins.
 * - `files`: path → text or bytes.
 * - `headers`: added to every reply.
 * - `rewrite(reply, path)`: returns the reply to send in its place.
 */
export async function serve(options = {}) {
  const site = { folders: { "/": dist, "/pkg/": pkg }, files: {}, requests: [], ...options };

  function find(path) {
    if (Object.hasOwn(site.files, path)) return fileReply(path, site.files[path]);
    if (path === "/favicon.ico") return statusReply(204);
    const prefixes = Object.keys(site.folders).sort((a, b) => b.length - a.length);
    const prefix = prefixes.find((candidate) => path.startsWith(candidate));
    if (!prefix) return statusReply(404);
    return folderReply(site.folders[prefix], path.slice(prefix.length - 1));
  }

  const server = await listen(async (path) => {
    site.requests.push(path);
    const reply = await find(path);
    Object.assign(reply.headers, site.headers);
    return site.rewrite?.(reply, path) ?? reply;
  });
  // A failed hook skips the ones after it, and a server left open must not hold up the run.
  server.unref();
  return Object.assign(site, server);
}
