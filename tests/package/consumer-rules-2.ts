// What a TypeScript user of rules 2 writes. It is compiled against the packed package.

import "tilefall/embed";
import { type Ending, Game, type Refusal, type Special } from "tilefall";

declare module "tilefall" {
  interface Uses {
    rules2: true;
  }
}

const element = document.createElement("tile-fall");
element.rules = 2;

for (const player of [new Game({ rules: 2 }), element]) {
  const turn = player.fire(player.legalFires()[0]);
  turn.waves[0].falls[0].path satisfies number[];
  turn.afterMove?.[0].element satisfies string | null | undefined;
  player.state.lines satisfies string[] | undefined;
  if (player.state.boosters.extra) player.boost("extra");
  player.state.specials.includes("flyer");
}

["rocket-row", "rocket-column", "flyer"] satisfies Special[];
"timer" satisfies Ending;
["wall", "nothing-to-fire", "no-extra"] satisfies Refusal[];

// @ts-expect-error There are no such rules.
new Game({ rules: 3 });
