// The coach in Chromium, asked through the script that the player's module calls.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { tilefall } from "../editor/support.js";
import { hostPage, newPage, serveFor } from "../support/browser.js";
import { settled } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LONG } from "../support/long.js";
import { pack, project, runWebpack } from "../support/projects.js";
import { dist, pkg, STRICT_POLICY } from "../support/server.js";
import { assertRunsOnOldBrowsers } from "../support/wasm.js";

/** The code of a game of so many moves. */
function code(moves) {
  const game = new Game({ rules: 2, seed: 7, moves });
  while (game.state.status === "playing") game.swap(...game.legalMoves()[0]);
  return game.replay();
}

const SHORT = code(3);
const native = JSON.parse(tilefall(["review", SHORT, "--json"]));

const exposing = (from) => `import { askCoach } from "${from}"; window.askCoach = askCoach;`;

/** Opens a page, which notes its workers in `started`. */
async function open(t, url, options) {
  const page = Object.assign(await newPage(t, options), { started: [] });
  page.on("worker", (worker) => page.started.push(worker));
  await page.goto(url);
  return page;
}

/** A host page that takes the package from `origin`, or else from its own server. */
async function host(t, { origin = "", policy, allow } = {}) {
  const files = {
    "/host.html": hostPage("", { script: "/main.js" }),
    "/main.js": exposing(`${origin}/pkg/coach.js`),
  };
  const site = await serveFor(t, {
    files,
    headers: policy && { "content-security-policy": policy },
  });
  return { site, page: await open(t, `${site.url}/host.html`, { allow }) };
}

/** All that the coach says, of which the last is its answer. */
const ask = (page, question) =>
  page.evaluate(
    (question) =>
      new Promise((resolve) => {
        const heard = [];
        askCoach(
          question,
          (news) => heard.push(news) && typeof news === "string" && resolve(heard),
        );
      }),
    question,
  );

/** Has a game reviewed, and compares the accuracy and the luck with the command line's. */
async function assertReviews(page) {
  const heard = await ask(page, `review ${SHORT}`);
  const [kind, accuracy, luck] = heard.at(-1).split(" ").map(Number);
  assert.deepEqual([kind, accuracy, (luck | 0) / 100], [0, native.accuracy, native.luck]);
  return heard.slice(0, -1);
}

const isCoachFile = (path) => /coach(\.wasm|-worker)/.test(path);

test("under the strictest policy a worker reviews, and its module is fetched once", async (t) => {
  const { site, page } = await host(t, { policy: STRICT_POLICY });
  assert.deepEqual(site.requests.filter(isCoachFile), []);
  assert.deepEqual(await assertReviews(page), [33, 66, 100]);
  await assertReviews(page);
  assert.equal(page.started.length, 2);
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  assertRunsOnOldBrowsers(join(pkg, "coach.wasm"));
});

test("cancelling ends the worker, and nothing more is heard", async (t) => {
  const { page } = await host(t);
  const closed = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
  await page.evaluate(
    (question) => {
      window.heard = [];
      const asking = askCoach(question, (news) => heard.push(news) && asking.cancel());
    },
    `review ${code(200)}`,
  );
  await closed;
  assert.deepEqual(await page.evaluate(() => heard), [0]);
});

test("a module that does not come fails, and the next try fetches it", async (t) => {
  const { site, page } = await host(t, { allow: [/404/] });
  for (const change of [{ status: 404 }, { body: "<!doctype html>" }]) {
    site.rewrite = (reply, path) => (path.endsWith(".wasm") ? { ...reply, ...change } : reply);
    assert.deepEqual(await ask(page, `review ${SHORT}`), [""]);
  }
  site.rewrite = undefined;
  await assertReviews(page);
});

test("from another origin it has a worker if the policy allows one, and else the page", async (t) => {
  const { url } = await serveFor(t, { headers: { "access-control-allow-origin": "*" } });
  const policy = `${STRICT_POLICY.replace("-eval'", `-eval' ${url}`)}; connect-src ${url}`;
  const allowed = await host(t, { origin: url, policy: `${policy}; worker-src blob:` });
  await assertReviews(allowed.page);
  assert.equal(allowed.page.started.length, 1);
  const refused = await host(t, { origin: url, policy, allow: [/worker.*blob:/s] });
  await assertReviews(refused.page);
  assert.equal(refused.page.started.length, 0);
});

test("Vite and webpack take its files along", LONG, async (t) => {
  const root = project(pack(pkg), {
    "index.html": hostPage("", { script: "/main.js" }),
    "main.js": exposing("./node_modules/tilefall/coach.js"),
  });
  const files = { "/webpack.html": hostPage("", { script: "/main.js" }) };
  const site = await serveFor(t, { folders: { "/": join(root, "dist") }, files });
  const builds = {
    "index.html": () => vite.build({ root, logLevel: "error" }),
    "webpack.html": () => runWebpack(root),
  };
  for (const [name, build] of Object.entries(builds)) {
    await build();
    const page = await open(t, `${site.url}/${name}`);
    await assertReviews(page);
    assert.equal(page.started.length, 1, name);
  }
});

test("the full game keeps the coach's files for use offline", async (t) => {
  const site = await serveFor(t);
  const page = await open(t, `${site.url}/index.html`);
  await settled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.rewrite = (reply) => ({ ...reply, body: "" });
  const names = readdirSync(join(dist, "coach"));
  assert.equal(names.length, 2);
  for (const name of names) {
    const length = async (path) => (await (await fetch(path)).arrayBuffer()).byteLength;
    const expected = readFileSync(join(dist, "coach", name)).length;
    assert.equal(await page.evaluate(length, `coach/${name}`), expected);
  }
});
