// One gesture does one thing.
import {
  button,
  cell,
  choose,
  faces,
  pairsShown,
  pick,
  press,
  result,
  solution,
  start,
  visit,
} from "../support/play.js";
import { holdUp } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { middle, onPhones, pinch, tap } from "../support/touch.js";

const under = (page, point) => page.evaluate(({ x, y }) => document.elementFromPoint(x, y).textContent, point);

/** A board of walls that fills the phone, with a pair side by side and, if it is to get stuck, one walled apart. */
async function walledBoard(page, [row, col], getsStuck) {
  const rows = Array.from({ length: 18 }, () => Array(10).fill("#"));
  rows[row][col] = rows[row][col + 1] = "A";
  if (getsStuck) rows[0][0] = rows[0][9] = "B";
  await visit(page, "link/setup");
  const board = rows.map((cells) => cells.join(" ")).join("\n");
  await choose(page, { Board: "pasted", "Lines may go around the board": false, "Your board": board });
  await press(page, "Play this board");
  if (getsStuck) await press(page, "Play it as it is");
  await start(page);
}

/** Plays the pair twice: to see where a button appears, and then with the second tap on that very spot. */
async function pairUnder(page, name) {
  await walledBoard(page, [2, 2], false);
  await pick(page, "2,2", "2,3");
  await button(page, name).click({ trial: true });
  const centre = await middle(button(page, name));
  const cellAt = ({ x, y }) =>
    [...document.querySelectorAll("[data-cell]")].find((cell) => {
      const { right, bottom } = cell.getBoundingClientRect();
      return x < right && y < bottom;
    }).dataset.cell;
  const [row, col] = (await page.evaluate(cellAt, centre)).split(",").map(Number);
  const point = await middle(cell(page, `${row},${col}`));
  await walledBoard(page, [row, col], false);
  await tap(page, cell(page, `${row},${col + 1}`));
  return point;
}

onPhones(() => {
  test("a move that leaves no moves, even by a double tap, presses nothing that appears", async ({ page }) => {
    await walledBoard(page, [17, 6], true);
    await tap(page, cell(page, "17,7"));
    const point = await middle(cell(page, "17,6"));
    await tap(page, point, point);
    await expect(faces(page)).toHaveCount(2);
    await expect(page.getByText("With help")).toHaveCount(0);
    await tap(page, button(page, "Undo a move"));
    await expect(faces(page)).toHaveCount(4);
  });

  test("with no moves left the whole board is in sight, and afterwards the tiles are as large as before", async ({
    page,
  }) => {
    await walledBoard(page, [17, 6], true);
    const before = await cell(page, "0,0").boundingBox();
    await tap(page, cell(page, "17,7"), cell(page, "17,6"));
    await expect(page.getByRole("alert")).toContainText("No moves left");
    for (const corner of ["0,0", "17,9"]) await expect(cell(page, corner)).toBeInViewport({ ratio: 0.99 });
    await tap(page, button(page, "Undo a move"));
    await expect.poll(() => cell(page, "0,0").boundingBox()).toEqual(before);
  });

  test("a tap that is on its way when time runs out leaves the result on show", async ({ page }) => {
    await page.clock.install();
    await start(page, "link");
    await page.clock.fastForward(61_000);
    const point = await middle(button(page, "Play again"));
    await page.touchscreen.tap(point.x, point.y);
    await expect(result(page, "lost")).toBeVisible();
    await press(page, "Play again");
    await expect(faces(page)).toHaveCount(36);
  });

  test("the winning tap does not press Play again, even if it is a double tap", async ({ page }) => {
    const point = await pairUnder(page, "Play again");
    await tap(page, point, point);
    await expect.poll(() => under(page, point)).toBe("Play again");
    await expect(result(page, "won")).toBeVisible();
  });

  test("a pinch picks nothing, and two quick thumbs both count", async ({ page }) => {
    await start(page, "link");
    const [first, second] = (await solution(page)).map((pair) => pair.map((place) => cell(page, place)));
    await tap(page, ...first);
    await expect(faces(page)).toHaveCount(34);
    await pinch(page, ...second, -14);
    await expect(faces(page)).toHaveCount(34);
    await expect(page.locator("[aria-selected]")).toHaveCount(0);
  });

  test("a double tap on Ready, or a puzzled tap after it, keeps the memorised board", async ({ page }) => {
    await start(page, "memory");
    const [pairs, ready] = [await pairsShown(page), await middle(button(page, "Ready"))];
    await tap(page, ready, ready);
    expect(await under(page, ready)).toBe("Pick a card");
    await tap(page, ready);
    await tap(page, ...pairs[0].map((place) => cell(page, place)));
    expect(await pairsShown(page)).toEqual(pairs.slice(0, 1));
  });

  test("a double tap on Start picks no tile", async ({ page }) => {
    await visit(page, "link/free");
    await page.locator(".loading").waitFor({ state: "detached" });
    await tap(page, button(page, "Start"), button(page, "Start"));
    await expect(faces(page)).toHaveCount(144);
    await expect(page.locator("[aria-selected]")).toHaveCount(0);
  });

  test("in Together, a double tap on a miss leaves the next player both flips", async ({ page }) => {
    await visit(page, "settings");
    await choose(page, { "A miss stays up for": "0" });
    await visit(page, "memory/together");
    await page.locator(".cover").waitFor({ state: "detached" });
    const hidden = page.locator("[data-cell]:not([data-face])");
    while ((await page.locator("main").getAttribute("data-seat")) === "0") {
      await tap(page, hidden.first());
      const second = await middle(hidden.first());
      await tap(page, second, second);
    }
    await expect(page.locator("[data-face] .tile:not([data-matched])")).toHaveCount(2);
    await expect(page.locator("[aria-selected]")).toHaveCount(0);
  });
});

test("a held Enter does not skip the preview", async ({ page }) => {
  await visit(page, "memory");
  await button(page, "Start").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Ready")).toBeFocused();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(faces(page)).toHaveCount(20);
});

test("a double click on Ready with a mouse keeps the board too", async ({ page }) => {
  await start(page, "memory");
  const pairs = await pairsShown(page);
  await button(page, "Ready").dblclick();
  await pick(page, pairs[0]);
  expect(await pairsShown(page)).toEqual(pairs.slice(0, 1));
});

test("P pauses, and resumes", async ({ page }) => {
  await start(page, "link");
  for (const shown of [0, 36, 0, 36]) {
    await page.keyboard.press("p");
    await expect(faces(page)).toHaveCount(shown);
  }
});

test("a double click does not press what its button turns into while it is held", async ({ page }) => {
  await visit(page, "deck/animals");
  await button(page, "Keep this deck").hover();
  await page.evaluate(holdUp, "themes");
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.down({ clickCount: 2 });
  await page.evaluate(() => (window.isLetGo = true));
  await button(page, "Edit").waitFor();
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => location.hash)).toBe("#/deck/animals");
});
