// Opens a game with its time under the test's control, and reads what it shows.

import assert from "node:assert/strict";
import { PROFILE_KEY, profileAfter } from "../../scripts/lib/profile.js";
import { hostPage, newPage, serveFor, tag } from "../support/browser.js";
import { settled } from "../support/game.js";
import { inGame } from "./devtools.js";

export const NOON = "2031-03-09T12:00:00Z";

/** The profiles whose time stands still. */
const frozen = new WeakSet();

/**
 * Opens a host page with one game. Its time runs, and `rest` skips ahead to the end of a turn. With
 * `frozenAt`, a date, time instead stands still until the test moves `page.clock`. `level` is a
 * level file's text, `around` wraps the game's markup, and other options go to `newPage`.
 */
export async function open(t, attributes, { level, files, frozenAt, around, ...options } = {}) {
  const markup = tag(level ? { src: "/test.level", ...attributes } : attributes);
  const own = { "/host.html": hostPage(around?.(markup) ?? markup), "/test.level": level };
  const site = await serveFor(t, { files: { ...own, ...files } });
  const page = await newPage(t, { timezoneId: "UTC", animated: Boolean(frozenAt), ...options });
  await setPace(page, frozenAt);
  await page.goto(`${site.url}/host.html`);
  await settled(page);
  return page;
}

/** As `open`, for the full game. `address` is what follows the site's root. */
export async function openFull(t, address, { frozenAt, ...options } = {}) {
  const site = await serveFor(t);
  const page = await newPage(t, {
    timezoneId: "UTC",
    serviceWorkers: "block",
    animated: Boolean(frozenAt),
    ...options,
  });
  await setPace(page, frozenAt);
  await page.goto(`${site.url}/${address}`);
  await settled(page);
  return page;
}

async function setPace(page, frozenAt) {
  if (!frozenAt) return page.clock.install();
  frozen.add(page.context());
  await page.clock.install({ time: new Date(frozenAt) - 3_600_000 });
  await page.clock.pauseAt(frozenAt);
}

