import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.js";

/**
 * The seconds from pressing Test to seeing the casual bot's figures for its thousand games, which
 * it plays first, and to the end of the test. The workers' start is part of both.
 * @param {import("playwright-core").Page} page At the editor.
 */
export async function measureEditor(page) {
  await page.locator("#source").fill(readFileSync(join(root, "benches/rated.level"), "utf8"));
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  await page.locator(".difficulty-card [data-do=test]").click();
  await page.waitForFunction(() => document.querySelector(".bot[data-value=casual] .rate"));
  const casual = seconds();
  await page.locator(".difficulty-card .running").waitFor({ state: "hidden" });
  const whole = seconds();
  await page.close();
  return { casual, whole };
}
