export const UNAVAILABLE = "La clasificación no está disponible ahora mismo.";

/**
 * Asks the shop's server, by POST if there is a body. A failure's `message` is for the player.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ ok: true, data: any } | { ok: false, message: string }>}
 */
export async function ask(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const reply = await fetch(`api/${path}`, post);
    const data = await reply.json();
    return reply.ok ? { ok: true, data } : { ok: false, message: data.message ?? UNAVAILABLE };
  } catch {
    return { ok: false, message: UNAVAILABLE };
  }
}
