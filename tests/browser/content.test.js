// The languages and chapters that the full game fetches, and that an embed has with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PROFILE_KEY, profileAfter } from "../../scripts/lib/profile.js";
import { fileReply, statusReply } from "../../scripts/lib/server.js";
import { hostPage, newPage, serveFor, tag } from "../support/browser.js";
import { playMove, settled, state } from "../support/game.js";
import { button, press } from "./hands.js";
import { playByScript, text } from "./page.js";

const isContent = (path) => path.endsWith(".txt");
const language = (page) => page.locator("html").getAttribute("lang");
const alert = (page, words) => page.getByRole("alert").filter({ hasText: words }).waitFor();

/** Opens an address. Until `mend` is called, `fault` answers in place of each file of content. */
async function openBroken(t, address, fault, options) {
  const site = await serveFor(t, { rewrite: (reply, path) => (isContent(path) ? fault : reply) });
  const allow = [/tilefall-(chapter|language)-/];
  const page = await newPage(t, { serviceWorkers: "block", allow, ...options });
  await page.goto(`${site.url}/${address}`);
  return { page, mend: () => Object.assign(site, { rewrite: undefined }) };
}

test("a first board is in the player's language, and the chapters follow it", async (t) => {
  const site = await serveFor(t);
  const init = () => {
    addEventListener("tilefall-ready", () => {
      window.firstLanguage = document.documentElement.lang;
    });
  };
  // The browser names the language only when asked again, so nothing has fetched it ahead.
  const second = () => {
    const answers = [["tlh"]];
    Object.defineProperty(navigator, "languages", { get: () => answers.pop() ?? ["tlh", "zh"] });
  };
  const page = await newPage(t, { serviceWorkers: "block", init });
  await page.addInitScript(second);
  const chapter = page.waitForResponse(/tilefall-chapter-2-/);
  await page.goto(`${site.url}/?opening=classic`);
  await chapter;
  assert.equal(await page.evaluate("firstLanguage"), "zh");
  const fetched = site.requests.filter(isContent);
  assert.match(fetched[0], /language-zh/);
  assert.equal(new Set(fetched).size, fetched.length, "no file is fetched twice");
});

test("the language that the game will choose, and no other, is fetched beside the module", async (t) => {
  const site = await serveFor(t);
  for (const { code, languages, query = "", chosen = "auto" } of [
    { code: "zh-Hant", languages: ["tlh", "zh-TW", "zh"] },
    { code: "zh", languages: ["de"], query: "&lang=zh-Hans-HK" },
    { code: "pt", languages: ["pt-PT"], query: "&lang=tlh" },
    { code: "ja", languages: ["fr"], query: "&lang=ko", chosen: "ja" },
    { code: "en", languages: ["en-GB", "de"] },
  ]) {
    const page = await newPage(t, { serviceWorkers: "block" });
    await page.addInitScript(
      ([value, key, profile]) => {
        Object.defineProperty(navigator, "languages", { value });
        localStorage.setItem(key, profile);
      },
      [languages, PROFILE_KEY, profileAfter(0, { language: chosen })],
    );
    const fetched = [];
    page.on("request", (it) => fetched.push(...(it.url().match(/(?<=language-).*(?=-)/) ?? [])));
    // The module is held back until the language has been asked for.
    const ahead = code === "en" || page.waitForRequest(/tilefall-language-/);
    await page.route(/\.wasm$/, (route) => Promise.resolve(ahead).then(() => route.continue()));
    await page.goto(`${site.url}/?opening=classic${query}`, { waitUntil: "commit" });
    await settled(page);
    assert.deepEqual([await language(page), fetched], [code, code === "en" ? [] : [code]]);
    await page.close();
  }
});

test("a chapter that does not come is told of and tried again, and the game is kept", async (t) => {
  const { page, mend } = await openBroken(t, "?seed=7", statusReply(503));
  await settled(page);
  const classic = await playByScript(page, 2);
  await press(page, "map", "level 1");
  await alert(page, /chapter 1 could not be loaded/i);
  assert.deepEqual(await state(page), classic);

  mend();
  await press(page, "retry");
  await settled(page);
  assert.match(await text(page, ".title"), /^Level 1/);
  await press(page, "menu", "mode classic");
  assert.deepEqual(await state(page), classic);
});

test("an address whose chapter is answered by some other page gives no other game", async (t) => {
  const { page, mend } = await openBroken(t, "?level=11", fileReply("index.html", "moves: 5"));
  await alert(page, /chapter 2 could not be loaded/i);
  assert.equal(await page.locator(".board .cell:visible").count(), 0);
  mend();
  await press(page, "retry");
  assert.match((await playMove(page)).level, /goal: ice/);
});

test("English stands in for a language that does not come, until it does", async (t) => {
  const { page, mend } = await openBroken(t, "?opening=classic", statusReply(404), {
    locale: "zh-CN",
  });
  await alert(page, /简体中文.*could not be loaded/);
  assert.equal(await language(page), "en");
  await press(page, "close");
  const played = await playMove(page);

  await press(page, "menu", "settings");
  for (const code of ["en", "zh"]) await page.locator("[data-set=language]").selectOption(code);
  await button(page, "retry").waitFor();
  mend();
  await press(page, "retry");
  await settled(page);
  assert.deepEqual([await language(page), await state(page)], ["zh", played]);
});

for (const script of ["/embed.js", "/pkg/embed.js"]) {
  test(`${script} fetches no language and no chapter`, async (t) => {
    const files = { "/host.html": hostPage(tag({ level: 41, lang: "zh" }), { script }) };
    const site = await serveFor(t, { files });
    const page = await newPage(t);
    await page.goto(`${site.url}/host.html`);
    await settled(page);
    assert.match((await state(page)).level, /goal: acorns/);
    assert.match(await text(page, ".title"), /第 ?41 ?关/);
    assert.deepEqual(site.requests.filter(isContent), []);
  });
}
