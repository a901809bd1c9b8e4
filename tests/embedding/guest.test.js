// The game is whole on an unfriendly page, and leaves every page as it found it.

import assert from "node:assert/strict";
import { test } from "node:test";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { hostPage, newPage, openGame, openHost, serveFor, tag } from "../support/browser.js";
import { cell, gameAt, playMove, settled, state } from "../support/game.js";
import { LEVEL_FILES } from "../support/levels.js";
import { screenshot } from "../support/paint.js";
import { STRICT_POLICY } from "../support/server.js";

const STILL = { reducedMotion: "reduce" };
const GAME = { seed: 7, moves: 2, menu: true, storage: "none" };
const COLUMN = "html,body{display:block;margin:0}div{display:block;width:500px}";

/** Pictures of a game at its start and at its end, on a page with this style sheet. */
async function pictures(t, css, headers) {
  const page = await openHost(t, `<div>${tag(GAME)}</div>`, {
    head: '<link rel="stylesheet" href="/host.css">',
    files: { "/host.css": `${css} head{display:none} ${COLUMN}` },
    headers,
    ...STILL,
  });
  const picture = async () => PNG.sync.read(await screenshot(page));
  const start = await picture();
  await playMove(page);
  await playMove(page);
  await page.mouse.move(899, 0);
  return [start, await picture()];
}

/** Two runs of one page differ by 1 in 255 at a few edges, by how they were repainted. */
const differingPixels = (a, b) =>
  pixelmatch(a.data, b.data, null, a.width, a.height, { threshold: 0.02 });

test("an unfriendly page changes no pixel of the game", async (t) => {
  const plain = await pictures(t, "");
  const pages = {
    "a strict policy with Trusted Types": ["", { "content-security-policy": STRICT_POLICY }],
    "* { all: unset }": ["*{all:unset}"],
    "inherited text styles": [
      "html{font-size:62.5%}div{font:italic 900 40px/3 serif;color:red;letter-spacing:9px;text-transform:uppercase;text-align:right;text-indent:3em;white-space:pre;text-shadow:2px 2px red}",
    ],
  };
  for (const [name, page] of Object.entries(pages)) {
    await t.test(name, async (t) => {
      const shots = await pictures(t, ...page);
      assert.deepEqual(
        shots.map((shot, index) => differingPixels(shot, plain[index])),
        [0, 0],
      );
    });
  }
});

test("it plays in a sandboxed frame, where reading storage throws", async (t) => {
  for (const path of ["/guest.html", "/?seed=7"]) {
    const frame = `<iframe sandbox="allow-scripts" src="${path}" width="500" height="700"></iframe>`;
    const site = await serveFor(t, {
      files: { "/host.html": frame, "/guest.html": hostPage(tag({ storage: "mine" })) },
      headers: { "access-control-allow-origin": "*" },
    });
    const page = await newPage(t);
    await page.goto(`${site.url}/host.html`);
    await playMove(page.frames()[1]);
  }
});

test("it fits a 280 px column, with all that it shows inside", async (t) => {
  for (const attributes of [
    { menu: true },
    { level: LEVEL_FILES.length, lang: "zh" },
    { rows: 12, cols: 12 },
  ]) {
    const page = await openHost(t, `<div style="width:280px">${tag(attributes)}</div>`);
    await playMove(page);
    const outside = await gameAt(page).evaluate((game) => {
      const column = game.parentElement.getBoundingClientRect();
      const parts = [game, ...game.shadowRoot.querySelectorAll("[part], button")];
      const spills = (box) => box.left < column.left - 0.5 || box.right > column.right + 0.5;
      const shown = parts.filter((part) => part.checkVisibility());
      return shown.filter((part) => spills(part.getBoundingClientRect())).map((p) => p.outerHTML);
    });
    assert.deepEqual(outside, []);
    assert.ok((await page.locator(".board").boundingBox()).width > 240);
  }
});

test("it has a size in a flex row, a centring grid and a float, and obeys `hidden`", async (t) => {
  const styles = ["display:flex", "display:grid;place-items:center", "float:left"];
  const body = styles.map((style) => `<div style="${style}">${tag()}</div>`).join("");
  const page = await openHost(t, body + tag({ hidden: true }));
  const games = await page.locator("tile-fall").all();
  for (const [index, style] of styles.entries()) {
    assert.ok((await cell(games[index], 0).boundingBox()).width > 40, style);
  }
  assert.equal(await games[3].isVisible(), false);
});

