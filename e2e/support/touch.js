// Fingers, as the browser's own touch events. Each event says when it happened, so a busy machine changes nothing.
import { test } from "./test.js";

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

/** Declares the same tests on a phone, with and without reduced motion. */
export function onPhones(declare) {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    test.describe(`motion: ${reducedMotion}`, () => {
      test.use({ ...PHONE, reducedMotion });
      declare();
    });
  }
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each step is a kind of event and the fingers that it is about, 40 ms after the step before. */
export async function touch(page, steps) {
  const device = await page.context().newCDPSession(page);
  // Long enough after the last gesture not to be a part of it.
  await page.waitForTimeout(400 + steps.length * 40);
  const began = Date.now() - steps.length * 40;
  for (const [index, [type, ...fingers]] of steps.entries()) {
    const touchPoints = fingers.map((finger, id) => ({ id, ...finger }));
    await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (began + index * 40) / 1000 });
  }
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

const tapAt = (point) => [["touchStart", point], ["touchEnd"]];
const pointOf = (target) => (target.boundingBox ? middle(target) : target);

/** One quick tap after another, on locators or points. */
export const tap = async (page, ...targets) => touch(page, (await Promise.all(targets.map(pointOf))).flatMap(tapAt));

/** Two fingers land, and move apart by this many pixels each. */
export async function pinch(page, first, second, pixels) {
  const [a, b] = await Promise.all([first, second].map(pointOf));
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const along = ({ x, y }, by) => ({ x: x + ((b.x - a.x) * by) / length, y: y + ((b.y - a.y) * by) / length });
  const moves = [1, 2, 3, 4].map((step) => [
    "touchMove",
    along(a, (-pixels * step) / 4),
    along(b, (pixels * step) / 4),
  ]);
  await touch(page, [["touchStart", a], ["touchStart", a, b], ...moves, ["touchEnd"]]);
}
