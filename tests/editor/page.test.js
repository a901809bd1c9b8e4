// The editor beside the game: its settings, its accessibility, and what it keeps to itself.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { newPage } from "../support/browser.js";
import { settled } from "../support/game.js";
import { LONG } from "../support/long.js";
import { dist, pkg } from "../support/server.js";
import { openEditor, press, ready, runBots, serveSite, source, text } from "./support.js";

const LEVEL =
  "rules: 2\ncurtain: e3 e4 5 red\nmoves: 3\ngoal: 9 red\ngoal: ice\n? ? ? ? x\n? ?i c2 ? ?\n? b ? ? ?\n? ? 2l ? ?";

test("the player's download holds none of the editor or the bots", () => {
  const code = (folder) =>
    readdirSync(folder)
      .filter((name) => /\.(wasm|js|html)$/.test(name))
      .map((name) => readFileSync(join(folder, name), "latin1"))
      .join();
  const [editor, site, npm] = [join(dist, "editor"), dist, pkg].map(code);
  const traces = [
    "openEditor",
    "runChore",
    "editor.do.",
    "win_rate",
    "planner",
    "/bot/",
    "/generator/",
  ];
  for (const trace of traces) {
    assert.deepEqual(
      [editor, site, npm].map((it) => it.includes(trace)),
      [true, false, false],
      trace,
    );
  }
});

const screens = {
  "a dark desktop in English": { colorScheme: "dark" },
  "a light phone in Chinese": {
    colorScheme: "light",
    locale: "zh-CN",
    viewport: { width: 320, height: 640 },
  },
};
for (const [name, options] of Object.entries(screens)) {
  const when = options.locale ? LONG : {};
  test(`axe finds no violation on ${name}, and no text is missing`, when, async (t) => {
    const page = await openEditor(t, {
      text: LEVEL,
      reducedMotion: "reduce",
      painted: true,
      ...options,
    });
    const command = (name) => page.locator(`[data-do=${name}]`).first().click();
    await page.evaluate(axe.source);
    const audit = async (step) => {
      const found = await page.evaluate(async () => {
        scrollTo(0, 0);
        const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      assert.deepEqual(found, [], step);
      const markup = await page.evaluate(() => document.body.outerHTML);
      assert.doesNotMatch(markup, /\b(editor|do|say|hud|name|notice|choice)\.[a-z]/, step);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        step,
      );
    };
    await command("add");
    await source(page).fill(LEVEL);
    await page.locator(".pack-card summary").click();
    await runBots(page, "test");
    await runBots(page, "tune");
    await page.locator(".level-card summary").click();
    await audit("with results");
    for (const dialog of ["open", "ideas", "share"]) {
      await command(dialog);
      if (dialog === "ideas") {
        await command("generate");
        await page.locator(".offer").first().waitFor({ timeout: 120_000 });
        await page.locator(".ideas [data-do=cancel]").dispatchEvent("click");
      }
      await audit(dialog);
      await page.keyboard.press("Escape");
    }
    await command("play");
    await settled(page);
    await audit("playing");
    await command("play");
    await source(page).fill(LEVEL.replace("? b ?", "1 1 1"));
    await command("play");
    await audit("with an error");
  });
}

test("the game and the editor lead to each other, and share a language and a theme", async (t) => {
  const site = await serveSite(t);
  const page = await newPage(t, { colorScheme: "light", serviceWorkers: "block" });
  await page.goto(site.game);
  await press(page, "Menu");
  await page.getByRole("link", { name: "Make a level" }).click();
  await ready(page);
  await source(page).fill(LEVEL);
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("zh");
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), "关卡编辑器");
  assert.equal(await page.locator(".editor").getAttribute("data-theme"), "dark");
  assert.equal(await text(page), LEVEL);

  await page.getByRole("link", { name: "返回游戏" }).click();
  await settled(page);
  assert.equal(page.url(), site.game);
  await page.locator('tile-fall [lang="zh"][data-theme="dark"]').waitFor();
});

test("a module that does not load gives a message", async (t) => {
  const rewrite = (reply, path) =>
    path.endsWith(".wasm") ? { ...reply, status: 404, body: "" } : reply;
  const site = await serveSite(t, { rewrite });
  const page = await newPage(t, { allow: [/404|could not start/] });
  await page.goto(`${site.game}editor/`);
  assert.match(await page.getByRole("alert").innerText(), /could not be loaded/);
});

test(
  "at every size of screen, the page's main buttons are in view and nothing scrolls sideways",
  LONG,
  async (t) => {
    const page = await openEditor(t);
    for (const height of [320, 800]) {
      for (let width = 320; width <= 1700; width += 20) {
        await page.setViewportSize({ width, height });
        const right = await page.evaluate(() =>
          Math.max(
            document.documentElement.scrollWidth,
            document.querySelector(".actions").lastElementChild.getBoundingClientRect().right,
          ),
        );
        assert.ok(right <= width, `at ${width}×${height} it reaches ${right}`);
      }
    }
  },
);
