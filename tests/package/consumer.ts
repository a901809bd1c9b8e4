// What a strict TypeScript user writes. It is compiled against the packed package.

import "tilefall/embed";
import type { Booster, Special, State, TileFallElement, Turn, Wave } from "tilefall";
import init, { define, Game } from "tilefall";

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** Compiles only where the value's type is exactly `Expected`, so never where it is `any`. */
function is<Expected>() {
  return <Actual>(
    _value: Actual,
    ..._proof: Same<Actual, Expected> extends true ? [] : [never]
  ) => {};
}

await init();
define();

const game = new Game({ rows: 6, seed: 7, specials: false, refill: "calm", level: "moves: 5" });
is<Game>()(Game.fromReplay(game.replay()));

const element = document.createElement("tile-fall");
is<TileFallElement>()(element);
is<TileFallElement | null>()(document.querySelector("tile-fall"));
is<Promise<void>>()(element.settled());
element.restart();
element.muted = true;
is<number | null>()(element.seed);
element.loadLevel("moves: 5");

for (const player of [game, element]) {
  is<State>()(player.state);
  is<[number, number][]>()(player.legalMoves());
  is<Turn>()(player.swap(0, 1));
  is<Turn>()(player.boost("switch", 0, 1));
  is<string>()(player.replay());
}

is<number[]>()(game.state.cells);
is<(Special | null)[]>()(game.state.specials);
is<number | null>()(game.state.movesLeft);
is<Record<Booster, number>>()(game.state.boosters);
is<"playing" | "won" | "lost" | "finished">()(game.state.status);
is<Wave[]>()(game.swap(0, 1).waves);

element.addEventListener("tilefall-move", ({ detail }) => is<Turn>()(detail.turn));
element.addEventListener("tilefall-error", ({ detail }) => is<string>()(detail.message));
element.addEventListener("click", (event) => is<number>()(event.clientX));
document.body.addEventListener("tilefall-move", ({ detail }) => is<State>()(detail.state));
document.addEventListener("tilefall-end", ({ detail }) => is<string>()(detail.replay));
window.addEventListener("tilefall-end", ({ detail }) => is<State>()(detail.state));

// A program that has not asked for rules 2 can list every special.
({ bomb: 1, star: 2, rainbow: 3 }) satisfies Record<Special, number>;

// @ts-expect-error There is no such booster.
game.boost("drill", 0);
// @ts-expect-error There is no such option.
new Game({ colums: 7 });
// @ts-expect-error The state is a copy.
element.state = game.state;
