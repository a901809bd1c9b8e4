// The shop example, played as its customers would, against its own server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Contest } from "../../www/examples/shop/server/contest.mjs";
import { Store } from "../../www/examples/shop/server/store.mjs";
import { openUrl, serveFor } from "../support/browser.js";
import { centre, playMove, settled, state } from "../support/game.js";
import { Game } from "../support/headless.js";
import { LONG } from "../support/long.js";
import { dist } from "../support/server.js";

const folder = fileURLToPath(new URL("../../www/examples/shop/", import.meta.url));
const LEVEL = readFileSync(join(folder, "semanal.level"), "utf8");
const PHONE = { viewport: { width: 320, height: 640 }, reducedMotion: "reduce" };

/** Starts the server with an empty database. `restart()` starts it again on the same one. */
async function startShop(t) {
  const scratch = mkdtempSync(join(tmpdir(), "tilefall-shop-"));
  const env = { ...process.env, PORT: "0", SHOP_DATABASE: join(scratch, "shop.sqlite") };
  let child;
  let exited;
  async function start() {
    child = spawn(process.execPath, [join(folder, "server.mjs")], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    exited = once(child, "exit");
    for await (const line of createInterface(child.stdout)) return line.match(/http:\S+/)[0];
    assert.fail("the server did not start");
  }
  async function stop() {
    child.kill();
    await exited;
  }
  // A hook added by a hook runs last, so the pages are closed before their server goes.
  t.after(() =>
    t.after(async () => {
      await stop();
      rmSync(scratch, { recursive: true });
    }),
  );
  const shop = {
    url: await start(),
    async restart() {
      await stop();
      shop.url = await start();
    },
    async post(path, body) {
      const reply = await fetch(`${shop.url}api/${path}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      return { status: reply.status, ...(await reply.json()) };
    },
    ticket: () => shop.post("tickets", {}),
    scores: async () => (await (await fetch(`${shop.url}api/scores`)).json()).scores,
  };
  return shop;
}

/** An action is `[cell]` to fire, or `[a, b]` to swap. */
const actions = (game) => [...game.legalFires().map((cell) => [cell]), ...game.legalMoves()];
const act = (game, action) => (action.length === 1 ? game.fire(...action) : game.swap(...action));

/** Plays on from a code, always by the action that leaves least of the goals. */
function plan(code) {
  const game = Game.fromReplay(code);
  const steps = [];
  while (game.state.status === "playing") {
    const tries = actions(game).map((action) => {
      const copy = Game.fromReplay(game.replay());
      act(copy, action);
      const { goals, score } = copy.state;
      copy.free();
      return { action, score, left: goals.reduce((sum, goal) => sum + goal.left, 0) };
    });
    const [{ action }] = tries.sort((a, b) => a.left - b.left || b.score - a.score);
    act(game, action);
    steps.push(action);
  }
  game.free();
  return steps;
}

/** Plays the element's game to its end, and returns its state. */
async function finish(game) {
  await game.scrollIntoViewIfNeeded();
  const { x, y } = await centre(game, 0);
  const steps = plan(await game.evaluate((element) => element.replay()));
  await game.evaluate((element, steps) => {
    for (const step of steps) step.length === 1 ? element.fire(...step) : element.swap(...step);
  }, steps);
  // Taps hurry the jewels and skip the finale. This corner is clear of any dialog's buttons.
  let moving = true;
  const done = settled(game).finally(() => {
    moving = false;
  });
  while (moving) await game.page().mouse.click(x, y);
  await done;
  return state(game);
}

/** The code of a game of up to `moves` actions, each chosen by `pick`. */
function replayOf({ seed, level = LEVEL, moves = Infinity, pick = (all) => all[0] }) {
  const game = new Game({ level, seed });
  for (let n = 0; n < moves && game.state.status === "playing"; n++)
    act(game, pick(actions(game), n));
  const code = game.replay();
  game.free();
  return code;
}

const press = (game, name) => game.locator(`[part~="${name}"]:visible`).click();

async function beginWeekly(page) {
  await page.getByRole("button", { name: "Empezar la cata" }).click();
  await page.locator("#begin").waitFor({ state: "hidden" });
  await settled(page.locator("#weekly"));
  return page.locator("#weekly");
}

test("finishing the ten levels gives the coupon, and it survives a reload", LONG, async (t) => {
  const page = await openUrl(t, (await startShop(t)).url, PHONE);
  // Ten finales at their own pace would take most of a minute.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 50 });
  const game = page.locator("#route");
  const won = () => game.evaluate((element) => element.progress.won);
  for (let tries = 0; (await won()) < 10; tries++) {
    assert.ok(tries < 15, "the levels are easy");
    assert.equal(await page.getByText("RUTA-15").count(), 0);
    await press(game, "begin");
    const { status } = await finish(game);
    if ((await won()) < 10) await press(game, status === "won" ? "next" : "retry");
  }
  await page.locator('[slot="pack-end"]').getByText("RUTA-15").waitFor();
  await page.locator("#coupon").getByText("RUTA-15").waitFor();
  await page.reload();
  await page.locator("#coupon").getByText("RUTA-15").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a score is entered across reloads, and listed with its name as text", async (t) => {
  const shop = await startShop(t);
  const page = await openUrl(t, shop.url, PHONE);
  const game = await beginWeekly(page);
  await playMove(game);
  await page.reload();
  await settled(game);
  const { score } = await finish(game);
  await page.reload();
  const name = "<i>té</i> & 'menta'";
  await page.getByLabel("Tu apodo").click();
  await page.getByLabel("Tu apodo").pressSequentially(name);
  await page.getByRole("button", { name: "Enviar puntuación" }).click();
  await page.getByText("puesto 1.").waitFor();
  assert.equal(await page.locator("#ranking bdi").textContent(), name);
  assert.equal(await page.locator("#ranking b").textContent(), score.toLocaleString("es"));
  assert.deepEqual(await shop.scores(), [{ name, score }]);

  await press(game, "again");
  await finish(await beginWeekly(page));
  await page.getByRole("button", { name: "Enviar puntuación" }).waitFor();
});

test("two players get the same seed and board", async (t) => {
  const shop = await startShop(t);
  const first = await state(await beginWeekly(await openUrl(t, shop.url, PHONE)));
  const second = await state(await beginWeekly(await openUrl(t, shop.url, PHONE)));
  assert.equal(first.seed, (await shop.ticket()).seed);
  assert.deepEqual(second, first);
});

test("the server takes only a finished game of its level and seed, once", async (t) => {
  const shop = await startShop(t);
  const { seed, ticket } = await shop.ticket();
  const replay = replayOf({ seed });
  const good = { ticket, name: "menta", replay };
  const refuses = (what, body, status, error) =>
    t.test(`it refuses ${what}`, async () => {
      const answer = await shop.post(
        "scores",
        typeof body === "string" ? body : { ...good, ...body },
      );
      assert.deepEqual([answer.status, answer.error], [status, error]);
      assert.ok(answer.message);
    });

  const longer = LEVEL.replace("moves: 15", "moves: 16");
  await refuses(
    "a wrong seed",
    { replay: replayOf({ seed: (seed + 1) >>> 0 }) },
    422,
    "wrong-seed",
  );
  await refuses("a wrong level", { replay: replayOf({ seed, level: longer }) }, 422, "wrong-level");
  await refuses("a damaged code", { replay: replay.slice(0, -5) }, 422, "damaged-replay");
  await refuses("an unfinished game", { replay: replayOf({ seed, moves: 14 }) }, 422, "unfinished");
  await refuses("a made-up ticket", { ticket: "mine" }, 403, "unknown-ticket");
  await refuses("a blank name", { name: " \u200b" }, 400, "bad-name");
  await refuses("a long name", { name: "a".repeat(21) }, 400, "bad-name");
  await refuses("a large request", { replay: "A".repeat(5000) }, 413, "too-large");
  await refuses("what is not JSON", "{", 400, "not-json");
  assert.deepEqual(await shop.scores(), []);

  const { status, score } = await shop.post("scores", good);
  assert.equal(status, 201);
  await shop.restart();

  const another = replayOf({ seed, pick: (all) => all.at(-1) });
  await refuses("a reused ticket", { replay: another }, 409, "used-ticket");
  const fresh = await shop.ticket();
  const repeats = (what, code) =>
    refuses(what, { ticket: fresh.ticket, replay: code }, 409, "repeated-replay");
  await repeats("a repeated replay", replay);
  await repeats("that replay spelt otherwise", ` ${replay}.`);
  const backwards = replayOf({
    seed,
    pick: ([first], n) => (n === 0 ? first.toReversed() : first),
  });
  assert.notEqual(backwards, replay);
  await repeats("that game with a swap made from its other end", backwards);
  assert.deepEqual(await shop.scores(), [{ name: "menta", score }]);
});

test("Monday in Madrid brings a new leaderboard, and last week's tickets lapse", (t) => {
  const store = new Store(":memory:");
  t.after(() => store.close());
  let now = new Date("2027-06-06T21:59:59Z");
  const contest = new Contest(store, LEVEL, () => now);
  const { week, seed, ticket } = contest.issueTicket();
  assert.equal(week, "2027-05-31");
  const entry = { name: "menta", replay: replayOf({ seed }) };
  contest.enter({ ...entry, ticket: contest.issueTicket().ticket });
  now = new Date("2027-06-06T22:00:00Z");
  assert.deepEqual(contest.ranking(), { week: "2027-06-07", scores: [] });
  assert.notEqual(contest.issueTicket().seed, seed);
  assert.throws(() => contest.enter({ ...entry, ticket }), { code: "unknown-ticket" });
});

test("without its server, and under any path, the pack plays and the leaderboard says so", async (t) => {
  const site = await serveFor(t, { folders: { "/a/": dist, "/a/examples/shop/": folder } });
  const page = await openUrl(t, `${site.url}/a/examples/shop/`, {
    ...PHONE,
    allow: [/api\/scores/],
  });
  await page.getByText("La clasificación no está disponible").waitFor();
  assert.equal(await page.locator("#weekly").isVisible(), false);
  await page.getByText("30 hojas").first().waitFor();
  await press(page.locator("#route"), "begin");
  await playMove(page);
});
