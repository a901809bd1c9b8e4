// npm run clip: plays a few moves of the built game, and films them for the README.
// It needs `npm run build` first, and `img2webp`, which Debian and Homebrew have in `webp`.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium, setUpChromium } from "./lib/browsers.js";
import { PROFILE_KEY, profileAfter } from "./lib/profile.js";
import { folderReply, listen } from "./lib/server.js";
import { main, output, root } from "./lib/shell.js";

/** @typedef {import("../pkg/tilefall.js").TileFallElement} Game */
/** @typedef {[number, number]} Swap */

const LEVEL = 17;
/** How many moves are filmed. */
const MOVES = 3;
const FRAME_MS = 50;
/** How long the board is seen at rest before each move. */
const REST_MS = 500;

/** A player who has rebuilt the scene and read every tip. */
function profile() {
  const english = readFileSync(join(root, "locales/en.txt"), "utf8");
  const tips = Object.fromEntries((english.match(/^tip\.\S+/gm) ?? []).map((tip) => [tip, 1]));
  const scene = `adventure.built.${Math.ceil(LEVEL / 20)}`;
  return profileAfter(LEVEL - 1, { ...tips, [scene]: 6, "adventure.got.hammer": 2 });
}

/**
 * Runs in the page: follows the hints on one seed after another, until a bomb lies beside another
 * special after a few short turns. Returns the swaps that lead there, and that pair.
 * @param {Game} game @param {number} moves
 */
async function rehearse(game, moves) {
  const inside = /** @type {ShadowRoot} */ (game.shadowRoot);
  function hinted() {
    inside.querySelector("[data-do=hint]")?.dispatchEvent(new Event("click", { bubbles: true }));
    const cells = [...inside.querySelectorAll(".board .cell")];
    return [...cells.keys()].filter((index) => cells[index].matches("[data-fx^=hint]"));
  }
  for (let seed = 1; seed <= 200; seed++) {
    game.restart();
    game.start({ seed });
    await game.settled();
    game.closeDialog();
    /** @type {Swap[]} */
    const swaps = [];
    const waves = [];
    while (game.state.status === "playing") {
      const { tokens } = game.state;
      const pair = game
        .legalMoves()
        .find(([a, b]) => /^(b[hvb]|[hv]b)$/.test(tokens[a] + tokens[b]));
      const [a, b] = pair ?? hinted();
      if (b === undefined) break;
      waves.push(game.swap(a, b).waves.length);
      swaps.push([a, b]);
      const isShort = swaps.length >= moves && waves.slice(-moves).every((count) => count <= 3);
      if (pair && isShort && game.state.status === "playing") return { seed, swaps };
    }
  }
  throw new Error("No seed leads to a pair");
}

/** Runs in the page: moves every animation on by hand. @param {Game} game @param {number} ms */
function animate(game, ms) {
  if (game.shadowRoot?.activeElement instanceof HTMLElement) game.shadowRoot.activeElement.blur();
  for (const animation of game.shadowRoot?.getAnimations() ?? []) {
    animation.currentTime = Number(animation.currentTime) + ms;
  }
}

await main(async () => {
  output("img2webp", ["-version"]);
  setUpChromium();
  const site = await listen((path) => folderReply(join(root, "dist"), path));
  const browser = await launchChromium();
  const folder = mkdtempSync(join(tmpdir(), "tilefall-clip-"));

  async function open() {
    const viewport = { width: 360, height: 640 };
    const page = await browser.newPage({ viewport, colorScheme: "light", serviceWorkers: "block" });
    await page.clock.install({ time: "2031-03-09T12:00" });
    await page.addInitScript(
      ([key, value]) => location.host && localStorage.setItem(key, value),
      [PROFILE_KEY, profile()],
    );
    await page.goto(`${site.url}/?mode=adventure&level=${LEVEL}`);
    await page.locator("[data-do=begin]").click();
    const game = await page.evaluateHandle(
      () => /** @type {Game} */ (document.querySelector("tile-fall")),
    );
    return { page, game };
  }

  /**
   * Time stands still between the frames, so a slow machine makes the same film as a fast one.
   * Returns the frames as arguments for `img2webp`.
   * @param {{ seed: number, swaps: Swap[] }} plan
   */
  async function film({ seed, swaps }) {
    const { page, game } = await open();
    await game.evaluate((game, seed) => {
      game.start({ seed });
      game.closeDialog();
    }, seed);
    await game.evaluate(
      (game, unseen) => {
        for (const swap of unseen) game.swap(...swap);
        return game.settled();
      },
      swaps.slice(0, -MOVES),
    );
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    /** @type {string[][]} */
    const frames = [];
    /** @param {number} ms */
    async function shoot(ms) {
      const path = join(folder, `${frames.length}.png`);
      await page.screenshot({ path });
      frames.push(["-d", String(ms), path]);
      await game.evaluate(animate, ms);
      await page.clock.runFor(ms);
    }
    await game.evaluate(animate, 2000);
    for (const swap of swaps.slice(-MOVES)) {
      await shoot(REST_MS);
      const turn = await game.evaluateHandle((game, [a, b]) => {
        const turn = { isOver: false };
        game.swap(a, b);
        game.settled().then(() => Object.assign(turn, { isOver: true }));
        return turn;
      }, swap);
      while (!(await turn.evaluate((it) => it.isOver))) await shoot(FRAME_MS);
      for (let ms = 0; ms < REST_MS / 2; ms += FRAME_MS) await shoot(FRAME_MS);
    }
    await shoot(2 * REST_MS);
    return frames.flat();
  }

  try {
    const rehearsal = await open();
    const plan = await rehearsal.game.evaluate(rehearse, MOVES);
    await rehearsal.page.close();
    const frames = await film(plan);
    output("img2webp", ["-min_size", "-lossy", "-q", "55", ...frames, "-o", "docs/clip.webp"]);
  } finally {
    rmSync(folder, { recursive: true });
    await browser.close();
    await site.close();
  }
});
