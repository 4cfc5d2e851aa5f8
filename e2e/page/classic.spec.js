import { expect, test } from "../support/test.js";
import { LINE, expectPaintedAsTold, pixelsOf } from "../support/paint.js";
import { askEngine, button, cell, faces, hideTab, holdClock, memorise, pick, press, result, rowsShown, solution, start, toast, visit, winLink } from "../support/play.js";

const timer = (page) => page.getByRole("timer");
test.beforeEach(({ page }) => holdClock(page));

test.describe("Classic Link", () => {
  test("hides faces until Start, is won by clicks, and plays again in one tap", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("link", { name: /^Link/ }).click();
    await expect(page.getByRole("gridcell")).toHaveCount(100);
    await expect(faces(page)).toHaveCount(0);
    await start(page);
    await expect(faces(page)).toHaveCount(36);
    await expect(timer(page).locator("b")).toHaveText("60");
    await page.clock.runFor(12_300);
    await expect(timer(page).locator("b")).toHaveText("48");
    await winLink(page);
    await expect(result(page, "won")).toContainText("12.3 s");
    await cell(page, "1,1").dispatchEvent("click");
    await page.clock.runFor(5000);
    await expect(timer(page).locator("b")).toHaveText("48");
    await press(page, "Play again");
    await expect(faces(page)).toHaveCount(36);
  });

  test("is lost at zero, and offers the same board or finishing without the clock", async ({ page }) => {
    await start(page, "link");
    const board = await page.evaluate(rowsShown);
    await page.clock.fastForward(60_000);
    await expect(result(page, "lost")).toBeVisible();
    await press(page, "Same board again");
    expect(await page.evaluate(rowsShown)).toEqual(board);
    await page.clock.fastForward(61_000);
    await press(page, "Finish without the clock");
    await winLink(page);
    await expect(result(page, "won")).toContainText("records of their own");
  });

  test("draws the path for a moment, and a click on a vanishing tile blocks nothing", async ({ page }) => {
    await start(page, "link");
    const [first, second] = await solution(page);
    await pick(page, first);
    await page.clock.runFor(300);
    expect(await pixelsOf(page, LINE, first[1])).toBeGreaterThan(20);
    await pick(page, first[0], second);
    await expect(page.locator("[data-score]")).toHaveAttribute("data-score", "2");
    // The points, which have the path's colour, float for longer.
    await page.clock.runFor(900);
    for (const place of [...first, ...second]) expect(await pixelsOf(page, LINE, place)).toBe(0);
  });

  test("takes no move while paused; a hidden tab and a reload pause it", async ({ page }) => {
    await start(page, "link");
    const [first] = await solution(page);
    for (const leave of [() => press(page, "Pause"), () => hideTab(page), () => page.reload()]) {
      await page.clock.runFor(1000);
      await leave();
      await expect(button(page, "Resume")).toBeVisible();
      await expect(faces(page)).toHaveCount(0);
      for (const place of first) await cell(page, place).dispatchEvent("click");
      await page.clock.fastForward(100_000);
      await press(page, "Resume");
      await expect(faces(page)).toHaveCount(36);
    }
    await expect(timer(page).locator("b")).toHaveText("57");
  });

  test("Restart waits for Start, and can be taken back", async ({ page }) => {
    await start(page, "link");
    await pick(page, (await askEngine(page, "moves")).moves[0]);
    const board = await page.evaluate(rowsShown);
    await press(page, "Restart");
    await expect(button(page, "Start")).toBeVisible();
    await expect(page.locator("[data-score]")).toHaveAttribute("data-score", "0");
    await toast(page).getByRole("button", { name: "Back to the last" }).click();
    await press(page, "Resume");
    expect(await page.evaluate(rowsShown)).toEqual(board);
  });

  for (const edition of ["Numbers", "Stickers"]) {
    test(`each face of ${edition} has a look of its own`, async ({ page }) => {
      await visit(page, "link");
      await press(page, edition);
      await start(page);
      expect((await expectPaintedAsTold(page)).size).toBe(18);
    });
  }
});

test.describe("Classic Memory", () => {
  test("previews, rolls, never matches a card with itself, and stops its clock at the end", async ({ page }) => {
    await start(page, "memory");
    await expect(faces(page)).toHaveCount(20);
    const pairs = await memorise(page);
    await page.clock.runFor(3000);
    await pick(page, pairs[0][0], pairs[0][0]);
    await expect(faces(page)).toHaveCount(1);
    await expect(timer(page)).toHaveText("Time 0 s");
    await expect(button(page, "Start")).toBeDisabled();
    await pick(page, pairs[1][0]);
    await expect(faces(page)).toHaveAttribute("data-cell", pairs[1][0]);
    await page.clock.runFor(7000);
    await pick(page, pairs[1][1], ...pairs);
    await expect(result(page, "won")).toContainText("7.0 s");
    await cell(page, "0,0").dispatchEvent("click");
    await page.clock.runFor(5000);
    await expect(timer(page)).toHaveText("Time 7 s");
    await start(page);
    await expect(button(page, "Ready")).toBeVisible();
  });

  test("keeps its clock going across a reload, and asks before giving up", async ({ page }) => {
    await start(page, "memory");
    await pick(page, (await memorise(page))[0]);
    await hideTab(page);
    await page.clock.fastForward(30_000);
    await page.reload();
    await expect(timer(page)).toHaveText("Time 30 s");
    await press(page, "Give up");
    await press(page, "Keep playing");
    await expect(faces(page)).toHaveCount(2);
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await expect(button(page, "Start")).toBeEnabled();
  });
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page is Chinese, unless the address or the player says otherwise", async ({ page }) => {
    await visit(page, "memory");
    await expect(button(page, "开始")).toBeVisible();
    await expect(timer(page)).toHaveText("用时 0秒");
    await page.goto("?lang=en");
    await page.getByLabel("Language").selectOption({ label: "简体中文" });
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});