test("it takes no focus and no key that is meant for the page", async (t) => {
  const body = `<textarea autofocus></textarea><div style="height:2000px"></div>${tag(GAME)}`;
  const page = await openHost(t, body);
  const focus = () => page.evaluate(() => [document.activeElement.localName, scrollY]);
  await page.locator("textarea:focus").waitFor();
  assert.deepEqual(await focus(), ["textarea", 0]);

  const before = await state(page);
  const typed = "abcdefghijklmnopqrstuvwxyz 123?";
  await page.keyboard.type(typed);
  for (const key of ["ArrowLeft", "Enter", "Escape"]) await page.keyboard.press(key);
  assert.equal(await page.locator("[autofocus]").inputValue(), typed.replace("?", "\n?"));
  assert.deepEqual(await state(page), before);
  assert.equal(await page.locator(".selected").count(), 0);

  await gameAt(page).evaluate(async (game) => {
    while (game.state.status === "playing") game.swap(...game.legalMoves()[0]);
    await game.settled();
  });
  assert.deepEqual(await focus(), ["textarea", 0], "the end screen leaves focus alone");
  await page.locator("[autofocus]").click();
  await gameAt(page).evaluate((game) => game.restart());
  await settled(page);
  assert.deepEqual(await focus(), ["textarea", 0], "so does a new game");
});

test("it changes nothing outside its element, and contacts nobody", async (t) => {
  const site = await serveFor(t, { files: { "/host.html": hostPage("", { script: "/none.js" }) } });
  site.files["/none.js"] = "";
  const page = await newPage(t);
  const requests = [];
  await page.goto(`${site.url}/host.html`);
  page.on("request", (request) => requests.push(request.url().replace(/-\w+\.wasm/, ".wasm")));
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), tag());
  const survey = () =>
    page.evaluate(async () => ({
      markup: document.documentElement.outerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      globals: Object.getOwnPropertyNames(window),
      address: [location.href, history.length],
      stored: [localStorage.length, sessionStorage.length, document.cookie, await caches.keys()],
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
  // Playwright adds globals of its own at its first use of a locator.
  await gameAt(page).evaluate(() => {});
  const before = await survey();
  await page.evaluate(() => import("/embed.js"));
  await playMove(page);
  assert.deepEqual(await survey(), before);
  assert.deepEqual(requests, [`${site.url}/embed.js`, `${site.url}/tilefall.wasm`]);
});

test("a site themes it with CSS alone", async (t) => {
  const kinds = [1, 2, 3, 4, 5, 6];
  const style = `tile-fall {
    ${kinds.map((kind) => `--tilefall-color-${kind}: rgb(${kind} 0 0);`).join("")}
    --tilefall-background: rgb(0 1 0); --tilefall-board: rgb(0 2 0); --tilefall-text: rgb(0 3 0);
    --tilefall-accent: rgb(0 4 0); --tilefall-font: Brand; --tilefall-size: 333px }
    tile-fall.pictures { ${kinds.map((k) => `--tilefall-image-${k}: url(/icon.svg?${k});`).join("")} }
    tile-fall::part(score) { color: rgb(0 5 0) }`;
  const head = `<style>${style}</style>`;
  const page = await openGame(t, { kinds: 6, seed: 7, moves: 1 }, { head });
  /** Every computed value of what `selector` finds and of all inside it, as one text. */
  const styles = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((top) =>
        [top, ...top.querySelectorAll("*")]
          .flatMap((node) => [null, "::before", "::after"].map((p) => getComputedStyle(node, p)))
          .flatMap((s) => [s.backgroundImage, s.backgroundColor, s.fill, s.color, s.fontFamily])
          .join(),
      );
  const tile = (kind) => styles(`.cell[data-type="${kind}"]`);
  for (const kind of kinds) assert.ok((await tile(kind)).includes(`rgb(${kind}, 0, 0)`), `${kind}`);
  assert.equal((await page.locator(".board").boundingBox()).width, 333);
  await gameAt(page).evaluate((game) => game.classList.add("pictures"));
  for (const kind of kinds) assert.ok((await tile(kind)).includes(`icon.svg?${kind}`), `${kind}`);
  await playMove(page);
  const whole = await styles("[part~=game]");
  for (const green of [1, 2, 3, 4, 5]) assert.ok(whole.includes(`rgb(0, ${green}, 0)`), `${green}`);
  assert.ok(whole.includes("Brand"));
});

test("a site's own custom properties do not show on the board", async (t) => {
  const head =
    "<style>:root { --color: red; --image: url(/icon.svg); --corners: 0 0, 9px 0, 0 9px }</style>";
  const page = await openGame(t, {}, { head });
  await gameAt(page).evaluate((game) => game.loadLevel("board:\nr ? ? ?\n? ? ? ?\n? ? ? ?"));
  const drawn = await page
    .locator("[data-special=rainbow] div")
    .evaluateAll((parts) =>
      parts
        .map((part) => getComputedStyle(part))
        .map((style) => `${style.backgroundColor} ${style.backgroundImage}`),
    );
  assert.deepEqual(drawn, Array(2).fill("rgba(0, 0, 0, 0) none"));
});
