// npm start: builds the site and serves it on loopback.

import { join } from "node:path";
import { build } from "./lib/build.js";
import { folderReply, listen } from "./lib/server.js";
import { Failure, main, root } from "./lib/shell.js";

await main(async () => {
  const port = process.env.PORT?.trim() || "8080";
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`PORT must be a whole number from 0 to 65535, not "${port}"`);
  }
  await build();
  const answer = (/** @type {string} */ path) => folderReply(join(root, "dist"), path);
  const { url } = await listen(answer, Number(port)).catch((error) => {
    throw new Failure(`Cannot serve on port ${port} (${error.code}). Set PORT to another.`);
  });
  console.log(`\nTilefall is at ${url}/\nThe level editor is at ${url}/editor/`);
});
