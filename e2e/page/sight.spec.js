// Nothing hides the board.
import { file, picture } from "../support/files.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { button, cell, faces, freePlay, fromMenu, names, pointed, press, start, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { middle, onPhones, pinch, tap } from "../support/touch.js";

/** The cells that an element lies over. */
const coveredBy = (locator) =>
  locator.evaluate((element) => {
    const a = element.getBoundingClientRect();
    const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const sight = document.querySelector(".scroller").getBoundingClientRect();
    const cells = overlaps(sight) ? [...document.querySelectorAll("[data-cell]")] : [];
    return cells.filter((cell) => overlaps(cell.getBoundingClientRect())).map((cell) => cell.dataset.cell);
  });

const cellInMiddle = async (page) =>
  page.evaluate(({ x, y }) => document.elementFromPoint(x, y).dataset.cell, await middle(page.locator(".scroller")));

onPhones(() => {
  test("the Take back notice covers no card, upright or on its side", async ({ page }) => {
    await freePlay(page, "memory", { Size: "10x6", Preview: "ready" });
    await press(page, "Ready");
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await start(page);
    for (const [width, height] of [
      [360, 740],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(button(page, "Back to the last")).toBeInViewport({ ratio: 1 });
      await expect.poll(() => coveredBy(page.locator(".notice"))).toEqual([]);
    }
  });

  test("the enlarged photo covers no tile", async ({ page }) => {
    await visit(page, "themes");
    await page.locator("[type=file]").setInputFiles(file("photo.png", await picture(page, 1, "png")));
    await press(page, "Play Link");
    await button(page, "Start").waitFor();
    for (const open of [() => start(page), () => start(page, "link")]) {
      await open();
      await tap(page, page.getByRole("gridcell", { name: /^photo/ }).first());
      await expect(page.locator(".loupe img")).toBeInViewport({ ratio: 0.99 });
      expect(await coveredBy(page.locator(".loupe"))).toEqual([]);
    }
  });

  test("on a board that pans, hints and the solution come into view", async ({ page }) => {
    await freePlay(page, "link", { Board: "shisen-huge" });
    expect(await coveredBy(page.locator(".zoom"))).toEqual([]);
    for (let move = 0; move < 6; move++) {
      await page.locator(".scroller").evaluate((scroller, far) => scroller.scrollTo(far, far), (move % 2) * 9999);
      await tap(page, button(page, "Hint"));
      const hint = await pointed(page);
      for (const place of hint) await expect(cell(page, place)).toBeInViewport({ ratio: 0.99 });
      await tap(page, ...hint.map((place) => cell(page, place)));
    }
    await expect(faces(page)).toHaveCount(468);
    await fromMenu(page, "Show the solution");
    await press(page, "Pause");
    const tiles = () => page.$$eval("[data-face]", (cells) => cells.map((cell) => cell.dataset.cell));
    for (let move = 0; move < 6; move++) {
      const before = await tiles();
      await press(page, "Next");
      const after = new Set(await tiles());
      const gone = before.filter((place) => !after.has(place));
      expect(gone).toHaveLength(2);
      for (const place of gone) await expect(cell(page, place)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("zooming, by button or by pinch, keeps one's place", async ({ page }) => {
    await freePlay(page, "link", { Board: "shisen-huge" });
    await cell(page, "8,15").evaluate((element) => element.scrollIntoView({ block: "center", inline: "center" }));
    const { x, y } = await middle(page.locator(".scroller"));
    const widths = [];
    const pinchOut = () => pinch(page, { x: x - 60, y }, { x: x + 60, y }, 40);
    for (const zoom of [
      () => tap(page, button(page, "Zoom in")),
      pinchOut,
      () => tap(page, button(page, "Zoom out")),
    ]) {
      await zoom();
      expect(await cellInMiddle(page)).toBe("8,15");
      widths.push((await cell(page, "8,15").boundingBox()).width);
      await expectPaintedAsTold(page);
    }
    expect([widths[0] > 40, widths[1] > widths[0], widths[2] < widths[1]]).toEqual([true, true, true]);
    await expect(page.locator("[aria-selected]")).toHaveCount(0);
  });

  test("Start waits for the theme's pictures", async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/art/stickers.svg", (route) => released.then(() => route.continue()));
    await visit(page, "link");
    await tap(page, button(page, "Start"));
    await expect(page.getByText("Loading pictures…")).toBeVisible();
    await expect(faces(page)).toHaveCount(0);
    release();
    await expect(faces(page)).toHaveCount(36);
    expect((await names(page)).filter((name) => /^\d+$/.test(name))).toEqual([]);
  });
});
