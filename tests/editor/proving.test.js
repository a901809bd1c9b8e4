// Prove, in the workers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openEditor, press, source, text } from "./support.js";

const puzzle = (rows) => `rules: 2\nrefill: none\ngoal: clear\nmoves: 9\n${rows.join("\n")}`;
const card = (page) => page.getByRole("region", { name: "Puzzle" });

test("Prove tells the fewest moves and the ways, sets the moves, and shows the solution", async (t) => {
  const page = await openEditor(t);
  assert.equal(await card(page).isVisible(), false);
  await source(page).fill(puzzle([". . . . .", "1 2 1 . .", "2 1 2 . v"]));
  await press(page, "Prove");
  const verdict = card(page).getByRole("status");
  await verdict.getByText("Fewest moves: 2. Ways to do it in so few: 2.").waitFor();
  const moves = await card(page).getByRole("listitem").allTextContents();
  assert.deepEqual(moves, ["Swap b2 with b3", "Fire e3"]);
  await press(page, "Set moves to the fewest");
  assert.match(await text(page), /^moves: 2$/m);
  await press(page, "Watch the solution");
  await page.locator("tile-fall").getByRole("button", { name: "Next wave" }).waitFor();
  await press(page, "Edit");

  await source(page).fill(puzzle([". . .", ". . .", "v . 1"]));
  assert.equal(await verdict.textContent(), "");
  await press(page, "Prove");
  await verdict.getByText("It cannot be won").waitFor();
  await source(page).fill(puzzle([". . .", ". . .", "v . ?"]));
  await press(page, "Prove");
  await page.locator(".notice").getByText("Give every tile a colour").waitFor();
});

test("a long proof shows its progress, and can be cancelled", async (t) => {
  const rows = ["f 1 f 2 f 3 f 1", "3 4 5 3 4 5 2 4", "1 2 1 2 3 1 3 5", "4 5 3 4 5 2 4 1"];
  const page = await openEditor(t, { text: puzzle([...rows, ...rows]) });
  await press(page, "Prove");
  await page.waitForFunction(() => document.querySelector("#prove-progress").value > 0);
  await press(card(page), "Cancel");
  await card(page).locator(".running").waitFor({ state: "hidden" });
  assert.equal(await card(page).getByRole("status").textContent(), "");
});
