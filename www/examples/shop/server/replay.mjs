import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Game, initSync } from "tilefall";
import { Refusal } from "./refusal.mjs";

initSync({ module: readFileSync(new URL(import.meta.resolve("tilefall/tilefall_bg.wasm"))) });

/**
 * A level file as a replay code holds it.
 * @param {string} text
 */
export function normalForm(text) {
  const game = new Game({ level: text, seed: 0 });
  const { level } = game.state;
  game.free();
  return level;
}

/**
 * @template T
 * @param {() => T} read
 */
function undamaged(read) {
  try {
    return read();
  } catch {
    throw new Refusal("damaged-replay");
  }
}

/**
 * Plays a code through, if it starts from that level and seed.
 * @param {unknown} code
 * @param {{ level: string, seed: number }} given
 */
export function checkReplay(code, given) {
  if (typeof code !== "string") throw new Refusal("damaged-replay");
  // The start comes first, as somebody else's level could take long to play.
  const start = undamaged(() => Game.peekReplay(code));
  if (start.level !== given.level) throw new Refusal("wrong-level");
  if (start.seed !== given.seed) throw new Refusal("wrong-seed");
  const game = undamaged(() => Game.fromReplay(code));
  const { status, score, tokens } = game.state;
  game.free();
  if (status === "playing") throw new Refusal("unfinished");
  // One game has many codes: add a space, or make a swap from its other end. Its end tells it apart.
  const fingerprint = createHash("sha256").update(`${score} ${tokens}`).digest("hex");
  return { score, fingerprint, replay: code };
}
