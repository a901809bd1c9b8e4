// Random input, in bursts. After each the page equals the engine, and the console stays clean.
//
//   MONKEY_ACTIONS=20000 MONKEY_SEED=5 node --test tests/browser/monkey.test.js
//
// MONKEY_GAME keeps it to one of adventure, pack, puzzles and review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../support/headless.js";
import { LEVEL_FILES } from "../support/levels.js";
import { inGame, send } from "./devtools.js";
import { FEATURES, PIECES } from "./gallery.js";
import { between } from "./hands.js";
import {
  afterWinning,
  assertAtRest,
  inGameSkipping,
  open,
  reload,
  setAttributes,
  setHidden,
} from "./page.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const GAME = process.env.MONKEY_GAME ?? "modes";
const BURST = 50;

let draws = SEED;
function random() {
  draws = (Math.imul(draws, 1664525) + 1013904223) >>> 0;
  return draws / 2 ** 32;
}
const below = (bound) => Math.floor(random() * bound);
const pick = (list) => list[below(list.length)];

/** Runs in the page. Where things are now. */
function look(game) {
  const centre = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  const buttons = all("button:enabled:not([hidden], [inert] *)");
  return {
    cells: all(".cell").map(centre),
    buttons: buttons.map(centre),
    swaps: game.legalMoves(),
    fires: game.legalFires(),
    inDialog: all("[role=dialog]").length > 0,
  };
}

// A gesture is a list of DevTools commands, which are sent without waiting for each answer.
const mouse = (type, point) => [
  "Input.dispatchMouseEvent",
  { type, ...point, button: "left", buttons: Number(type !== "mouseReleased"), clickCount: 1 },
];
const finger = (type, ...touchPoints) => ["Input.dispatchTouchEvent", { type, touchPoints }];
const click = (point) => [mouse("mousePressed", point), mouse("mouseReleased", point)];
const tap = (point) => [finger("touchStart", point), finger("touchEnd")];
const drag = (a, b) => [
  mouse("mousePressed", a),
  mouse("mouseMoved", b),
  mouse("mouseReleased", b),
];
const swipe = (a, b, end) => [finger("touchStart", a), finger("touchMove", b), finger(end)];
const keys = (...names) =>
  names.flatMap((key) =>
    ["keyDown", "keyUp"].map((type) => {
      const windowsVirtualKeyCode = { Tab: 9, Enter: 13 }[key];
      const text = key === "Enter" ? "\r" : undefined;
      return ["Input.dispatchKeyEvent", { type, key, windowsVirtualKeyCode, text }];
    }),
  );

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const KEYS = [...ARROWS, "Enter", " ", "Escape", "Tab", "Home", "End", ..."ghmnpu123"];
const legal = ({ cells, swaps }) => (pick(swaps) ?? [0, 1]).map((cell) => cells[cell]);
const stray = ({ cells }) => between(pick(cells), pick(cells), random());

/** Each with its weight. */
const GESTURES = [
  [6, (view) => drag(...legal(view))],
  [2, (view) => swipe(...legal(view), pick(["touchEnd", "touchEnd", "touchCancel"]))],
  [2, (view) => legal(view).flatMap(click)],
  [2, (view) => pick([click, tap])(stray(view))],
  [2, (view) => pick([click, tap])(view.cells[pick(view.fires) ?? 0])],
  [2, (view) => drag(stray(view), stray(view))],
  [1, (view) => drag(stray(view), stray(view)).slice(0, 2)],
  [4, () => keys(pick(KEYS))],
  [2, () => keys("Enter", pick(ARROWS))],
  [2, (view) => [...keys(pick(["1", "2"])), ...click(stray(view)), ...click(stray(view))]],
  [2, (view) => click(pick(view.buttons))],
  [1, () => keys("Escape")],
].flatMap(([weight, gesture]) => Array(weight).fill(gesture));

const IN_DIALOG = [(view) => click(pick(view.buttons)), () => keys(pick(["Escape", "Enter"]))];

const NO_BOARD = {
  level: null,
  rules: null,
  rows: null,
  cols: null,
  kinds: null,
  moves: null,
  seconds: null,
};
const modeChange = () =>
  pick([
    { ...NO_BOARD, mode: "campaign", level: 1 + below(LEVEL_FILES.length) },
    { ...NO_BOARD, mode: "campaign", level: 1 + below(LEVEL_FILES.length) },
    { ...NO_BOARD, mode: pick(["classic", "zen", "daily"]), moves: 1 + below(30) },
    { ...NO_BOARD, mode: pick(["classic", "zen"]), rules: 2 },
    { ...NO_BOARD, mode: "timed", seconds: 1 + below(5) },
    { ...NO_BOARD, mode: "zen", rows: 3 + below(10), cols: 3 + below(10), kinds: 3 + below(4) },
  ]);

const PACK = `pack: monkey
chapter: One
level: easy
intro: Any two moves win this.
moves: 5
goal: 60 points
level: pieces
${PIECES}
chapter: Two
level: features
${FEATURES}`;

const PRIZES = ["hammer", "switch", "shuffle", "extra", "rocket", "bomb", "rainbow"];

