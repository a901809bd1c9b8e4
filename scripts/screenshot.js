// npm run screenshot: plays the built game, and photographs it for the README.

import { join } from "node:path";
import { build } from "./lib/build.js";
import { folderReply, listen } from "./lib/server.js";
import { main, root } from "./lib/shell.js";

const PHONE = { width: 360, height: 660 };

/** @type {{ address: string, theme: "light" | "dark", moves: number }[]} */
const SCENES = [
  { address: "?seed=12", theme: "dark", moves: 9 },
  { address: "?level=50&seed=2", theme: "light", moves: 3 },
  { address: "?level=3&seed=5&lang=zh", theme: "dark", moves: 99 },
];

/** Runs in the page: plays the hinted swap, `moves` times. @param {number} moves */
async function play(moves) {
  await customElements.whenDefined("tile-fall");
  const game = /** @type {import("../pkg/tilefall.js").TileFallElement} */ (
    document.querySelector("tile-fall")
  );
  await game.settled();
  for (let move = 0; move < moves && game.state.status === "playing"; move++) {
    game.shadowRoot
      ?.querySelector("[data-do=hint]")
      ?.dispatchEvent(new Event("click", { bubbles: true }));
    const cells = [...(game.shadowRoot?.querySelectorAll(".cell") ?? [])];
    const [a, b] = cells.flatMap((cell, index) => (cell.matches("[data-fx^=hint]") ? [index] : []));
    game.swap(a, b);
  }
  await game.settled();
  if (game.shadowRoot?.activeElement instanceof HTMLElement) game.shadowRoot.activeElement.blur();
  // Far enough in for the stars to have landed, and the confetti to be in the air.
  for (const animation of game.shadowRoot?.getAnimations() ?? []) {
    animation.pause();
    animation.currentTime = 1250;
  }
}

await main(async () => {
  await build({ parts: ["player"] });
  const { launchChromium, setUpChromium } = await import("./lib/browsers.js");
  setUpChromium();
  const site = await listen((path) => folderReply(join(root, "dist"), path));
  const browser = await launchChromium({ whole: true });
  const pictures = [];
  for (const { address, theme, moves } of SCENES) {
    const page = await browser.newPage({
      viewport: PHONE,
      deviceScaleFactor: 2,
      colorScheme: theme,
    });
    await page.goto(`${site.url}/${address}`);
    await page.evaluate(play, moves);
    const picture = (await page.screenshot()).toString("base64");
    pictures.push(`<img src="data:image/png;base64,${picture}">`);
  }
  const viewport = { width: 3 * PHONE.width + 80, height: PHONE.height + 40 };
  const sheet = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<!doctype html><style>
    body { display: flex; gap: 20px; margin: 20px; background: #3d3484 }
    img { width: ${PHONE.width}px; border-radius: 22px; box-shadow: 0 4px 14px #0008 }
    </style>${pictures.join("")}`);
  await sheet.screenshot({ path: join(root, "docs/screenshot.jpg"), quality: 88 });
  await browser.close();
  await site.close();
});
