// npm run pictures: photographs small boards in the built game, for the manual.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { folderReply, listen } from "./lib/server.js";
import { main, root } from "./lib/shell.js";

/**
 * Each is a level, with `/` for a line's end. One that has an action is shown before and after it:
 * two cells to swap, or one to fire.
 * @type {Record<string, [level: string, action?: number[]]>}
 */
const PICTURES = {
  rocket: ["2 3 1 4 / 1 1 2 1 / 4 2 3 3", [2, 6]],
  flyer: ["3 4 2 / 1 2 1 / 1 1 4", [5, 4]],
  bomb: ["1 3 4 / 1 4 2 / 2 1 1 / 1 2 3", [9, 6]],
  rainbow: ["2 3 1 4 2 / 1 1 2 1 1 / 4 2 3 3 4", [2, 7]],
  flow: ["1 2 3 / 4 c3 1 / h 3 2", [6]],
  wall: ["wall: a2 b2 / wall: b1 b2 / 1 2 3 / 4 1 2 / 2 3 h"],
  portal: ["portal: a3 > c1 / 1 2 3 / 4 1 2 / 2 3 h"],
  belt: ["belt: a2 > c2 / 1 2 3 / 4 1 2 / 2 3 h"],
  dispenser: ["dispenser: b1 a every 3 / 1 2 3 / 4 1 2 / 2 3 h"],
  egg: ["1 2 3 / e e 2 / 2 3 h"],
  boulder: ["1 2 3 / o o2 2 / 2 3 h"],
  chest: ["1 2 3 / k1 k2 2 / 2 3 h"],
  well: ["1 2 3 / 4 w 2 / 2 3 h"],
  geode: ["d d 3 / d d 2 / 2 3 h"],
  timer: ["1 2 3 / 4t9 1t2 2 / 2 3 h"],
  gold: ["1g 2g 3 / 4g 1 2 / 2 3 h"],
  relic: ["relic: a1 b2 / 1i 2i 3 / 4i 1i 2 / 2 3 h"],
  curtain: ["curtain: a1 b2 20 red / 1 2 3 / 4 1 2 / 2 3 h"],
  golem: ["golem: 30 hits c every 3 / z z 3 / z z 2 / 2 3 h"],
};

const CELL_PIXELS = 30;

/** Runs in the page. @param {{ level?: string, action?: number[] }} step */
async function show({ level, action }) {
  await customElements.whenDefined("tile-fall");
  const game = /** @type {import("../pkg/tilefall.js").TileFallElement} */ (
    document.querySelector("tile-fall")
  );
  if (level) await game.loadLevel(level);
  if (action?.length === 1) game.fire(action[0]);
  else if (action) game.swap(action[0], action[1]);
  await game.settled();
  for (const hinted of game.shadowRoot?.querySelectorAll("[data-fx]") ?? []) {
    hinted.removeAttribute("data-fx");
  }
  for (const animation of game.shadowRoot?.getAnimations() ?? []) animation.finish();
}

await main(async () => {
  await build({ parts: ["player"] });
  const { launchChromium, setUpChromium } = await import("./lib/browsers.js");
  setUpChromium();
  const site = await listen((path) => folderReply(join(root, "dist"), path));
  const browser = await launchChromium();
  const [page, sheet] = [await browser.newPage({ colorScheme: "dark" }), await browser.newPage()];
  await page.goto(site.url);
  mkdirSync(join(root, "docs/pictures"), { recursive: true });
  for (const [name, [lines, action]] of Object.entries(PICTURES)) {
    const level = `rules: 2 / seed: 1 / refill: calm / ${lines}`.replaceAll(" / ", "\n");
    const height = CELL_PIXELS * lines.split(" / ").filter((line) => !line.includes(":")).length;
    const images = [];
    for (const step of action ? [{ level }, { action }] : [{ level }]) {
      await page.evaluate(show, step);
      const box = await page.locator(".frame").boundingBox();
      // A dispenser stands a little above the frame.
      const clip = box ? { ...box, y: box.y - 10, height: box.height + 10 } : undefined;
      const picture = (await page.screenshot({ clip })).toString("base64");
      images.push(`<img height="${height}" src="data:image/png;base64,${picture}">`);
    }
    await sheet.setContent(`<!doctype html><style>
      p { display: inline-flex; align-items: center; gap: 4px; color: #888; font-size: 20px }
      img { border-radius: 6px }
      </style><p>${images.join("→")}`);
    const path = join(root, `docs/pictures/${name}.png`);
    await sheet.locator("p").screenshot({ path, omitBackground: true });
  }
  await browser.close();
  await site.close();
});
