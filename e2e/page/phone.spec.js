import { expect, test } from "../support/test.js";
import { expectPaintedAsTold, tileSide } from "../support/paint.js";
import { cell, faces, freePlay, press, result, solution, start } from "../support/play.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

const boxes = (page) => page.$$eval("[data-face]", (cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));

for (const [width, height] of [[360, 740], [740, 360]]) {
  test(`at ${width} × ${height} both Classic games and 18 × 8 fit, with tiles of 28 px or more`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const open of [() => start(page, "link"), () => start(page, "memory"), () => freePlay(page, "link", {}), () => freePlay(page, "link", { "After a move, tiles": "down" })]) {
      await open();
      const tiles = await boxes(page);
      expect(tiles.length).toBeGreaterThanOrEqual(20);
      expect(tiles.filter(({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height)).toEqual([]);
      expect(await tileSide(page)).toBeGreaterThanOrEqual(28);
      expect(await page.$$eval("html, .scroller, .bar", (all) => all.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight).length)).toBe(0);
    }
  });
}

test("on an upright phone, tiles that fall down do fall down", async ({ page }) => {
  await freePlay(page, "link", { "After a move, tiles": "down" });
  const places = (await solution(page, { ring: true, shift: "down" })).slice(0, 25).flat();
  for (const place of places) await cell(page, place).tap();
  await expect(faces(page)).toHaveCount(94);
  const tiles = await boxes(page);
  const floor = Math.max(...tiles.map(({ bottom }) => bottom));
  expect(tiles.filter((tile) => tile.bottom < floor && !tiles.some(({ left, top }) => left === tile.left && top === tile.bottom))).toEqual([]);
  await expectPaintedAsTold(page);
});

test("a large board pans, and zooms out to fit", async ({ page }) => {
  await freePlay(page, "link", { Board: "shisen-huge" });
  await faces(page).last().tap();
  await expect(faces(page).last()).toHaveAttribute("aria-selected", "true");
  await press(page, "Zoom out");
  await press(page, "Zoom out");
  expect((await boxes(page)).filter(({ left, right }) => left < 0 || right > 360)).toEqual([]);
});

test("quick and overlapping taps are all counted, and never zoom the page", async ({ page, context }) => {
  await start(page, "link");
  const device = await context.newCDPSession(page);
  for (const move of await solution(page)) {
    const [a, b] = await Promise.all(move.map(async (place, id) => cell(page, place).boundingBox().then(({ x, y }) => ({ x: x + 15, y: y + 15, id }))));
    for (const [type, touchPoints] of [["touchStart", [a]], ["touchStart", [a, b]], ["touchEnd", []]]) await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect(result(page, "won")).toBeVisible();
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});
