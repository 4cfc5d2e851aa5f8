import { expect, lianlian, test } from "../support/test.js";
import { REFUSED, expectPaintedAsTold, pixelsOf } from "../support/paint.js";
import { solverAtRest, watchSolver } from "../support/solver.js";
import { askEngine, button, cell, choose, faces, freePlay, fromMenu, holdClock, names, pasted, pick, pointed, press, result, rowsShown, start, toast, visit, winLink } from "../support/play.js";

// Taking the two middle A's leaves the other two walled apart.
const TRAP = "A # # #\nA A . #\n# # . A\nC C . #";
const FATAL = ["1,0", "1,1"];
const NOTICE = "Tell me at once when a move loses the game";

test("a custom board has the size, faces and countdown that were asked for", async ({ page }) => {
  await visit(page, "link/setup");
  await choose(page, { Board: "custom", Columns: "49" });
  await expect(page.getByRole("alert")).toContainText("48 × 48");
  await freePlay(page, "link", { Columns: "5", Rows: "3", "Kinds of tile": "3", Clock: "down", Seconds: "600" });
  await expect(faces(page)).toHaveCount(14);
  await expect(page.getByRole("timer")).toContainText(/10:00|9:5/);
  await winLink(page, { ring: true });
});

test("in the Chinese set four flowers are one face, and four seasons another", async ({ page }) => {
  await freePlay(page, "link", { Board: "chinese" });
  await expect(faces(page)).toHaveCount(144);
  for (const [face, pictures] of [[1, 1], [35, 4], [36, 4]]) {
    expect(new Set(await names(page, `[data-face="${face}"]`)).size).toBe(pictures);
  }
  expect((await expectPaintedAsTold(page)).size).toBe(42);
});

test("a pasted board gets its faults named, and an impossible one a shuffle", async ({ page }) => {
  await visit(page, "link/setup");
  for (const [board, fault] of [["a b\nb a a\nc c", "Line 2 has 3 cells"], ["a a <i>", "“<i>” has an odd number"], ["甲乙\n乙甲", "cannot be won"]]) {
    await choose(page, { Board: "pasted", "Your board": board });
    await press(page, "Play this board");
    await expect(page.getByRole("alert")).toContainText(fault);
  }
  await press(page, "Shuffle it so it can be won");
  await start(page);
  await expect(page.getByRole("gridcell", { name: "甲" })).toHaveCount(2);
  await winLink(page, { ring: true });
});

test("hints are right while tiles fall, and following them wins", async ({ page }) => {
  await freePlay(page, "link", { Board: "shisen-small", "After a move, tiles": "down", Difficulty: "hard" });
  let slid = 0;
  for (let left = 84; left > 0; left -= 2) {
    await press(page, "Hint");
    const [before, hinted] = [await page.evaluate(rowsShown), await pointed(page)];
    await pick(page, hinted);
    await expect(faces(page)).toHaveCount(left - 2);
    const after = (await page.evaluate(rowsShown)).flat();
    slid += before.flat().filter((face, index) => face !== after[index]).length - 2;
  }
  expect(slid).toBeGreaterThan(0);
  await expect(result(page, "won")).toContainText("with help");
});

test("a thousand hints change nothing", async ({ page }) => {
  await freePlay(page, "link", { Board: "shisen-small" });
  const board = await page.evaluate(rowsShown);
  await button(page, "Hint").evaluate((hint) => Array.from({ length: 1000 }, () => hint.click()));
  expect(await page.evaluate(rowsShown)).toEqual(board);
  expect((await askEngine(page, "moves", { ring: true })).moves).toContainEqual(await pointed(page));
});

test("a hint on a lost game says so, and rewinds to the last winnable move", async ({ page }) => {
  await watchSolver(page);
  await pasted(page, TRAP);
  await pick(page, FATAL);
  expect(await solverAtRest(page)).toBe(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.getByRole("alert")).toContainText("can no longer be won");
  await page.getByRole("button", { name: "Undo 1 move" }).click();
  await winLink(page);
});

test("the lost-game notice can be turned on, and off again", async ({ page }) => {
  await watchSolver(page);
  await pasted(page, TRAP);
  for (const on of [true, false]) {
    await press(page, "Menu");
    await choose(page, { [NOTICE]: on });
    await press(page, "Close");
    await pick(page, FATAL);
    expect(await solverAtRest(page)).toBe(1);
    await expect(page.getByRole("alert")).toHaveCount(Number(on));
    await press(page, "Undo");
  }
});

test("an answer that comes after the board has changed is dropped", async ({ page }) => {
  await watchSolver(page);
  await pasted(page, TRAP);
  await pick(page, FATAL);
  await page.evaluate(() => ["Hint", "Undo"].forEach((name) => [...document.querySelectorAll(".tool")].find((tool) => tool.textContent === name).click()));
  expect(await solverAtRest(page)).toBe(1);
  await expect(page.locator("[role=alert], [data-pointed]")).toHaveCount(0);
});

test("when the solver cannot tell, a hint is marked as unproved, beside the last board known to be winnable", async ({ page }) => {
  await pasted(page, TRAP);
  await page.evaluate(() => {
    const findsNothing = (message) => JSON.parse(JSON.stringify(message), (key, value) => (key === "Findings" ? { promising: [3, 0, 3, 1] } : value));
    const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        return findsNothing(data.call(this));
      },
    });
  });
  await pick(page, FATAL);
  await press(page, "Hint");
  await expect(page.getByRole("alert")).toContainText(/may not win.*Undo 1 move/);
  expect(await pointed(page)).toHaveLength(2);
});

