import { Refusal } from "./refusal.mjs";

// A real entry is under 1 KiB.
const MAX_BYTES = 4096;

/**
 * @param {import("node:http").IncomingMessage} request
 * @returns {Promise<Record<string, unknown>>}
 */
export async function readJson(request) {
  // Another site's form cannot send this type.
  if (!request.headers["content-type"]?.startsWith("application/json"))
    throw new Refusal("not-json");
  let body = Buffer.alloc(0);
  // Destroying the request would cut off the answer that says why it was refused.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if (body.length + chunk.length > MAX_BYTES) throw new Refusal("too-large");
    body = Buffer.concat([body, chunk]);
  }
  try {
    const value = JSON.parse(body.toString());
    if (value?.constructor === Object) return value;
  } catch {
    // Refused below, like JSON that is no object.
  }
  throw new Refusal("not-json");
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {number} status
 * @param {object} value
 */
export function sendJson(response, status, value) {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(value));
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {unknown} error
 */
export function sendFailure(response, error) {
  // The rest of the request may be unread.
  response.setHeader("Connection", "close");
  if (error instanceof Refusal) {
    return sendJson(response, error.status, { error: error.code, message: error.message });
  }
  console.error(error);
  sendJson(response, 500, { error: "server", message: "Algo ha fallado. Inténtalo de nuevo." });
}
