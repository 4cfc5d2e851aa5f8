// Playing a battle by what the page shows.
import { askEngine, faces, pick } from "./play.js";
import { expect } from "./test.js";

export const items = (page) => page.locator('[data-item][aria-disabled="false"]');

export async function takePair(page) {
  const tiles = await faces(page).count();
  await pick(page, (await askEngine(page, "moves")).moves[0]);
  await expect(faces(page)).toHaveCount(tiles - 2);
}

/** Four quick pairs earn one. On a busy machine it may take more. */
export async function earnItem(page) {
  while (!(await items(page).count())) await takePair(page);
  return items(page).first().getAttribute("data-item");
}
