// The examples in www/examples/, and the guide's own markup.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { output } from "../../scripts/lib/shell.js";
import { newPage, openGame, openUrl, serveFor } from "../support/browser.js";
import { gameAt, playMove, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { pack, project, snippet } from "../support/projects.js";
import { dist, pkg, STRICT_POLICY } from "../support/server.js";

async function openExample(t, path) {
  const site = await serveFor(t, { headers: { "content-security-policy": STRICT_POLICY } });
  return { site, page: await openUrl(t, `${site.url}/examples/${path}`) };
}

const playOut = (page) =>
  gameAt(page).evaluate((game) => {
    const ended = new Promise((resolve) => game.addEventListener("tilefall-end", resolve));
    while (game.state.status === "playing") game.swap(...game.legalMoves()[0]);
    return ended.then(({ detail }) => detail);
  });

test("the index leads to every example", async (t) => {
  const site = await serveFor(t);
  const page = await newPage(t);
  await page.goto(`${site.url}/examples/`);
  const links = await page
    .locator("a")
    .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  const examples = readdirSync(join(dist, "examples"), { withFileTypes: true })
    .map((entry) => entry.name + (entry.isDirectory() ? "/" : ""))
    .filter((name) => /(\.html|\.mjs|\/)$/.test(name) && name !== "index.html");
  assert.deepEqual(links.sort(), examples.sort());
});

test("one tag", async (t) => {
  await playMove((await openExample(t, "one-tag.html")).page);
});

test("a branded game has its own level and pictures, and the page hears it end", async (t) => {
  const { site, page } = await openExample(t, "branded/");
  assert.match((await playMove(page)).level, /Berry smoothie/);
  for (const fruit of ["strawberry", "blueberry", "pear", "banana", "grapes"]) {
    assert.ok(site.requests.includes(`/examples/branded/${fruit}.svg`), fruit);
  }
  const { state } = await playOut(page);
  await page.getByText(state.status === "won" ? "Blended" : "Not quite").waitFor();
});

test("two games keep their own scores, and the page compares them", async (t) => {
  const { page } = await openExample(t, "two-games.html");
  const { score } = await playMove(page.locator("#Day"));
  await page.getByText(`Day leads by ${score}.`).waitFor();
  await playMove(page.locator("#Night"));
  await page.getByText("The scores are level.").waitFor();
});

test("Node accepts a score played in the browser, and refuses false entries", async (t) => {
  const script = readFileSync(join(dist, "examples/check-score.mjs"));
  const cwd = project(pack(pkg), { "check-score.mjs": script });
  const check = (code) => output(process.execPath, ["check-score.mjs", code], { cwd });
  const { state, replay } = await playOut(await openGame(t, { seed: 2026, moves: 10 }));
  assert.equal(check(replay), `${state.score}`);
  for (const [code, reason] of [
    [replay.slice(0, -2), /Refused: .*cut short/],
    [new Game({ seed: 2026, moves: 10, kinds: 3 }).replay(), /not the contest's game/],
    [new Game({ seed: 1, moves: 10 }).replay(), /not the contest's game/],
    [new Game({ seed: 2026, moves: 10 }).replay(), /not finished/],
  ]) {
    assert.throws(() => check(code), reason);
  }
});

test("the guide's page, theme, listener and frame work as printed", async (t) => {
  const extras = `<style>${snippet("theme.css")}</style><script type="module">${snippet("events.js")}</script>`;
  const site = await serveFor(t, {
    folders: { "/tilefall/": dist, "/pictures/": join(dist, "examples/branded") },
    files: { "/page.html": snippet("page.html") + extras, "/frame.html": snippet("frame.html") },
  });
  const page = await newPage(t);
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.goto(`${site.url}/page.html`);
  await playMove(page);
  const { state: end, replay } = await playOut(page);
  assert.deepEqual(logged, [`${end.score} ${replay}`]);
  assert.ok(site.requests.includes("/pictures/strawberry.svg"));

  await page.goto(`${site.url}/frame.html`);
  await playMove(page.frames()[1]);
  assert.equal((await state(page.frames()[1])).movesLeft, null);
});
