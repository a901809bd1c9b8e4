// node scripts/icons.js: draws the app's PNG icons from www/icon.svg.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "./lib/browsers.js";
import { root } from "./lib/shell.js";

// A launcher may crop an icon to a circle, so the jewel keeps to the middle.
const launcher = `
  body { margin: 0; height: 100vh; display: grid; place-items: center; background: #1d1947 }
  svg { width: 64vw; margin-top: 5vh }`;
// The tab's icon is a bitmap too: Chromium draws an SVG one on the page's thread, during the load.
const tab = "body { margin: 0 } svg { display: block }";
const jewel = readFileSync(join(root, "www/icon.svg"), "utf8");

const browser = await launchChromium();
for (const size of [32, 192, 512]) {
  const style = size === 32 ? tab : launcher;
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<!doctype html><style>${style}</style>${jewel}`);
  await page.screenshot({ path: join(root, `www/icon-${size}.png`), omitBackground: true });
}
await browser.close();
