// What is animated, with full and with reduced motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../support/headless.js";
import { at, IDLE, LEFT, stagedLevel, TWO_SWAPS, twoSwaps } from "./boards.js";
import { inGame } from "./devtools.js";
import { choose, click } from "./hands.js";
import { assertAtRest, inGameSkipping, NOON, open, playOut } from "./page.js";

const OBSTACLES = { [at(2, 3)]: "c2", [at(3, 2)]: "1l", [at(4, 4)]: "6ii", [at(0, 0)]: "m" };
const staged = (pair, settings) => {
  const [first, second] = pair.split(" ");
  const specials = { [at(3, 3)]: first, [at(4, 3)]: second, [at(6, 3)]: "a" };
  return stagedLevel({ ...TWO_SWAPS, ...OBSTACLES, ...specials }, settings);
};

/** Runs in the page. Plays a bit of everything, and lists what each animation changed. */
async function animatedProperties(game, { levels, boosted, idle }) {
  const root = game.shadowRoot;
  const seen = new Set();
  const observer = new MutationObserver(() => {
    for (const animation of root.getAnimations()) {
      for (const frame of animation.effect.getKeyframes()) {
        const { offset, computedOffset, easing, composite, ...properties } = frame;
        const name =
          animation.animationName ?? `transition of .${animation.effect.target.className}`;
        for (const property of Object.keys(properties)) seen.add(`${property} in ${name}`);
      }
    }
  });
  observer.observe(root, { subtree: true, childList: true, attributes: true });
  const play = (...call) => {
    game[call.shift()](...call);
    return game.settled();
  };
  for (const level of levels) {
    await play("loadLevel", level);
    await play("swap", 27, 35);
  }
  await play("loadLevel", boosted);
  await play("swap", ...idle);
  await play("swap", ...game.legalMoves()[0]);
  await play("boost", "hammer", 9);
  await play("boost", "shuffle");
  root.querySelector("[data-do=hint]").click();
  await play("settled");
  observer.disconnect();
  return [...seen];
}

function watch(page) {
  const levels = [staged("r 6s"), staged("6b 6s"), staged("r r", { goal: "3 red" })];
  const boosted = twoSwaps({ boosters: "1 hammer 1 shuffle" });
  return inGameSkipping(page, animatedProperties, { levels, boosted, idle: IDLE });
}

const besides = (allowed, seen) => seen.filter((entry) => !allowed.includes(entry.split(" ")[0]));

test("only transform and opacity are animated, and tiles fall by a transition", async (t) => {
  const page = await open(t, {}, { animated: true });
  const seen = await watch(page);
  assert.ok(seen.includes("transform in transition of .tile"));
  assert.deepEqual(besides(["transform", "opacity"], seen), []);

  const declared = await inGame(page, (game) => {
    const flatten = (rules) =>
      [...rules].flatMap((rule) => [rule, ...flatten(rule.cssRules ?? [])]);
    return flatten(game.shadowRoot.adoptedStyleSheets[0].cssRules).flatMap(({ style, keyText }) =>
      keyText ? [...style] : (style?.transitionProperty.split(", ") ?? []),
    );
  });
  assert.ok(declared.includes("opacity"));
  const harmless = ["transform", "opacity", "none", "initial", "", "animation-timing-function"];
  assert.deepEqual(besides(harmless, declared), []);
});

test("reduced motion, from the system or the setting, leaves only fades", async (t) => {
  const page = await open(t, { menu: true }, { reducedMotion: "reduce", animated: true });
  const seen = await watch(page);
  assert.ok(seen.length > 0);
  assert.deepEqual(besides(["opacity"], seen), []);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await choose(page, { motion: "reduced" });
  assert.deepEqual(besides(["opacity"], await watch(page)), []);
});

test("the speed setting changes how long a turn is shown", async (t) => {
  const page = await open(t, { menu: true }, { level: twoSwaps(), frozenAt: NOON });
  const lengths = [];
  for (const speed of ["fast", "normal", "slow"]) {
    await choose(page, { speed });
    await inGame(page, (game) => game.restart());
    await click(page, ...LEFT);
    lengths.push(await playOut(page, 100));
  }
  assert.ok(lengths[0] < lengths[1] && lengths[1] < lengths[2], `${lengths}`);
});

test("the longest cascade is over in about four seconds", async (t) => {
  const options = { rows: 12, cols: 12, kinds: 3, seed: 1 };
  const waves = (pair) => new Game(options).swap(...pair).waves.length;
  const [pair] = new Game(options).legalMoves().sort((a, b) => waves(b) - waves(a));
  assert.ok(waves(pair) >= 20);
  const page = await open(t, options, { frozenAt: NOON });
  await click(page, ...pair);
  const ms = await playOut(page, 500);
  assert.ok(ms <= 4500, `${ms} ms`);
  await assertAtRest(page);
});