/** An `init` for a player who has won so many levels of the adventure. `more` is in their profile. */
export function afterWinning(levels, more) {
  const [key, profile] = [PROFILE_KEY, profileAfter(levels, more)].map((it) => JSON.stringify(it));
  return `if (location.host) localStorage[${key}] ??= ${profile}`;
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Moves a page's time on until nothing moves, and returns how many ms that took. */
export async function playOut(page, step = 250) {
  let ms = 0;
  for (; !(await inGame(page, isStill)); ms += step) {
    assert.ok(ms < 30_000, "the board comes to rest");
    await page.clock.runFor(step);
  }
  return ms;
}

/** Waits until nothing moves. Unless time stands still, this skips ahead. */
export async function rest(page) {
  if (frozen.has(page.context())) await inGame(page, (game) => game.settled());
  else await playOut(page, 1000);
}

/** As `inGame`, for an `act` that waits for turns. Time skips ahead until it is done. */
export async function inGameSkipping(page, act, argument) {
  let done = false;
  const acting = inGame(page, act, argument).finally(() => {
    done = true;
  });
  const skip = async () => {
    while (!done) await page.clock.runFor(500);
  };
  return (await Promise.all([acting, skip()]))[0];
}

/** Runs in the page. */
async function isStill(game) {
  let still = false;
  game.settled().then(() => {
    still = true;
  });
  await null;
  return still;
}

/** A headless browser never hides a page, so this tells the page that it has. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export async function setAttributes(page, attributes) {
  await inGame(
    page,
    async (game, entries) => {
      for (const [name, value] of entries) {
        if (value === null) game.removeAttribute(name);
        else game.setAttribute(name, value);
      }
      await game.settled();
    },
    Object.entries(attributes),
  );
}

export const text = (page, selector) =>
  inGame(page, (game, selector) => game.shadowRoot.querySelector(selector).textContent, selector);
export const spoken = (page) => text(page, "[role=status]");
export const dialog = (page) => page.getByRole("dialog");
export const dialogName = (page) => dialog(page).getAttribute("aria-label");
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The indices of the cells that match a selector. */
export function cellsWith(page, selector) {
  return inGame(
    page,
    (game, selector) => {
      const cells = [...game.shadowRoot.querySelectorAll(".board .cell")];
      return cells.flatMap((cell, index) => (cell.matches(selector) ? [index] : []));
    },
    selector,
  );
}

/** The name of the focused control. */
export function focused(page) {
  return inGame(page, ({ shadowRoot: { activeElement } }) => {
    return activeElement?.getAttribute("aria-label") ?? activeElement?.textContent;
  });
}

/** Runs in the page. Writes each cell as a level file would, from its attributes alone. */
function readScreen(game) {
  const root = game.shadowRoot;
  const blockers = {
    hole: "x",
    moss: "m",
    crate: "c",
    well: "w",
    chest: "k",
    geode: "d",
    golem: "z",
  };
  const specials = { "rocket-row": "h", "rocket-column": "v" };
  const tile = ({ type, special, acorn, egg, boulder, timer }) => {
    if (acorn !== undefined) return "a";
    if (egg !== undefined) return "e";
    if (boulder) return boulder === "1" ? "o" : `o${boulder}`;
    const suffix = timer ? `t${timer}` : (specials[special] ?? special?.[0] ?? "");
    return (type === "0" ? suffix : type + suffix) || ".";
  };
  const token = ({ dataset }) => {
    const [, terrain, count] = dataset.terrain?.match(/^(\D+)(\d*)$/) ?? [];
    const filling = blockers[terrain] ? blockers[terrain] + count : tile(dataset);
    const floors = "i".repeat(dataset.ice ?? 0) + (dataset.gold === undefined ? "" : "g");
    return filling + (terrain === "lock" ? "l" : "") + floors;
  };
  const tiles = [...root.querySelectorAll(".board .tile")];
  const shown = {
    tokens: [...root.querySelectorAll(".board .cell")].map(token),
    score: root.querySelector(".score").textContent,
    moves: root.querySelector(".moves").textContent,
    displaced: tiles.filter((tile) => tile.style.transform).length,
    unfinished: root.querySelectorAll(".cell.empty:not([data-type='0']), .cell.pressed").length,
    tabStops: root.querySelectorAll(".cell[tabindex='0']").length,
  };
  return { shown, state: game.state };
}

/** Checks that the screen is the engine's game with every tile at home, and returns the state. */
export async function assertAtRest(page) {
  const { shown, state } = await inGame(page, readScreen);
  assert.deepEqual(shown, {
    tokens: state.tokens,
    score: `${state.score}`,
    moves: `${state.movesLeft ?? "∞"}`,
    displaced: 0,
    unfinished: 0,
    tabStops: 1,
  });
  return state;
}

/** Waits for the board to settle, and checks that it shows the game `twin`. */
export async function assertShows(page, twin) {
  await rest(page);
  assert.deepEqual(await assertAtRest(page), twin.state);
}

/** Plays first legal swaps by script, until the game ends or `most` are played. */
export function playByScript(page, most = 9999) {
  return inGame(
    page,
    async (game, most) => {
      for (let turn = 0; turn < most && game.state.status === "playing"; turn++) {
        game.swap(...game.legalMoves()[0]);
      }
      return game.state;
    },
    most,
  );
}

/** Wins an easy level by following its hints, trying again if it must. Returns the final state. */
export async function winLevel(page) {
  const won = await inGame(page, async (game) => {
    const hint = game.shadowRoot.querySelector("[data-do=hint]");
    for (let turn = 0; turn < 500 && game.state.status !== "won"; turn++) {
      if (game.state.status === "lost") game.restart();
      hint.click();
      const cells = [...game.shadowRoot.querySelectorAll(".board .cell")];
      const hinted = [...cells.keys()].filter((index) => cells[index].matches("[data-fx^=hint]"));
      if (hinted.length === 1) game.fire(...hinted);
      else game.swap(...hinted);
    }
    return game.state;
  });
  await rest(page);
  assert.equal(won.status, "won");
  return won;
}
