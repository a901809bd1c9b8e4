// The shop's server: `npm run shop`. PORT (0 for any free one) and SHOP_DATABASE are optional.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { Contest } from "./server/contest.mjs";
import { sendFile } from "./server/files.mjs";
import { readJson, sendFailure, sendJson } from "./server/json.mjs";
import { Refusal } from "./server/refusal.mjs";
import { Store } from "./server/store.mjs";

const HOST = "127.0.0.1";
// The same place as in dist/, so that the page's relative links work with or without this server.
const SHOP = "/examples/shop/";

/** @param {string} path */
const local = (path) => fileURLToPath(new URL(path, import.meta.url));

const store = new Store(process.env.SHOP_DATABASE || local("../../../build/shop.sqlite"));
const contest = new Contest(store, readFileSync(local("semanal.level"), "utf8"));

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function answer(request, response) {
  const [path] = (request.url ?? "/").split("?");
  const method = request.method === "HEAD" ? "GET" : request.method;
  switch (`${method} ${path}`) {
    case "GET /":
    case `GET ${SHOP.slice(0, -1)}`:
      return response.writeHead(302, { Location: SHOP }).end();
    case `GET ${SHOP}api/scores`:
      return sendJson(response, 200, contest.ranking());
    case `POST ${SHOP}api/tickets`:
      await readJson(request);
      return sendJson(response, 201, contest.issueTicket());
    case `POST ${SHOP}api/scores`:
      return sendJson(response, 201, contest.enter(await readJson(request)));
  }
  if (method !== "GET") throw new Refusal("not-found");
  if (path.startsWith(SHOP)) return sendFile(response, local("."), path.slice(SHOP.length));
  return sendFile(response, local("../../../dist/"), path.slice(1));
}

const server = createServer((request, response) => {
  response.setHeader(
    "Content-Security-Policy",
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  );
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Cache-Control", "no-cache");
  answer(request, response).catch((error) => sendFailure(response, error));
});

server.on("error", (error) => {
  console.error(`The shop cannot start: ${error.message}. Set PORT to a free port.`);
  process.exit(1);
});

server.listen(Number(process.env.PORT || 8081), HOST, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`The shop is open at http://${HOST}:${port}${SHOP}`);
});

// A handler runs between two queries. Dying within one would leave the database's lock behind.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    store.close();
    process.exit(0);
  });
}
