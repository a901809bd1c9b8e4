// Levels on their way in and out, and the draft between visits.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { hostPage } from "../support/browser.js";
import { settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LEVEL_FILES } from "../support/levels.js";
import { LONG } from "../support/long.js";
import * as editor from "./support.js";

const { DRAFT_KEY, openEditor, openFile, press, ready, serveSite, shared, source, text } = editor;

const MINE = "title: Mine\nmoves: 9\nkinds: 5\nsize: 5x5\n";

const closed = (page) => page.getByRole("dialog").waitFor({ state: "hidden" });

async function download(page) {
  await press(page, "Share");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save a .level file"),
  ]);
  await page.keyboard.press("Escape");
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("every campaign level comes out in the normal form that it went in with", LONG, async (t) => {
  const names = LEVEL_FILES;
  const files = names.map((name) => readFileSync(join(root, "levels", name), "utf8"));
  const page = await openEditor(t);
  // In the page, since every level by mouse would take a minute.
  const results = await page.evaluate((files) => {
    const find = (selector) => document.querySelector(selector);
    const rewritten = () => {
      for (const way of ["more", "less"]) find(`[data-do=${way}][data-value=moves]`).click();
      return find("#source").value;
    };
    return files.map((file, index) => {
      find("#stage").value = index + 1;
      find("[data-do=campaign]").click();
      const chosen = rewritten();
      find("#source").value = file;
      find("#source").dispatchEvent(new Event("input", { bubbles: true }));
      return { chosen, typed: rewritten() };
    });
  }, files);
  assert.equal(await page.locator("#stage option").count(), names.length);
  for (const [index, level] of files.entries()) {
    const normal = new Game({ level, seed: 1 }).state.level;
    const comments = level.match(/^#.*\n/gm)?.join("") ?? "";
    assert.deepEqual(results[index], { chosen: normal, typed: comments + normal }, names[index]);
  }
});

test("a file, a link or a campaign level opens, and that can be undone after a reload", async (t) => {
  const page = await openEditor(t, { text: MINE });
  const { link } = await shared(page);
  const typed = "# 注释\r\nTitle: Ice Run\r\nMOVES = １２\r\n";
  await openFile(page, Buffer.from(`\ufeff${typed}`, "utf16le"));
  await closed(page);
  const fromFile = typed.replaceAll("\r", "");
  assert.deepEqual(await download(page), ["ice-run.level", fromFile]);

  await press(page, "Open");
  await page.getByLabel("From the campaign").selectOption("1");
  await press(page, "Load");
  const fromCampaign = await text(page);
  assert.match(fromCampaign, /^title: First Steps\n/);
  await press(page, "Open");
  await page.getByLabel("From a link").fill(link);
  await page.keyboard.press("Enter");
  assert.equal(await text(page), MINE);
  await page.goto(`${page.url()}#level=${encodeURIComponent("moves: 3")}`);
  await page.waitForURL((url) => !url.hash);

  await page.reload();
  await ready(page);
  assert.match(await text(page), /^moves: 3\n/);
  for (const earlier of [MINE, fromCampaign, fromFile, MINE]) {
    await press(page, "Undo");
    assert.equal(await text(page), earlier);
  }
});

test("a bad file or link gets its cause, and the draft is kept", async (t) => {
  const page = await openEditor(t, { text: MINE });
  const { link } = await shared(page);
  const refused = async (cause) => {
    await editor.refusal(page, cause);
    assert.equal(await text(page), MINE);
  };
  const ragged = "? ? ?\n? ?\n? ? ?";
  const files = [
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /UTF-8/],
    ["#".repeat(70_000), /limit of 64 KiB/],
    ["", /the file is empty/],
    ["moves: 5\ngoal: moss", /line 2.*“moss” cannot be met/],
    [ragged, /line 2.*ragged row/],
  ];
  for (const [content, cause] of files) {
    await openFile(page, content);
    await refused(cause);
  }
  await press(page, "Open it anyway, to fix it");
  assert.equal(await text(page), ragged);
  await press(page, "Undo");

  await press(page, "Open");
  for (const [address, cause] of [
    [link.slice(0, -4), /cut short/],
    ["https://example.org/", /neither a level nor a replay/],
  ]) {
    await page.getByLabel("From a link").fill(address);
    await page.keyboard.press("Enter");
    await refused(cause);
  }
  const here = page.url();
  await page.goto("about:blank");
  await page.goto(`${here}#level=ab%zz`);
  await refused(/cannot hold “%”/);
  await page.keyboard.press("Escape");
  await source(page).fill("#".repeat(70_000));
  assert.match(await page.locator(".notice").innerText(), /limit of 64 KiB/);
  assert.equal(await text(page), MINE);
});

test("a title with quotes and markup stays text in the page, the link and the snippets", async (t) => {
  const title = `"'></iframe></script><img src=x onerror=alert(1)> &amp; 100% #冰`;
  const site = await serveSite(t, { headers: {} });
  const options = { serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] };
  const page = await openEditor(t, { site, text: MINE, ...options });
  await page.getByLabel("Title", { exact: true }).fill(title);
  const level = MINE.replace("Mine", title);
  const showsTitle = async (where) => {
    await where.locator("tile-fall").getByText(title, { exact: true }).waitFor();
    await settled(where);
    assert.equal((await state(where)).level, level);
    assert.equal(await where.locator("img").count(), 0);
  };
  assert.equal(await text(page), level);
  await press(page, "Play");
  await showsTitle(page);

  const { link, frame, element } = await shared(page);
  await press(page, "Share");
  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  await page.goto(link);
  await showsTitle(page);

  site.files["/none.js"] = "";
  site.files["/host.html"] = hostPage(frame + element, { script: "/none.js" });
  await page.goto(`${site.url}/host.html`);
  assert.equal(await page.locator("iframe").getAttribute("title"), title);
  await showsTitle(page);
  await showsTitle(page.frames()[1]);
});

test("a file that is dropped on the page opens", async (t) => {
  const page = await openEditor(t);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.level"));
    document
      .querySelector("h1")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, MINE);
  await page.getByText("Opened.").waitFor();
  assert.equal(await text(page), MINE);
});

test("a draft that is not valid yet survives a reload, and reaches another tab", async (t) => {
  const page = await openEditor(t);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);
  for (const draft of ["1 1 1\n? ? ?\n? ? ?", "moves: 5\ngoal: moss", " what is \n this "]) {
    await source(page).fill(draft);
    await page.reload();
    await ready(page);
    assert.equal(await text(page), draft);
    assert.ok(await page.locator("#cause").isVisible());
    await other.waitForFunction((it) => document.querySelector("#source").value === it, draft);
  }
  assert.deepEqual(await download(page), ["untitled.level", " what is \n this "]);
});

test("a stored draft that cannot be read is set aside, and the author is told", async (t) => {
  const page = await openEditor(t);
  await page.evaluate((key) => localStorage.setItem(key, "half a draft"), DRAFT_KEY);
  await page.reload();
  await source(page).fill(MINE);
  assert.match(await page.locator(".notice").innerText(), /damaged.*set aside/);
  assert.ok(await page.evaluate(() => Object.values(localStorage).includes("half a draft")));
});

test("without storage the editor works, and says that it cannot keep the draft", async (t) => {
  const init = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const page = await openEditor(t, { init, text: MINE });
  assert.match(await page.locator(".notice").innerText(), /cannot keep your draft/);
  assert.equal(await page.locator(".easel .cell").count(), 25);
});
