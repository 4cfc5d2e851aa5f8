// What a newcomer does in their first seconds. The functions that this runs make up the first part of the page.

/** @typedef {import("@playwright/test").Page} Page */

/** Between them they have both kinds of pointer, both schemes, and each way of writing. */
export const DEVICES = [
  { locale: "en-US", viewport: { width: 1440, height: 900 } },
  { locale: "en-GB", viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  { locale: "zh-CN", viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
  { locale: "de-DE", viewport: { width: 768, height: 1024 }, hasTouch: true, reducedMotion: "reduce" },
  { locale: "ja-JP", viewport: { width: 740, height: 360 }, hasTouch: true },
  { locale: "sw-KE", viewport: { width: 1280, height: 720 } },
];

/** @param {Page} page @returns {Promise<string[][]>} the places of each pair that shows */
const pairsShown = (page) =>
  page.$$eval("[data-face]", (cells) =>
    [...new Set(cells.map((cell) => cell.dataset.face))].map((face) =>
      cells.filter((cell) => cell.dataset.face === face).map((cell) => String(cell.dataset.cell)),
    ),
  );

/** @type {(page: Page, game: string, hasTouch: boolean) => Promise<void>} */
async function play(page, game, hasTouch) {
  /** @param {string} selector */
  const press = (selector) => page.locator(selector).first()[hasTouch ? "tap" : "click"]();
  await press(".panel .primary");
  await page.locator("[data-face]").first().waitFor();
  const pairs = await pairsShown(page);
  if (game === "memory") await press(".tools .primary");
  /** @param {string[]} places */
  const pick = async (...places) => {
    for (const place of places) await press(`[data-cell="${place}"]`);
  };
  // The game is not finished: by its end the rest has come.
  const [one, other, ...rest] = pairs;
  for (const pair of rest) {
    await pick(...pair);
    // No path joins these two yet.
    if (await page.locator("[aria-selected]").count()) await press("[aria-selected]");
  }
  if ((await page.locator("[data-face]").count()) === 2 * pairs.length) throw new Error(`no pair was found in ${game}`);
  await pick(one[0], one[0], one[0], other[0]);
  for (const key of ["ArrowLeft", "ArrowDown", "Enter", "Tab"]) await page.keyboard.press(key);
  // The clock ticks, and what moves comes to rest.
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    dispatchEvent(new Event("resize"));
    dispatchEvent(new PageTransitionEvent("pagehide"));
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/**
 * @param {Page} page
 * @param {string} url the site's
 * @param {number} device its place in `DEVICES`. Some begin at Home, and some at a game
 */
export async function visit(page, url, device) {
  const games = device % 2 ? ["link", "memory"] : ["memory", "link"];
  await page.goto(device < 3 ? url : `${url}#/${games[0]}`);
  for (const [index, game] of games.entries()) {
    if (index > 0 || device < 3) await page.locator(`.hero[href="#/${game}"]`).click();
    await play(page, game, Boolean(DEVICES[device].hasTouch));
    await page.evaluate(() => (location.hash = "#/"));
    await page.locator(".home .tile img").first().waitFor();
  }
}

/** Not every deal or language runs the same functions, so many are seen. @type {(page: Page, url: string) => Promise<void>} */
export async function deal(page, url) {
  await page.goto(`${url}#/link`);
  await page.locator(".panel .primary").click();
  await page.locator("[data-face]").first().waitFor();
  const places = (await pairsShown(page)).slice(1).flat();
  await page.evaluate((places) => {
    for (const place of places) document.querySelector(`[data-cell="${place}"]`).click();
  }, places);
  await page.evaluate(() => (location.hash = "#/"));
  await page.locator(".home").waitFor();
}
