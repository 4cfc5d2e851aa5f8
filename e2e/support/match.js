// Playing Match by what the board shows.
import { cell, result } from "./play.js";
import { expect } from "./test.js";

/** The tiles of a column: 0 has the fronts, and 1 the backs. */
export const column = (page, col) =>
  page.$$eval(`[data-face][data-cell$=",${col}"]`, (cells) =>
    cells.map(({ dataset, ariaLabel }) => ({ place: dataset.cell, face: dataset.face, name: ariaLabel.split(",")[0] })),
  );

const click = (page, place) => cell(page, place).click();

/** Takes the first front with its own back or with another, and gives its name. */
export async function tryFront(page, isRight, pick = click) {
  const [front] = await column(page, 0);
  const back = (await column(page, 1)).find(({ face }) => (face === front.face) === isRight);
  await pick(page, front.place);
  await pick(page, back.place);
  if (!isRight) await page.waitForTimeout(1100);
  return front.name;
}

/** Plays to the end, missing these fronts once, and gives all that were asked, sorted. */
export async function playMatch(page, missed = [], pick = click) {
  const asked = [];
  await page.locator("[data-face]").first().waitFor();
  for (let front; ([front] = await column(page, 0)), front;) {
    if (missed.includes(front.name)) await tryFront(page, false, pick);
    asked.push(await tryFront(page, true, pick));
  }
  await expect(result(page, "won")).toBeVisible();
  return asked.sort();
}
