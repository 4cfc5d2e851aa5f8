// Drawing a board.
import { middle, touch } from "./touch.js";

export const spot = (page, place) => page.locator(`[data-spot="${place}"]`);
export const painted = (page, paint) => page.locator(`[data-spot][data-paint="${paint}"]`);

export async function fingerStroke(page, from, to) {
  const [first, last] = await Promise.all([from, to].map((place) => middle(spot(page, place))));
  await touch(page, [["touchStart", first], ["touchMove", last], ["touchEnd"]]);
}

export async function mouseStroke(page, from, to) {
  await spot(page, from).hover();
  await page.mouse.down();
  await spot(page, to).hover();
  await page.mouse.up();
}