/** Runs in the page. Ends the game, and opens its review at a move. */
async function goThroughTheMoves(game, tries) {
  const find = (selector) => game.shadowRoot.querySelector(`${selector}:not([hidden])`);
  find("[data-do=leave]")?.click();
  game.restart();
  for (let turn = 0; turn < 30 && game.legalMoves().length > 0; turn++) {
    game.swap(...game.legalMoves()[0]);
  }
  game.pause();
  game.resume();
  find(".dialog [data-do=review]")?.click();
  await new Promise((resolve) => {
    const check = () => find(".review .progress") || resolve();
    new MutationObserver(check).observe(game.shadowRoot, { childList: true, subtree: true });
    check();
  });
  find("[data-do^=study]")?.click();
  if (tries) find("[data-do=try]")?.click();
}

/** Each game's first attributes, a change of them, what its player has stored, and what it adds. */
const GAMES = {
  modes: { attributes: { seed: SEED }, change: modeChange },
  adventure: {
    attributes: { mode: "adventure", seed: SEED },
    change: () => ({ level: pick([null, 1, 1 + below(200)]), moves: pick([null, 1 + below(9)]) }),
    init: afterWinning(39, Object.fromEntries(PRIZES.map((it) => [`adventure.got.${it}`, 20]))),
  },
  pack: {
    attributes: { pack: "/monkey.pack", seed: SEED },
    change: () => ({ level: pick([null, null, 1 + below(3)]), moves: pick([null, 1 + below(9)]) }),
  },
  puzzles: {
    attributes: { mode: "puzzles" },
    change: () => ({ level: pick([null, 1 + below(100), 1 + below(100)]) }),
    upset: (page) => setAttributes(page, { level: 1 + below(100) }),
  },
  review: {
    attributes: { seed: SEED, moves: 4, "share-url": "/" },
    change: () => ({ mode: pick(["classic", "classic", "daily"]), rules: pick([1, 2]) }),
    upset: (page) => inGame(page, goThroughTheMoves, below(2) === 0),
  },
};
assert.ok(GAME in GAMES, `MONKEY_GAME is one of ${Object.keys(GAMES).join(", ")}`);

const attributeChange = () =>
  pick([
    ...Array(6).fill(GAMES[GAME].change()),
    { seed: pick([below(1000), "abc"]) },
    { lang: pick(["en", "zh"]), theme: pick(["light", "dark"]) },
    { menu: pick(["", "", null]), muted: pick(["", null]) },
  ]);

const UPSETS = [
  ...(GAMES[GAME].upset ? Array(4).fill(GAMES[GAME].upset) : []),
  (page) => page.setViewportSize({ width: 300 + below(400), height: 360 + below(300) }),
  (page) => setAttributes(page, { seed: below(1000), ...attributeChange() }),
  (page) => setAttributes(page, attributeChange()),
  (page) => inGame(page, (game, level) => void game.loadLevel(level), pick([PIECES, FEATURES])),
  (page) => setHidden(page, true).then(() => setHidden(page, false)),
  (page) => inGame(page, (game) => document.body.append(game)),
  (page) => inGame(page, (game) => game.openLink(`#replay=${game.replay()}`)),
  (page) =>
    page.emulateMedia({ reducedMotion: pick(["reduce", "no-preference", "no-preference"]) }),
];

async function burst(page) {
  for (let done = 0; done < BURST; ) {
    if (below(5) === 0) {
      await (below(20) === 0 ? reload : pick(UPSETS))(page);
      done += 1;
      continue;
    }
    const view = await inGame(page, look);
    const length = view.inDialog ? 1 : Math.min(pick([1, 1, 2, 4, 8, 16]), BURST - done);
    const choices = view.inDialog && below(4) > 0 ? IN_DIALOG : GESTURES;
    const gestures = Array.from({ length }, () => pick(choices));
    const commands = gestures.flatMap((gesture) => gesture(view));
    await Promise.all(commands.map((command) => send(page, ...command)));
    await page.clock.runFor(pick([50, 200, 1500]));
    done += gestures.length;
  }
  await send(page, ...mouse("mouseReleased", { x: 1, y: 1 }));
}

/** Runs in the page. Leaves any replay, since that may wait in the middle of a turn. */
async function standStill(game) {
  game.shadowRoot.querySelector("[data-do=leave]:not([hidden])")?.click();
  await game.settled();
  return { code: game.replay(), state: game.state };
}

test(`${ACTIONS} random actions in ${GAME} with seed ${SEED} break nothing`, async (t) => {
  const attributes = {
    menu: true,
    storage: "monkey",
    ...GAMES[GAME].attributes,
    style: "height: 95vh",
  };
  const viewport = { width: 360, height: 560 };
  // A swipe beside the board would otherwise go back in the browser's history.
  const around = (game) => `<style>html { overscroll-behavior: none }</style>${game}`;
  const options = { hasTouch: true, viewport, around, acceptDownloads: false };
  const files = { "/monkey.pack": PACK };
  const page = await open(t, attributes, { ...options, files, init: GAMES[GAME].init });
  const counts = { turns: 0, games: 0 };
  await page.exposeFunction("count", (what) => counts[what]++);
  const countEvents = () => {
    addEventListener("tilefall-move", () => count("turns"));
    addEventListener("tilefall-end", () => count("games"));
  };
  await page.addInitScript(countEvents);
  await page.evaluate(countEvents);

  for (let done = 0; done < ACTIONS; done += BURST) {
    await burst(page);
    const { code, state } = await inGameSkipping(page, standStill);
    assert.deepEqual(Game.fromReplay(code).state, state, `the replay, after ${done + BURST}`);
    await assertAtRest(page);
  }
  t.diagnostic(`${counts.turns} turns were played, and ${counts.games} games ended`);
  assert.ok(counts.turns >= ACTIONS / 40, "the input reaches the board");
});
