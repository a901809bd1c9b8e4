// From a blank board to a friend's browser, by each way of painting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openUrl } from "../support/browser.js";
import { playMove, state } from "../support/game.js";
import * as editor from "./support.js";

const { cell, openEditor, pick, press, rows, source, stroke, text } = editor;

test("a level with obstacles is painted, tuned, and played from its link", async (t) => {
  const page = await openEditor(t);
  await page.getByLabel("Title", { exact: true }).fill("Cold crates");
  await page.getByLabel("Rows", { exact: true }).fill("6");
  await press(page, "Columns: fewer");
  await press(page, "Mirror left and right");
  await pick(page, "ice");
  await stroke(page, 14, 17);
  await pick(page, "strong crate");
  await cell(page, 36).click();
  await pick(page, "hole");
  await cell(page, 0).click();
  await pick(page, "lock");
  await cell(page, 17).click();
  const plain = "? ? ? ? ? ? ?";
  const board = ["x ? ? ? ? ? x", plain, "?i ?i ?i ?li ?i ?i ?i", plain, plain, "? c2 ? ? ? c2 ?"];
  assert.deepEqual(await rows(page), board);
  for (const goal of ["red", "ice", "crates"]) await press(page, goal);

  await editor.runBots(page, "tune");
  const flags = ["--win-rate", "0.6", "--games", "100", "--json"];
  const { moves, stars } = JSON.parse(editor.tilefall(["tune", "-", ...flags], await text(page)));
  await page.getByRole("button", { name: /^Medium/ }).click();
  const tuned = await text(page);
  const head = `title: Cold crates\nrules: 2\nmoves: ${moves}\nkinds: 5\ngoal: ice\ngoal: crates\n`;
  assert.ok(tuned.startsWith(`${head}stars: ${stars.join(" ")}\n`), tuned);

  const friend = await openUrl(t, (await editor.shared(page)).link, { serviceWorkers: "block" });
  await friend.waitForFunction(() => document.querySelector("tile-fall").state.rows === 6);
  assert.equal((await state(friend)).level, tuned);
  assert.equal((await playMove(friend)).movesLeft, moves - 1);
});

test("the keyboard paints, erases, undoes and steps", async (t) => {
  const page = await openEditor(t, { text: "size: 3x4" });
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await cell(page, 0).focus();
  await type("Enter ArrowRight c c ArrowRight 2 b l ArrowDown Home m Shift+ArrowRight Shift+End");
  assert.deepEqual(await rows(page), ["?i c2 2bl ?", "m m m m", "? ? ? ?"]);
  assert.equal(
    await cell(page, 0).getAttribute("aria-label"),
    "any jewel, on ice, row 1, column 1",
  );
  await type("Delete");
  assert.equal((await rows(page))[1], "m m m ?");
  await type("Control+z Control+z");
  assert.equal((await rows(page))[1], "? ? ? ?");
  await type("Control+y Tab ArrowRight Shift+Tab Space");
  assert.equal((await rows(page))[1], "m m m x");
  const inRussian = (event) => cell(page, 7).dispatchEvent("keydown", event);
  await inRussian({ key: "с", code: "KeyC" });
  assert.equal((await rows(page))[1], "m m m c");
  await inRussian({ key: "я", code: "KeyZ", ctrlKey: true });
  assert.equal((await rows(page))[1], "m m m x");
  await page.getByLabel("Rows", { exact: true }).press("ArrowUp");
  assert.equal((await rows(page)).length, 4);
});

test("the mouse erases with its other button, and Escape calls a stroke off", async (t) => {
  const page = await openEditor(t, { text: "board:\nm m m\n? ? ?\n? ? ?" });
  await cell(page, 1).click({ button: "right" });
  await cell(page, 4).hover();
  await page.mouse.down();
  assert.deepEqual(await rows(page), ["m ? m", "? ?i ?", "? ? ?"]);
  await page.keyboard.press("Escape");
  await cell(page, 5).hover();
  await page.mouse.up();
  assert.deepEqual(await rows(page), ["m ? m", "? ? ?", "? ? ?"]);
});

