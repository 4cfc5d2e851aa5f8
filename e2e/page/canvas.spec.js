// The painted board is the game's board.
import { IVORY, expectPaintedAsTold, isAlike, pixelsOf } from "../support/paint.js";
import { cell, faces, freePlay, fromMenu, holdClock, pasted, pick, press, solution, start } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

const FALLING = { Board: "shisen-small", "After a move, tiles": "down" };

/** Device pixels to each of the canvas's, across and down. */
const stretch = (page) =>
  page.locator(".board canvas").evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    const ratio = devicePixelRatio * visualViewport.scale;
    return [(width * ratio) / canvas.width, (height * ratio) / canvas.height].map((share) => share.toFixed(2));
  });

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`the canvas follows moves, undo, a shuffle, a resize and a theme (motion: ${reducedMotion})`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await freePlay(page, "link", FALLING);
    const looks = await expectPaintedAsTold(page);
    expect(looks.size).toBe(21);
    const moves = await solution(page, { ring: true, shift: "down" });
    const undo = async () => [await press(page, "Undo"), await press(page, "Undo")];
    for (const change of [() => pick(page, ...moves.slice(0, 12)), undo, () => press(page, "Shuffle")]) {
      await change();
      expect(await expectPaintedAsTold(page, looks)).toEqual(looks);
    }
    for (const [width, height] of [
      [360, 740],
      [900, 500],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(cell(page, "5,13")).toBeInViewport();
      await expectPaintedAsTold(page);
    }
    const before = [...(await expectPaintedAsTold(page)).values()];
    await fromMenu(page, "Numbers");
    await press(page, "Close");
    await expect(page.getByRole("gridcell", { name: /^\d+,/ })).toHaveCount(64);
    const after = [...(await expectPaintedAsTold(page)).values()];
    expect(after.filter((look) => before.some((old) => isAlike(old, look)))).toEqual([]);
    await press(page, "Pause");
    expect([...(await expectPaintedAsTold(page)).keys()]).toEqual(["Face down"]);
  });

  test(`a tile is seen to fall, unless motion is reduced (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await holdClock(page);
    await pasted(page, "B B\nA A", { "After a move, tiles": "down" });
    await pick(page, "1,0", "1,1");
    await expect(cell(page, "0,0")).toHaveAccessibleName(/^Empty/);
    expect((await pixelsOf(page, IVORY, "0,0")) > 0).toBe(reducedMotion === "no-preference");
    await page.clock.runFor(1000);
    await expectPaintedAsTold(page);
  });
}

for (const deviceScaleFactor of [1, 1.25, 2.625]) {
  test.describe(() => {
    test.use({ ...PHONE, deviceScaleFactor });
    test(`at a pixel ratio of ${deviceScaleFactor}, and pinched larger, no pixel is stretched`, async ({
      page,
      context,
    }) => {
      await start(page, "link");
      await expectPaintedAsTold(page);
      expect(await stretch(page)).toEqual(["1.00", "1.00"]);
      await (await context.newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
      await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBe(2);
      await expect.poll(() => stretch(page)).toEqual(["1.00", "1.00"]);
      await expectPaintedAsTold(page);
    });
  });
}

test("on the largest board the canvas covers only what is in sight, and follows a scroll", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await freePlay(page, "link", { Board: "custom", Columns: "48", Rows: "48", "Kinds of tile": "30" });
  const looks = await expectPaintedAsTold(page);
  await faces(page).last().scrollIntoViewIfNeeded();
  await expect.poll(() => pixelsOf(page, IVORY, "47,47")).toBeGreaterThan(20);
  await expectPaintedAsTold(page, looks);
  expect(await page.locator(".board canvas").evaluate(({ width, height }) => width <= 360 && height <= 740)).toBe(true);
});
