// Reads and plays a <tile-fall>. `where` is a page or a frame (its first game), or a locator.

import assert from "node:assert/strict";

/** The locator of the game at `where`. */
export const gameAt = (where) => ("goto" in where ? where.locator("tile-fall").first() : where);

/** Waits until the game is ready and nothing moves. */
export function settled(where) {
  return gameAt(where).evaluate(async (game) => {
    await customElements.whenDefined("tile-fall");
    await game.settled();
  });
}

export const state = (where) => gameAt(where).evaluate((game) => game.state);

export const legalMoves = (where) => gameAt(where).evaluate((game) => game.legalMoves());

export const cell = (where, index) => gameAt(where).locator(".board .cell").nth(index);

/** The middle of a cell, in the coordinates of the top page's viewport. */
export async function centre(where, index) {
  const { x, y, width, height } = await cell(where, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the tile at `from` to `to` with the mouse. */
export async function drag(where, from, to) {
  const { mouse } = gameAt(where).page();
  const [start, end] = [await centre(where, from), await centre(where, to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await mouse.up();
}

/** Checks that the cells show the engine's board, and returns the state. */
export async function assertShowsState(where) {
  const { shown, state } = await gameAt(where).evaluate((game) => {
    const cells = [...game.shadowRoot.querySelectorAll(".board .cell")];
    const shown = {
      cells: cells.map((cell) => Number(cell.dataset.type)),
      specials: cells.map((cell) => cell.dataset.special ?? null),
    };
    return { shown, state: game.state };
  });
  assert.deepEqual(shown, { cells: state.cells, specials: state.specials });
  return state;
}

/** Plays the first legal move by mouse, checks that it scored and is shown, and returns the state. */
export async function playMove(where) {
  await settled(where);
  const before = await state(where);
  const [[from, to]] = await legalMoves(where);
  await gameAt(where).locator(".board").scrollIntoViewIfNeeded();
  await drag(where, from, to);
  await settled(where);
  const after = await assertShowsState(where);
  assert.ok(after.score > before.score, `dragging ${from} to ${to} scores`);
  return after;
}