test("a stuck board offers a way on, and the clock runs through undo, redo and a reload", async ({ page }) => {
  await holdClock(page);
  await pasted(page, TRAP);
  await pick(page, FATAL, "3,0", "3,1");
  await expect(page.getByRole("alert")).toContainText("No moves left");
  await press(page, "Undo a move");
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toContainText("0:05");
  await page.reload();
  await press(page, "Resume");
  await fromMenu(page, "Redo");
  await press(page, "Shuffle the rest");
  await winLink(page);
});

test("twins that will not link show why, and can be highlighted", async ({ page }) => {
  await holdClock(page);
  await pasted(page, "A B B . .\n. . . C .\n# # # C A");
  await pick(page, "0,0", "2,4");
  await expect(toast(page)).toContainText("in the way");
  await pick(page, "0,1", "0,2", "1,3");
  await fromMenu(page, "Highlight equal tiles");
  expect(await pointed(page)).toEqual(["2,3"]);

  await pasted(page, "A B . . .\n. . . C .\n# B # C A");
  await pick(page, "0,0", "2,4");
  await expect(toast(page)).toContainText("needs 4 turns");
  await page.clock.runFor(300);
  expect(await pixelsOf(page, REFUSED, "1,0")).toBeGreaterThan(20);
});

test("the solution is shown without touching the game", async ({ page }) => {
  await holdClock(page);
  await pasted(page, TRAP);
  await fromMenu(page, "Show the solution");
  await page.clock.runFor(3000);
  await expect(faces(page)).toHaveCount(0);
  await press(page, "Previous");
  await expect(faces(page)).toHaveCount(2);
  await press(page, "Close");
  await press(page, "Resume");
  await expect(faces(page)).toHaveCount(6);
});

test("a setting keeps the second tile held", async ({ page }) => {
  await visit(page, "settings");
  await choose(page, { "After a miss, keep the second tile picked": true });
  await pasted(page, TRAP);
  await pick(page, "0,0", "3,0");
  await expect(cell(page, "3,0")).toHaveAttribute("aria-selected", "true");
});

test("the Journey gives combos and stars, limits hints, and opens the next level", async ({ page }) => {
  await holdClock(page);
  await visit(page, "link/journey/2");
  await expect(page.getByText("its stars are not kept")).toBeVisible();
  await start(page, "link/journey/1");
  for (let hint = 0; hint < 3; hint++) {
    await page.getByRole("button", { name: "Hint" }).click();
    await pick(page, await pointed(page));
  }
  await expect(page.getByRole("button", { name: "Hint" })).toBeDisabled();
  await expect(page.locator(".combo")).toHaveText("Combo ×3");
  await expect(page.getByRole("timer")).toContainText("36");
  await winLink(page, { ring: true });
  await expect(result(page, "won").getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await press(page, "Next level");
  await expect(button(page, "Start")).toBeVisible();
});

test("stuck in the Journey, the shuffle in stock is offered; after that one costs a star", async ({ page }) => {
  await page.goto("#/records");
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/stuck-journey-v1.json");
  await expect(toast(page)).toContainText("Imported");
  await visit(page, "link/journey/1");
  await press(page, "Resume");
  await pick(page, "0,0", "0,1");
  await press(page, "Use a shuffle (1 left)");
  await press(page, "Undo");
  await pick(page, "0,0", "0,1");
  await expect(toast(page)).toContainText("shuffled, for one star");
  await winLink(page);
  await expect(result(page, "won").getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
});

test("the daily board is one for a date; the first attempt counts and builds a streak", async ({ page }) => {
  await holdClock(page, "2026-12-25T23:00:00");
  await start(page, "link/daily");
  const board = await page.evaluate(rowsShown);
  // WebAssembly deals what the native build does.
  expect(board).toEqual(JSON.parse(lianlian(["deal", "--size", "8x10", "--faces", "20", "--seed", String((0xda11n << 48n) + 20_812n), "--json"])).rows);
  await winLink(page, { ring: true });
  await expect(result(page, "won")).toContainText("streak: 1");
  await press(page, "Play again");
  expect(await page.evaluate(rowsShown)).toEqual(board);

  await visit(page, "");
  await page.clock.fastForward("02:00:00");
  await start(page, "link/daily");
  expect(await page.evaluate(rowsShown)).not.toEqual(board);
  await press(page, "Restart");
  await press(page, "Yes, give up");
  await start(page);
  await winLink(page, { ring: true, shift: "left" });
  await expect(result(page, "won")).toContainText("only a first try can set a record");
});

test("the reader's notes are shown before a pasted board is played, and a verdict goes with the rules", async ({ page }) => {
  await visit(page, "link/setup");
  await choose(page, { Board: "pasted", "Your board": "My board\n0 0 1 1\n2 2 3 3" });
  await press(page, "Play this board");
  await expect(page.getByRole("alert")).toHaveText(/Line 1 was taken as a title.*0 was read as an empty place/);

  await choose(page, { "Lines may go around the board": false, "Your board": "a b a b" });
  await press(page, "Play this board");
  await expect(page.getByRole("alert")).toContainText("cannot be won");
  await choose(page, { "Lines may go around the board": true });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "Play this board");
  await start(page);
  await winLink(page, { ring: true });
});
