// The public names. Sites are written against them, so a change here must be a deliberate one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as exported from "../../pkg/tilefall.js";
import { openGame } from "../support/browser.js";
import { gameAt } from "../support/game.js";
import { Game } from "../support/headless.js";
import { GUIDE } from "../support/projects.js";
import { pkg } from "../support/server.js";

const types = readFileSync(join(pkg, "tilefall.d.ts"), "utf8").replace(/\/\*.*?\*\//gs, "");

const PLAYING = "boost fire legalFires legalMoves replay state swap";
const MEMBERS = `${PLAYING} closeDialog loadLevel openLink restart settled
  loadPack progress setWords setSounds start pause resume paused exportSave importSave`;
const ATTRIBUTES = `mode opening rows cols kinds moves seconds seed specials refill rules level src storage
  pack hold hide words menu lang muted theme share-url editor-url`;
/** Every element has `lang`. */
const PROPERTIES = ATTRIBUTES.replace(" lang", "").replaceAll("-url", "Url");
const EVENTS = `ready start move end error screen settings
  request abandon pack-end hint pause resume save`.replace(/\S+/g, "tilefall-$&");
const PARTS = `game hud score moves clock aside goals board cell tile toolbar button dialog
  menu sound pause hint hammer switch shuffle undo map rewind play step leave retry backdrop
  scenery back forward try review`;

const words = (text) => text.split(/\s+/).sort();
const assertNames = (names, expected) =>
  assert.deepEqual([...new Set(names)].sort(), words(expected));
const own = (names) => names.filter((name) => !/^(__|constructor$)|Callback$/.test(name));

/** The members that the package's types give an interface. */
function declared(name) {
  const [body] = types.match(new RegExp(`interface ${name} .*?^}`, "ms"));
  return [...body.matchAll(/^ +(?:readonly )?"?([\w-]+)"?\??[:(]/gm)].map((match) => match[1]);
}

test("the package and `Game`", () => {
  assertNames(Object.keys(exported), "Game default define initSync");
  assertNames(own(Object.getOwnPropertyNames(Game.prototype)), `${PLAYING} free`);
  assert.doesNotMatch(types, /\bany\b/);
});

test("`State`, `Turn` and `Wave` hold what their types say", () => {
  const game = new Game({ seed: 7, level: "rules: 2\nbelt: a8 > h8" });
  const turn = game.swap(...game.legalMoves()[0]);
  for (const [name, value, fields] of [
    [
      "State",
      game.state,
      "rules rows cols cells specials tokens lines score movesLeft stars boosters goals status ending seed level",
    ],
    ["Turn", turn, "legal points waves afterMove shuffled finale refusal"],
    ["Wave", turn.waves[0], "cleared created falls spawned points hit acorns"],
    ["AfterMove", turn.afterMove[0], "element cells falls spawned"],
    ["Fall", turn.afterMove[0].falls[0], "from to path"],
    ["Spawn", turn.waves[0].spawned[0], "index kind path"],
  ]) {
    assertNames(Object.keys(value), fields);
    assertNames(declared(name), fields);
  }
});

test("the element's attributes, members, events and parts", async (t) => {
  const page = await openGame(t, { menu: true }, { level: "moves: 1\ngoal: 50 red" });
  const found = await gameAt(page).evaluate(async (game) => {
    game.swap(...game.legalMoves()[0]);
    await game.settled();
    return {
      attributes: game.constructor.observedAttributes,
      members: Object.getOwnPropertyNames(game.constructor.prototype),
      parts: [...game.shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
    };
  });
  assertNames(found.attributes, ATTRIBUTES);
  assertNames(own(found.members), `${MEMBERS} ${PROPERTIES}`);
  assertNames(declared("TileFallProperties"), PROPERTIES);
  assertNames(declared("TileFallElement"), MEMBERS);
  assertNames(declared("TilefallEventMap"), EVENTS);
  assertNames(found.parts, PARTS);
});

test("the guide names them all", () => {
  for (const name of words([MEMBERS, ATTRIBUTES, EVENTS, PARTS].join(" "))) {
    assert.match(GUIDE, new RegExp(`\`${name}[\`(]`));
  }
});
