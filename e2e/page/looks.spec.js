// Backdrops, tile sets, music and the count of open pairs.
import { winLevels } from "../support/journey.js";
import { pixelsOf } from "../support/paint.js";
import { askEngine, choose, faces, start, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";

const WOOD = "rgb(246, 224, 186)";

test("stars open a tile set, which is painted from then on", async ({ page }) => {
  await visit(page, "settings");
  await expect(page.locator('[value="wood"]')).toBeDisabled();
  await winLevels(page, 10);
  await visit(page, "settings");
  await choose(page, { "Tile set": "wood", Backdrop: "lattice" });
  await expect(page.locator('[value="clouds"]')).toBeDisabled();
  await visit(page, "link");
  await page.reload();
  await start(page);
  await expect(page.locator(".felt")).toHaveCSS("background-image", /repeating-linear-gradient/);
  const place = await faces(page).first().getAttribute("data-cell");
  await expect.poll(() => pixelsOf(page, WOOD, place)).toBeGreaterThan(100);
});

test("music is off until it is asked for, and stops with the sound", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const newNotes = async () => {
    await page.clock.runFor(10_000);
    return page.evaluate(() => [window.notes, (window.notes = 0)][0]);
  };
  await visit(page, "settings");
  await page.locator("h1").click();
  expect(await newNotes()).toBe(0);
  await choose(page, { Music: true });
  expect(await newNotes()).toBeGreaterThan(1);
  await choose(page, { Sound: false });
  await newNotes();
  expect(await newNotes()).toBe(0);
});

test("the count of open pairs is the engine's", async ({ page }) => {
  await visit(page, "settings");
  await choose(page, { "Show how many pairs can be joined": true });
  await start(page, "link");
  const { moves } = await askEngine(page, "moves");
  await expect(page.locator("[data-open-pairs]")).toHaveText(`Can be joined: ${moves.length}`);
});