test("a finger paints the widest board on a 320 px phone, and the page stays put", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const page = await openEditor(t, { text: "size: 12x12", ...phone });
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole("radio", { name: "moss" }).tap();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const scrolled = await page.evaluate(() => scrollY);
  await touch("touchStart", await editor.centre(page, 143));
  await touch("touchMove", await editor.centre(page, 23));
  await touch("touchEnd");
  await pick(page, "ice");
  await cell(page, 0).tap();
  await page.waitForFunction(() => document.querySelector("#source").value.includes("?i"));
  const ends = (await rows(page)).map((row) => row.split(" ").at(-1)).join("");
  assert.equal(ends, "?mmmmmmmmmmm");
  const seen = await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]);
  assert.deepEqual(seen, [scrolled, 320]);
});

test("the text and the board follow each other, and errors show where they are", async (t) => {
  const page = await openEditor(t, { text: "# mine\nMoves = 9\n1 1 ?\n? c3 ?\n? ? ?\n? ? ?" });
  const marks = () =>
    page.evaluate(() => ({
      line: document.querySelector(".lines").dataset.line,
      cells: [...document.querySelectorAll(".cell")].flatMap((it, index) =>
        it.ariaInvalid ? [index] : [],
      ),
    }));
  assert.equal(await cell(page, 4).getAttribute("data-terrain"), "crate3");
  assert.equal(await page.getByLabel("Moves", { exact: true }).inputValue(), "9");

  await pick(page, "red jewel");
  await cell(page, 2).click();
  assert.match(await text(page), /^# mine\nmoves: 9\n/);
  assert.deepEqual(await marks(), { line: "5", cells: [0, 1, 2] });
  await press(page, "Play");
  assert.match(await page.locator(".notice").innerText(), /line 5.*run of three/);

  const unreadable = (await text(page)).replace("c3", "c4");
  await source(page).fill(unreadable);
  assert.deepEqual(await marks(), { line: "6", cells: [] });
  await cell(page, 9).click();
  assert.equal(await text(page), unreadable);
  await press(page, "Go to the line");
  assert.equal(await source(page).evaluate((it) => it.selectionStart), unreadable.indexOf("c4"));
  await press(page, "Use the board as shown");
  assert.equal((await rows(page))[1], "? c3 ?");

  const kinds = page.getByLabel("Colours", { exact: true });
  await kinds.fill("7");
  await kinds.press("Enter");
  assert.match(await page.locator(".notice").innerText(), /Colours .* from 3 to 6, not “7”/);
  assert.equal(await kinds.inputValue(), "5");
});

test("an author who keeps to the form is told what is wrong at the field", async (t) => {
  const page = await openEditor(t);
  const enter = async (id, value) => {
    await page.locator(`#${id}`).fill(value);
    await page.keyboard.press("Enter");
    return page.locator(`#${id}-fault`).textContent();
  };
  assert.match(await enter("rows", "13"), /^Rows .* from 3 to 12, not “13”/);
  assert.match(await enter("moves", ""), /move limit/);
  assert.equal(await page.locator(".level-card [aria-invalid]").getAttribute("id"), "moves");
  await press(page, "Play");
  assert.doesNotMatch(await page.locator(".notice").innerText(), /line|column/);
  assert.equal(await enter("moves", "20"), "");
  await press(page, "ice");
  assert.match(await page.locator("#goals-fault").innerText(), /ice/);
  await press(page, "ice");

  await enter("kinds", "3");
  await enter("red", "3");
  await editor.runBots(page, "tune");
  const medium = page.getByRole("button", { name: /^Medium/ });
  assert.match(await medium.innerText(), /Out of reach/);
  assert.ok(await medium.isDisabled());
  assert.match(await page.locator(".targets p").innerText(), /raise the goals or add a colour/);
});

test("the level is played in place, follows its settings, and leaves no save", async (t) => {
  const page = await openEditor(t, { text: "moves: 5\nkinds: 5\nsize: 6x7\n" });
  await press(page, "Play");
  assert.equal((await state(page)).level, await text(page));
  assert.equal((await playMove(page)).movesLeft, 4);
  await press(page, "Moves: more");
  assert.equal((await state(page)).movesLeft, 6);
  const draft = await text(page);
  await playMove(page);
  await page.keyboard.press("Control+z");
  assert.deepEqual([await text(page), (await state(page)).movesLeft], [draft, 5]);
  await press(page, "Edit");
  assert.equal(await page.locator("tile-fall").count(), 0);
  assert.ok(await cell(page, 0).isVisible());
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [editor.DRAFT_KEY]);
});
