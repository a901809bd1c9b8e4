// What a reload, a second tab, a broken store and an exported file do to a player's progress.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { legalMoves, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { IDLE, LEFT, RIGHT, twoSwaps } from "./boards.js";
import { button, choose, click, press, swapBy } from "./hands.js";
import {
  assertAtRest,
  assertShows,
  dialogName,
  NOON,
  open,
  openFull,
  playByScript,
  playOut,
  reload,
  spoken,
  stored,
  text,
  winLevel,
} from "./page.js";

const PROFILE = "tilefall:default:profile";

function record(version, lines) {
  const body = `tilefall-save ${version}\n${lines.join("\n")}\n`;
  return `${body}check ${crc32(body)}\n`;
}

async function importFile(page, content) {
  const file = { name: "saves.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator(".note").evaluate((note) => note.replaceChildren());
  await page.getByLabel("Import saves").setInputFiles(file);
  return page.locator(".note:not(:empty)").textContent();
}

test("a reload at any moment of a turn resumes the exact game", async (t) => {
  const page = await openFull(t, "?opening=classic", { frozenAt: NOON });
  const twin = new Game({ seed: (await state(page)).seed });
  for (const ms of [0, 220, 400, 6000]) {
    const pair = twin.legalMoves()[0];
    await swapBy.drag(page, ...pair);
    twin.swap(...pair);
    await page.clock.runFor(ms);
    await reload(page);
    await assertShows(page, twin);
  }
});

test("a reload during a bounce shows the board of the last legal turn", async (t) => {
  const level = twoSwaps();
  const page = await open(t, { storage: "mine" }, { level, frozenAt: NOON });
  const twin = new Game({ level });
  twin.swap(...LEFT);
  await click(page, ...LEFT);
  await page.clock.runFor(5000);
  await click(page, ...IDLE);
  await page.clock.runFor(100);
  assert.match(await spoken(page), /no line of three/);
  await reload(page);
  await assertShows(page, twin);
});

test("each mode keeps its own game, and a reload opens the last", async (t) => {
  const page = await openFull(t, "");
  const games = {};
  for (const mode of ["zen", "daily", "classic"]) {
    await press(page, "menu", `mode ${mode}`);
    games[mode] = await playByScript(page, 2);
  }
  for (const mode of ["zen", "daily", "classic"]) {
    await press(page, "menu", `mode ${mode}`);
    await reload(page);
    assert.deepEqual(await assertAtRest(page), games[mode]);
  }
});

test("settings survive a reload", async (t) => {
  const page = await openFull(t, "");
  await choose(page, { theme: "dark", language: "zh" });
  await press(page, "sound");
  await reload(page);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh");
  assert.equal(await page.locator("[data-theme]").getAttribute("data-theme"), "dark");
  assert.equal(await button(page, "sound").getAttribute("aria-pressed"), "false");
});

const BROKEN_STORES = {
  "reading `localStorage` throws": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  "the quota is full": () => {
    for (let size = 2 ** 22, nth = 0; size >= 1; nth++) {
      try {
        localStorage.setItem(`${nth}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [name, init] of Object.entries(BROKEN_STORES)) {
  test(`when ${name}, the game plays on and says so once`, async (t) => {
    const level = twoSwaps();
    const [page, twin] = [await open(t, { menu: true }, { level, init }), new Game({ level })];
    assert.match(await text(page, ".tip"), /cannot save/);
    assert.match(await spoken(page), /cannot save/);
    for (const pair of [LEFT, RIGHT]) {
      await click(page, ...pair);
      twin.swap(...pair);
      await assertShows(page, twin);
      assert.doesNotMatch((await text(page, ".tip")) + (await spoken(page)), /cannot save/);
    }
    await press(page, "menu", "mode zen", "menu", "mode classic");
    await assertShows(page, twin);
  });
}

test("two tabs each finish a different level, and both results are kept", async (t) => {
  const first = await openFull(t, "?level=1");
  const second = await first.context().newPage();
  await second.goto(first.url().replace("level=1", "level=2"));
  await settled(second);
  const stars = [];
  for (const tab of [first, second]) {
    await tab.bringToFront();
    stars.push((await winLevel(tab)).stars);
  }
  await first.bringToFront();
  await press(first, "map");
  for (const [index, count] of stars.entries()) {
    const name = await button(first, `level ${index + 1}`).getAttribute("aria-label");
    assert.match(name, new RegExp(`, ${count} of 3 stars`));
  }
});

const SPOILERS = {
  damaged: [(saved) => saved.slice(0, -20), /A damaged save was set aside/],
  newer: [() => record(2, ["mode hexagons"]), /newer version was set aside/],
};

for (const [name, [spoil, notice]] of Object.entries(SPOILERS)) {
  test(`a ${name} game or profile is set aside untouched, and the player is told`, async (t) => {
    const page = await openFull(t, "?seed=7");
    await playByScript(page, 2);
    const game = Object.keys(await stored(page)).find((key) => key.includes(":classic-"));
    for (const key of [game, PROFILE]) {
      const spoiled = spoil((await stored(page))[key]);
      await page.evaluate((pair) => localStorage.setItem(...pair), [key, spoiled]);
      await reload(page);
      assert.match(await text(page, ".tip"), notice);
      await swapBy.drag(page, ...(await legalMoves(page))[0]);
      await reload(page);
      assert.doesNotMatch(await text(page, ".tip"), notice);
      const aside = Object.entries(await stored(page)).filter(([k]) => k.startsWith(`${key}.`));
      assert.deepEqual(
        aside.map(([, value]) => value),
        [spoiled],
      );
    }
  });
}

test("an exported file brings stars, settings and the game to a fresh profile", async (t) => {
  const home = await openFull(t, "?opening=classic");
  await press(home, "map", "level 1");
  const { stars } = await winLevel(home);
  await press(home, "next");
  const game = await playByScript(home, 1);
  await choose(home, { speed: "fast" });
  const downloading = home.waitForEvent("download");
  await press(home, "menu", "settings", "export");
  const download = await downloading;
  assert.match(download.suggestedFilename(), /^tilefall-\d{4}-\d\d-\d\d\.txt$/);

  const away = await openFull(t, "");
  await press(away, "menu", "settings");
  const note = await importFile(away, readFileSync(await download.path()));
  assert.equal(note, "Your saves were imported.");
  assert.equal(await away.locator("[data-set=speed]").inputValue(), "fast");
  await reload(away);
  assert.deepEqual(await assertAtRest(away), game);
  await press(away, "map");
  const name = await button(away, "level 1").getAttribute("aria-label");
  assert.match(name, new RegExp(`, ${stars} of 3 stars`));
});

test("a bad import changes nothing and says why", async (t) => {
  const page = await openFull(t, "?seed=7");
  const game = await playByScript(page, 2);
  await press(page, "menu", "settings");
  const before = await stored(page);
  const good = record(1, ["profile/theme dark"]);
  const files = [
    ["", /not a Tilefall save/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0]), /not a Tilefall save/],
    [good.replace("dark", "light"), /damaged/],
    [record(2, ["profile/theme dark"]), /newer Tilefall/],
    [record(1, ["profile/theme dark", "daily/mode daily"]), /damaged/],
    [good.padEnd(2 ** 20 + 1), /over the limit of 1 MiB/],
  ];
  for (const [content, why] of files) {
    assert.match(await importFile(page, content), why);
    assert.deepEqual(await stored(page), before);
  }
  assert.equal(await dialogName(page), "Settings");
  assert.deepEqual(await assertAtRest(page), game);
  assert.match(await importFile(page, good.padEnd(2 ** 20)), /were imported/);
});

test("saves are copied and pasted as text", async (t) => {
  const home = await openFull(t, "?mode=zen");
  const game = await playByScript(home, 2);
  await press(home, "menu", "settings", "transfer", "copy");
  const saves = await home.locator("textarea[readonly]").inputValue();

  const away = await openFull(t, "?mode=zen");
  await press(away, "menu", "settings", "transfer");
  await away.getByLabel("Paste saves here").fill(saves);
  await away.getByRole("button", { name: "Import saves" }).click();
  assert.equal(await text(away, ".note"), "Your saves were imported.");
  assert.deepEqual(await assertAtRest(away), game);
});

test("a tab follows the game that another plays", async (t) => {
  const first = await openFull(t, "?mode=zen&seed=7");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await settled(second);
  const { score } = await playByScript(second, 3);
  await first.locator(".score", { hasText: `${score}` }).waitFor();
});

/** Runs in the page. */
function standInForPhone() {
  window.asked = [];
  const storage = { persist: () => window.asked.push("persist") };
  Object.defineProperty(navigator, "storage", { value: storage });
  navigator.share = async ({ text }) => window.asked.push(text);
}

test("a result has the browser keep the saves, and goes to its sheet for sharing", async (t) => {
  const page = await openFull(t, "?moves=1", { init: standInForPhone });
  await playByScript(page);
  await playOut(page);
  await press(page, "share");
  const [first, second] = await page.evaluate(() => window.asked);
  assert.equal(first, "persist");
  assert.match(second, /^I scored \d+ in Tilefall \(Classic\)\.\nhttp.*#replay=/);
});
