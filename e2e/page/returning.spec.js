// What brings a player back: the lesson, the Journey's map, the Daily, numbered games and Relaxed.
import { readFileSync } from "node:fs";
import {
  button,
  cell,
  choose,
  downloaded,
  faces,
  holdClock,
  pick,
  press,
  result,
  rowsShown,
  solution,
  start,
  visit,
  winLink,
} from "../support/play.js";
import { expect, lianlian, test } from "../support/test.js";
import { DAY } from "../support/tour.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

const link = (page, name) => page.getByRole("link", { name }).first();

test("the lesson is learnt by tapping, leads to Classic, and is not offered again", async ({ page }) => {
  await visit(page, "");
  await link(page, "lesson").tap();
  for (const step of [1, 2, 3, 4]) {
    await expect(page.locator("h1")).toHaveText(`Lesson: ${step} of 4`);
    const taps = [
      ["1,0", "1,3"],
      ["0,0", "2,3"],
      ["1,0", "1,3"],
      ["1,0", "1,3"],
    ][step - 1];
    for (const place of taps) await cell(page, place).tap();
  }
  await expect(page.getByText("needs 3 turns")).toBeVisible();
  for (const place of ["1,1", "2,1", "1,0", "1,3"]) await cell(page, place).tap();
  await link(page, "Play Classic").tap();
  await expect(button(page, "Start")).toBeVisible();
  await visit(page, "");
  await page.reload();
  await expect(link(page, "Records")).toBeVisible();
  await expect(link(page, "lesson")).toHaveCount(0);
});

test("the home screen and the map follow the Journey, and a chapter has its own table", async ({ page }) => {
  await visit(page, "link/journey");
  await expect(page.getByText("Locked")).toHaveCount(63);
  await link(page, "Play level 1").tap();
  await start(page);
  await winLink(page, { ring: true });
  await visit(page, "");
  await link(page.locator(".home"), "Level 2").tap();
  await expect(page.locator("a.level")).toHaveCount(2);
  const felts = await page.$$eval(".chapter", (all) => all.map((felt) => getComputedStyle(felt).backgroundColor));
  expect(new Set(felts).size).toBe(8);
});

test("the Daily says what counts, is shared without its board, and keeps past days for practice", async ({ page }) => {
  await holdClock(page, DAY);
  await visit(page, "link/daily");
  await expect(page.locator(".try")).toContainText("This try counts");
  await start(page);
  await winLink(page, { ring: true });
  await press(page, "Share the result");
  await expect(page.getByLabel("Text to send")).toHaveValue(/^Lianlian: Link, Dec 25, 2026\n.*1 in a row/);
  await visit(page, "");
  await expect(link(page, "Daily done")).toHaveAccessibleName(/1 in a row/);
  await link(page, "Daily done").tap();
  await expect(page.locator(".try")).toContainText("Another try is practice");
  await page.locator(".week").tap();
  await link(page, "Dec 20").tap();
  await expect(page.locator(".try")).toContainText("A past day is practice");
  await link(page, "Back").tap();
  await expect(page.locator(".month")).toBeVisible();
});

test("a numbered address deals what the program deals, through a reload and in a frame", async ({ page }) => {
  const { rows } = JSON.parse(
    lianlian("deal --preset shisen --shift down --difficulty hard --seed 7 --json".split(" ")),
  );
  for (const query of ["", "?embed=1"]) {
    await page.goto(`${query}#/play/link?preset=shisen&shift=down&difficulty=hard&seed=7`);
    await expect(page.locator(".panel")).toContainText("Game 7");
    await page.reload();
    await page.locator(".panel .primary").tap();
    await faces(page).first().waitFor();
    expect(await page.evaluate(rowsShown)).toEqual(rows);
    await press(page, "Menu");
    expect((await page.getByRole("link").count()) === 0).toBe(query !== "");
    await page.goto("?cleared#/help");
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  }
  await visit(page, "play/link?shift=<b>x");
  await expect(page.getByRole("alert")).toContainText("“shift” is “<b>x”");
});

test("a number is entered and played again, unranked, and the results leave as CSV", async ({ page }) => {
  await visit(page, "link");
  await page.getByRole("button", { name: /^Game \d+/ }).tap();
  await choose(page, { "Play a number": "42" });
  await press(page, "Play");
  await start(page);
  const rows = await page.evaluate(rowsShown);
  await winLink(page);
  await visit(page, "records/link/classic");
  expect(readFileSync(await downloaded(page, "Export as CSV"), "utf8")).toMatch(
    /^\uFEFFended,ranking,.*\n.*link\/classic.*seed=42/s,
  );
  await link(page, "Play game 42 again").tap();
  await expect(page.locator(".try")).toContainText("is practice");
  await start(page);
  expect(await page.evaluate(rowsShown)).toEqual(rows);
});

test("Relaxed takes one tap, and has no clock and only the keys that work", async ({ page }) => {
  for (const [place, cells] of [
    [0, 24],
    [1, 12],
  ]) {
    await visit(page, "");
    await page.getByRole("link", { name: "Relaxed" }).nth(place).tap();
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await expect(page.locator("[role=timer], .panel")).toHaveCount(0);
  }
  await press(page, "Menu");
  await expect(page.locator("kbd")).toHaveText(["← ↑ → ↓", "Home, End", "Enter", "P", "M", "?"]);
  await visit(page, "link/relaxed");
  await faces(page).first().waitFor();
  await press(page, "Hint");
  await pick(page, ...(await solution(page, { ring: true })));
  await expect(result(page, "won")).toContainText("Well done");
  await expect(result(page, "won")).not.toContainText("help");
});

test("a long press or a right click shows a tile's twins once help was taken, and a pair buzzes", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  await start(page, "play/link?preset=shisen-small&seed=1");
  const twins = () => page.getByRole("gridcell", { name: /, equal tile,/ });
  await cell(page, "2,2").click({ button: "right" });
  await expect(cell(page, "2,2")).toHaveAttribute("aria-selected", "true");
  await expect(twins()).toHaveCount(0);
  await pick(page, "2,2");
  await press(page, "Hint");
  const { x, y } = await cell(page, "2,2").boundingBox();
  const device = await context.newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 15, y: y + 15 }] });
  await expect(twins()).toHaveCount(3);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(cell(page, "2,2")).toHaveAttribute("aria-selected", "true");
  await pick(page, "2,2");
  await expect(twins()).toHaveCount(0);
  await cell(page, "3,5").click({ button: "right" });
  await expect(twins()).toHaveCount(3);
  await pick(page, "3,5");
  const before = await page.evaluate(() => window.buzzes ?? 0);
  await pick(page, (await solution(page, { ring: true }))[0]);
  expect(await page.evaluate(() => window.buzzes)).toBe(before + 1);
});

test("Sums have a screen of their own", async ({ page }) => {
  await visit(page, "");
  await link(page, "Sums").tap();
  await page.getByRole("radio", { name: "With times tables" }).tap();
  await press(page, "Play");
  await start(page);
  await expect(page.locator("h1")).toContainText("Sums");
  await expect(page.getByRole("gridcell", { name: /^\d+ [+−×] \d+/ })).toHaveCount(6);
});
