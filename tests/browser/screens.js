// A tour of every screen that a player can meet.

import { Game } from "../support/headless.js";
import { twoSwaps } from "./boards.js";
import { inGame } from "./devtools.js";
import { button, press } from "./hands.js";
import { playByScript, rest, winLevel } from "./page.js";

const EVERY_GOAL = `title: Every goal at once
moves: 1
goal: 100000 points
goal: 20 red
goal: ice
goal: locks
goal: crates
goal: moss
goal: acorns
boosters: 99 hammer 1 switch
board:
? ? a ? ? ?
? ? ? ? ? ?
? ?i ? ?l ? ?
? ? ? ? ? ?
? c3 ? ? m ?
? ? ? ? ? ?`;

const PACK = `pack: tea
title: The Tea House
chapter: Spring
level: cup
title: The First Cup
intro: Pick the leaves before the rain comes, and mind the crates on the way.
goal: 20 green
goal: 12 red
goal: 1000 points
level: pot
chapter: Summer
opens: 2999-06-01
level: ice`;

/** The first legal swaps make mistakes here, so its review has moves to show. */
const BADLY_PLAYED = "rules: 2\nseed: 7\nmoves: 6\ngoal: 25 red";

/** A day in a month with a long name, which takes six rows of the calendar. */
const LONG_MONTH = "2030-09-30T12:00:00Z";

async function follow(page, hash, expected) {
  await page.evaluate((hash) => location.assign(hash), hash);
  await expected.waitFor();
}

async function finish(page) {
  await playByScript(page);
  await rest(page);
}

const load = (page, level) => inGame(page, (game, text) => game.loadLevel(text), level);

/** Each step leads on from the one before, in the full game. */
const TOUR = {
  classic: () => {},
  menu: (page) => press(page, "menu"),
  settings: (page) => press(page, "settings"),
  async "refused import"(page) {
    const file = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("notes") };
    await page.locator("[type=file]").setInputFiles(file);
    await page.locator(".note:not(:empty)").waitFor();
  },
  "saves as text": (page) => press(page, "transfer", "copy"),
  pause: (page) => press(page, "close", "close", "pause"),
  help: (page) => press(page, "help"),
  zen: (page) => press(page, "close", "menu", "mode zen"),
  async "question before a restart"(page) {
    await playByScript(page, 1);
    await press(page, "pause", "restart");
  },
  timed: (page) => press(page, "resume", "menu", "mode timed"),
  async "waiting for a review"(page) {
    await load(page, BADLY_PLAYED);
    await finish(page);
    await press(page, "review");
  },
  async review(page, { admitCoach }) {
    admitCoach();
    await page.locator(".judged").first().waitFor();
  },
  "reviewed move": (page) => page.locator(".judged").first().click(),
  async "start of a challenge"(page) {
    await press(page, "leave", "challenge");
    const [hash] = (await page.locator("textarea:visible").inputValue()).match(/#challenge=.*/);
    await follow(page, hash, button(page, "begin"));
  },
  async "end of a challenge"(page) {
    await press(page, "begin");
    await finish(page);
  },
  daily: (page) => press(page, "menu", "mode daily"),
  async "warning before today's replay"(page) {
    const code = await inGame(page, (game) => game.replay());
    await follow(page, `#replay=${code}`, button(page, "watch"));
  },
  async "daily result"(page) {
    await press(page, "attempt");
    await finish(page);
    await press(page, "share");
    await page.locator("textarea:visible").waitFor();
  },
  calendar: (page) => press(page, "calendar"),
  statistics: (page) => press(page, "close", "menu", "statistics"),
  "the puzzles' map": (page) => press(page, "close", "menu", "map puzzles"),
  puzzle: (page) => press(page, "level 1"),
  "booster in hand": (page) => press(page, "menu", "map campaign", "level 1", "switch"),
  win: winLevel,
  map: (page) => press(page, "map"),
  "every goal": (page) => load(page, EVERY_GOAL),
  loss: finish,
  async "new best"(page) {
    await load(page, twoSwaps({ moves: 1 }));
    await finish(page);
  },
  intro: (page) => inGame(page, (game, text) => game.loadPack(text), PACK),
  "a pack's map": (page) => press(page, "begin", "map"),
  async held(page) {
    await press(page, "close");
    await inGame(page, (game) => game.toggleAttribute("hold", true));
  },
  async "paused by the host"(page) {
    await inGame(page, (game) => game.start() ?? game.closeDialog() ?? game.pause());
  },
  async replay(page) {
    await inGame(page, (game) => game.resume());
    await follow(page, `#replay=${new Game().replay()}`, button(page, "step"));
  },
  "end of a replay": (page) => press(page, "step"),
  problem: (page) => follow(page, "#replay=AAAA", page.getByRole("alert")),
};

/** Calls `inspect` with the name of each screen, once it stands still. */
export async function tour(page, inspect) {
  await page.clock.setSystemTime(LONG_MONTH);
  // The coach is held back, so that the wait for a review stands still too.
  let admitCoach;
  const admitted = new Promise((resolve) => {
    admitCoach = resolve;
  });
  await page.context().route(/\/coach\//, (route) => admitted.then(() => route.continue()));
  for (const [name, goThere] of Object.entries(TOUR)) {
    await goThere(page, { admitCoach });
    await inGame(page, async (game) => {
      await game.settled();
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    });
    await inspect(name);
  }
}
