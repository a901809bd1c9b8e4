// One game in each browser engine. Screenshots are left in build/screenshots/.

import assert from "node:assert/strict";
import { test } from "node:test";
import { missingFor } from "../../scripts/lib/browsers.js";
import { ORCHARD } from "../browser/gallery.js";
import { hostPage, serveFor, tag } from "../support/browser.js";
import { Game } from "../support/headless.js";
import { LONG } from "../support/long.js";
import { STRICT_POLICY } from "../support/server.js";
import { startChromium } from "./chromium.js";
import { INPUTS, look, photograph, watchForFaults } from "./playing.js";
import { startBrowser } from "./webdriver.js";

for (const engine of ["chromium", "firefox", "webkit"]) {
  const missing = engine !== "chromium" && missingFor(engine);
  // Every other browser test runs in Chromium.
  const skip = engine === "chromium" ? LONG.skip : !process.env.CI && missing;

  test(`${engine} plays by pointer and keyboard, and resumes a reload`, { skip }, async (t) => {
    assert.ok(!missing, missing);
    const site = await serveFor(t, {
      headers: { "content-security-policy": STRICT_POLICY },
      files: {
        "/orchard.level": ORCHARD,
        "/host.html": hostPage(tag({ src: "/orchard.level", storage: "orchard" })),
      },
    });
    const browser = await (engine === "chromium" ? startChromium(t) : startBrowser(t, engine));
    let twin = new Game({ seed: 7, moves: 5 });

    async function check(step) {
      const view = JSON.parse(await browser.evaluate(look));
      assert.deepEqual(view.state, twin.state, step);
      assert.deepEqual([view.shown, view.faults, view.bare], [twin.state.cells, [], []], step);
      return view;
    }

    async function play(...inputs) {
      await browser.evaluate(watchForFaults);
      let view = await check("on load");
      for (const input of inputs) {
        const [move] = twin.legalMoves();
        await INPUTS[input](browser, view, ...move);
        twin.swap(...move);
        view = await check(`after ${input}`);
      }
    }

    await browser.goto(`${site.url}/?seed=7&moves=5`);
    await play("drag", "taps", "keys");
    await photograph(browser, engine);
    await browser.reload();
    await play("drag", "keys");
    assert.equal(twin.state.status, "finished");

    await t.test("and wins a rules 2 level, with a reload in mid-cascade", LONG, async () => {
      twin = new Game({ level: ORCHARD });
      await browser.goto(`${site.url}/host.html`);
      await browser.evaluate(watchForFaults);
      let view = await check("on load");
      for (let turn = 0; twin.state.status === "playing"; turn++) {
        const [special] = twin.legalFires();
        const [move] = twin.legalMoves();
        if (special === undefined) await INPUTS[turn % 2 ? "drag" : "taps"](browser, view, ...move);
        else await browser.stroke(view.centres[special]);
        if (special === undefined) twin.swap(...move);
        else twin.fire(special);
        if (turn === 0) await browser.reload();
        if (turn === 1) await photograph(browser, `${engine}-rules-2`);
        view = await check(`after turn ${turn}`);
      }
      assert.equal(twin.state.status, "won");
    });
  });
}
