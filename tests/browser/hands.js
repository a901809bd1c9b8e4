// The ways in which a person works the game, all through the browser's real input.

import { inGame, send } from "./devtools.js";
import { cellsWith } from "./page.js";

/** The middle of each of these cells. */
export function centres(page, ...cells) {
  return inGame(
    page,
    (game, cells) => {
      const all = game.shadowRoot.querySelectorAll(".board .cell");
      const boxes = cells.map((cell) => all[cell].getBoundingClientRect());
      return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    },
    cells,
  );
}

/** Sends `touchStart`, `touchMove`, `touchEnd` or `touchCancel`. Each point may name its `id`. */
export async function touch(page, type, ...touchPoints) {
  await send(page, "Input.dispatchTouchEvent", { type, touchPoints });
}

export const between = (a, b, part) => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

export async function swipeAlong(page, start, end) {
  await touch(page, "touchStart", start);
  await touch(page, "touchMove", between(start, end, 0.5));
  await touch(page, "touchMove", end);
  await touch(page, "touchEnd");
}

/** Presses the mouse at the first point and moves it through the others, without letting go. */
export async function holdAlong(page, start, ...path) {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const { x, y } of path) await page.mouse.move(x, y);
}

export async function click(page, ...cells) {
  for (const { x, y } of await centres(page, ...cells)) await page.mouse.click(x, y);
}

export async function tap(page, ...cells) {
  for (const { x, y } of await centres(page, ...cells)) await page.touchscreen.tap(x, y);
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** The arrow keys that lead from one cell to another. */
export function arrows(from, to, cols) {
  const [down, right] = [
    Math.floor(to / cols) - Math.floor(from / cols),
    (to % cols) - (from % cols),
  ];
  return [
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
  ];
}

/** Brings the focus to a cell of a board 8 wide, with Tab and the arrows. */
export async function walkTo(page, cell) {
  for (let tabs = 0; tabs < 20; tabs++) {
    const [cursor] = await cellsWith(page, ":focus");
    if (cursor !== undefined) return keys(page, ...arrows(cursor, cell, 8));
    await keys(page, "Tab");
  }
  throw new Error("Tab does not reach the board");
}

/** Each way to swap two cells. Those by touch need a page with `hasTouch`. */
export const swapBy = {
  async drag(page, from, to) {
    await holdAlong(page, ...(await centres(page, from, to)));
    await page.mouse.up();
  },
  swipe: async (page, from, to) => swipeAlong(page, ...(await centres(page, from, to))),
  taps: tap,
  async keyboard(page, from, to) {
    await walkTo(page, from);
    await keys(page, from % 2 ? "Enter" : "Space", ...arrows(from, to, 8));
  },
};

/** The button for a command: a dialog's own, if one is open. `level 3` is that stop on the map. */
export function button(page, command) {
  const [, level] = command.match(/^level (\d+)$/) ?? [];
  if (level) return page.locator('[data-do^="level "]').nth(level - 1);
  return page.locator(`[data-do="${command}"]:visible:not([inert] *)`);
}

/** Moves time on until a dialog that has opened by itself takes presses. */
export async function outwaitGuard(page) {
  const isGuarded = (game) => game.shadowRoot.querySelector(".guarded") !== null;
  while (await inGame(page, isGuarded)) await page.clock.runFor(600);
}

/** Clicks buttons in turn, without waiting for a dialog to finish coming in. */
export async function press(page, ...commands) {
  for (const command of commands) {
    await outwaitGuard(page);
    const { x, y } = await button(page, command).evaluate((button) => {
      for (const animation of button.getRootNode().getAnimations()) animation.finish();
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await page.mouse.click(x, y);
  }
}

/** Changes settings (name → value) through the menu. */
export async function choose(page, settings) {
  await press(page, "menu", "settings");
  for (const [name, value] of Object.entries(settings)) {
    await page.locator(`[data-set=${name}]`).selectOption(value);
  }
  // The dialog is drawn again when a language has come.
  await inGame(page, (game) => game.settled());
  await press(page, "close");
}
