import { newPage } from "../support/browser.js";

/** Chromium, with the same methods as the browsers of webdriver.js. */
export async function startChromium(t) {
  const page = await newPage(t, { painted: true });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (work, argument) => page.evaluate(work, argument),
    screenshot: () => page.screenshot(),
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    async press(...names) {
      for (const name of names) await page.keyboard.press(name);
    },
  };
}
