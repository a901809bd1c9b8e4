// The properties that reflect the attributes, as scripts and frameworks set them.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as esbuild from "esbuild";
import { root } from "../../scripts/lib/shell.js";
import { openGame, openHost, tag } from "../support/browser.js";
import { gameAt, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";

/** What a game has of the three things that can be switched. */
const switches = (game) =>
  game.evaluate(async (game) => {
    await game.settled();
    const shows = (command) => !game.shadowRoot.querySelector(`[data-do=${command}]`).hidden;
    const specials = !game.state.level.includes("specials: off");
    return { menu: shows("menu"), muted: !shows("sound"), specials };
  });

test("each property reads and writes its attribute", async (t) => {
  const page = await openGame(t, {});
  const cases = [
    ["rows", 6, "rows", "6", 6],
    ["seed", "0", "seed", "0", 0],
    ["seed", null, "seed", null, null],
    ["mode", "zen", "mode", "zen", "zen"],
    ["mode", undefined, "mode", null, null],
    ["shareUrl", "/a", "share-url", "/a", "/a"],
    ["muted", true, "muted", "", true],
    ["muted", "false", "muted", null, false],
    ["menu", "", "menu", "", true],
    ["menu", false, "menu", null, false],
    ["specials", false, "specials", "off", false],
    ["specials", true, "specials", "on", true],
    ["specials", "off", "specials", "off", false],
    ["specials", null, "specials", null, true],
  ];
  const seen = await gameAt(page).evaluate(
    (game, cases) =>
      cases.map(([property, value, attribute]) => {
        game[property] = value;
        return [property, value, attribute, game.getAttribute(attribute), game[property]];
      }),
    cases,
  );
  assert.deepEqual(seen, cases);
  assert.equal((await state(page)).rows, 6);
});

test("a property that is set before the element is defined counts", async (t) => {
  const main = `Object.assign(document.querySelector("tile-fall"), { seed: 7, rows: 5, muted: true });
    import("/embed.js");`;
  const page = await openHost(t, tag(), { script: "/main.js", files: { "/main.js": main } });
  assert.deepEqual(await state(page), new Game({ seed: 7, rows: 5 }).state);
  assert.equal((await switches(gameAt(page))).muted, true);
  await gameAt(page).evaluate((game) => Object.assign(game, { rows: 6 }).settled());
  assert.equal((await state(page)).rows, 6);
});

const FRAMEWORKS = {
  React: `import { createElement as h } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const render = (what, where) => flushSync(() => (where.app ??= createRoot(where)).render(what));`,
  Vue: 'import { h, render } from "vue";',
};

for (const [name, imports] of Object.entries(FRAMEWORKS)) {
  test(`${name}'s booleans mean what they say, before and after the element is defined`, async (t) => {
    const contents = `${imports}
      window.show = (id, on) =>
        render(h("tile-fall", { menu: on, muted: on, specials: on }), document.getElementById(id));
      show("a", true);
      show("b", false);
      import("/embed.js");`;
    const { outputFiles } = await esbuild.build({
      stdin: { contents, resolveDir: root },
      bundle: true,
      minify: true,
      format: "esm",
      external: ["/embed.js"],
      write: false,
    });
    const body = '<div id="a"></div><div id="b"></div><div id="c"></div>';
    const files = { "/main.js": outputFiles[0].text };
    const page = await openHost(t, body, { script: "/main.js", files });
    async function check(id, on) {
      const game = page.locator(`#${id} tile-fall`);
      await settled(game);
      assert.deepEqual(await switches(game), { menu: on, muted: on, specials: on }, `${id} ${on}`);
    }
    await check("a", true);
    await check("b", false);
    for (const [id, on] of Object.entries({ a: false, b: true, c: false })) {
      await page.evaluate(([id, on]) => show(id, on), [id, on]);
      await check(id, on);
    }
  });
}
