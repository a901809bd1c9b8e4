// npm run screenshot: plays the built game, and photographs it for the README.

import { join } from "node:path";
import { build } from "./lib/build.js";
import { PROFILE_KEY, profileAfter } from "./lib/profile.js";
import { folderReply, listen } from "./lib/server.js";
import { main, root } from "./lib/shell.js";

/** @typedef {import("../pkg/tilefall.js").TileFallElement} Game */
/** @typedef {"map" | "board" | "pair" | "won" | "lost"} Moment */

const PHONE = { width: 390, height: 844 };
const SMALL = { width: 320, height: 568 };
const DESKTOP = { width: 1280, height: 800 };

/**
 * Two rows of pictures. `ms` is how long after its moment each is taken.
 * @type {{ level: number, moment: Moment, ms: number, theme: "light" | "dark", viewport: typeof PHONE }[][]}
 */
const ROWS = [
  [
    { level: 9, moment: "map", ms: 600, theme: "light", viewport: PHONE },
    { level: 40, moment: "board", ms: 0, theme: "dark", viewport: PHONE },
    { level: 173, moment: "pair", ms: 360, theme: "dark", viewport: PHONE },
    { level: 63, moment: "won", ms: 1400, theme: "light", viewport: PHONE },
  ],
  [
    { level: 128, moment: "board", ms: 0, theme: "light", viewport: DESKTOP },
    { level: 89, moment: "lost", ms: 1400, theme: "dark", viewport: SMALL },
  ],
];

/** A player who has come to this level, and built and saved as they went. @param {number} level */
function profileAt(level) {
  const world = Math.ceil(level / 20);
  /** @type {Record<string, number>} */
  const more = { "adventure.streak": 2, "adventure.quest-stars": world, "tip.swap": 1 };
  for (let nth = 1; nth <= world; nth++) more[`adventure.built.${nth}`] = level < 20 ? 3 : 6;
  if (level > 20) more[`adventure.built.${world}`] = level % 20 > 0 && level % 20 < 5 ? 2 : 6;
  for (const tool of ["hammer", "switch", "shuffle", "extra"]) more[`adventure.got.${tool}`] = 2;
  return profileAfter(level - 1, more);
}

/**
 * Runs in the page: follows the hints, in one game after another, until the moment has come.
 * @param {Game} game @param {Moment} moment
 */
function playUntil(game, moment) {
  const inside = /** @type {ShadowRoot} */ (game.shadowRoot);
  const press = (/** @type {string} */ name) =>
    inside.querySelector(`[data-do=${name}]`)?.dispatchEvent(new Event("click", { bubbles: true }));
  game.closeDialog();
  if (moment === "map") press("map");
  if (moment === "map" || moment === "board") return;
  for (let games = 0; games < 100; games++, game.restart()) {
    while (game.state.status === "playing") {
      const { tokens } = game.state;
      const pair = game.legalMoves().find((swap) => swap.every((it) => /^[hvb]/.test(tokens[it])));
      const hasBomb = pair?.some((it) => tokens[it][0] === "b");
      if (moment === "pair" && pair && hasBomb) return void game.swap(...pair);
      press("hint");
      const cells = [...inside.querySelectorAll(".board .cell")];
      const [a, b] = [...cells.keys()].filter((index) => cells[index].matches("[data-fx^=hint]"));
      if (b === undefined) game.fire(a);
      else game.swap(a, b);
    }
    const isFine = moment === "lost" || game.state.stars === 3;
    // Asking for the menu cuts the last turn short, and closing it shows the result.
    if (game.state.status === moment && isFine) {
      press("menu");
      game.closeDialog();
      return;
    }
  }
  throw new Error(`No game came to "${moment}"`);
}

/** Runs in the page: moves every animation on by hand. @param {Game} game @param {number} ms */
function animate(game, ms) {
  if (game.shadowRoot?.activeElement instanceof HTMLElement) game.shadowRoot.activeElement.blur();
  for (const animation of game.shadowRoot?.getAnimations() ?? []) {
    const from = animation.playState === "paused" ? Number(animation.currentTime) : 0;
    animation.pause();
    animation.currentTime = from + ms;
  }
}

await main(async () => {
  await build({ parts: ["player"] });
  const { launchChromium, setUpChromium } = await import("./lib/browsers.js");
  setUpChromium();
  const site = await listen((path) => folderReply(join(root, "dist"), path));
  const browser = await launchChromium({ whole: true });

  /** @param {(typeof ROWS)[number][number]} scene */
  async function photograph({ level, moment, ms, theme, viewport }) {
    const page = await browser.newPage({
      viewport,
      deviceScaleFactor: 1.5,
      colorScheme: theme,
      serviceWorkers: "block",
    });
    await page.clock.install({ time: "2031-03-09T12:00" });
    await page.addInitScript(
      ([key, profile]) => location.host && localStorage.setItem(key, profile),
      [PROFILE_KEY, profileAt(level)],
    );
    await page.goto(`${site.url}/?mode=adventure`);
    await page.locator("[data-do=begin]").waitFor();
    await page.clock.pauseAt("2031-03-09T12:05");
    const game = await page.evaluateHandle(
      () => /** @type {Game} */ (document.querySelector("tile-fall")),
    );
    await game.evaluate(playUntil, moment);
    for (let passed = 0; passed < ms; passed += 40) {
      await game.evaluate(animate, 40);
      await page.clock.runFor(40);
    }
    await game.evaluate(animate, 0);
    const picture = (await page.screenshot()).toString("base64");
    await page.close();
    const share = viewport.width / viewport.height;
    return `<img style="flex: ${share * 10}" src="data:image/png;base64,${picture}">`;
  }

  let markup = "";
  for (const row of ROWS) {
    markup += "<div>";
    for (const scene of row) markup += await photograph(scene);
    markup += "</div>";
  }
  const viewport = { width: 1280, height: 100 };
  const sheet = await browser.newPage({ viewport, deviceScaleFactor: 1.25 });
  await sheet.setContent(`<!doctype html><style>
    body { margin: 0; padding: 10px 20px; background: #3d3484 }
    div { display: flex; gap: 20px; padding: 10px 0 }
    img { width: 0; border-radius: 20px; box-shadow: 0 4px 14px #0008 }
    </style>${markup}`);
  await sheet.screenshot({ path: join(root, "docs/screenshot.jpg"), quality: 82, fullPage: true });
  await browser.close();
  await site.close();
});
