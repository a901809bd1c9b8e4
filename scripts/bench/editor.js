/** The finale: the campaign's largest board, with four goals. */
const LEVEL = "60";

/**
 * The seconds from pressing Test to seeing the greedy bot's figures for its thousand games, which
 * it plays first. The worker's start is part of that.
 * @param {import("playwright-core").Page} page At the editor.
 */
export async function measureEditor(page) {
  await page.locator("[data-do=open]").click();
  await page.locator("#stage").selectOption(LEVEL);
  await page.locator("[data-do=campaign]").click();
  const start = performance.now();
  await page.locator(".difficulty-card [data-do=test]").click();
  await page.waitForFunction(() => document.querySelector(".bot[data-value=greedy] .rate"));
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return seconds;
}
