// A game is never lost unasked, and its time and record are true.
import {
  askEngine,
  button,
  cell,
  choose,
  faces,
  freePlay,
  fromMenu,
  holdClock,
  memorise,
  pointed,
  press,
  result,
  rowsShown,
  start,
  toast,
  visit,
  winLink,
} from "../support/play.js";
import { expect, test } from "../support/test.js";
import { onPhones } from "../support/touch.js";

const link = (page, name) => page.getByRole("link", { name });
const board = (page) => page.evaluate(rowsShown);

/** By touch, with time enough between taps that none is a double tap. */
async function tapOn(page, ...targets) {
  for (const target of targets.flat()) {
    await page.clock.runFor(400);
    await (/^\d+,\d+$/.test(target) ? cell(page, target) : button(page, target)).tap();
  }
}

const playPair = async (page, ring = false) => tapOn(page, (await askEngine(page, "moves", { ring })).moves[0]);

onPhones(() => {
  test.beforeEach(({ page }) => holdClock(page, "2026-12-25T23:50:00"));

  test("Take back outlasts a second Restart, a reload and other messages, until the first move", async ({ page }) => {
    await start(page, "link");
    await playPair(page);
    const before = await board(page);
    await tapOn(page, "Restart", "Restart");
    await page.reload();
    await start(page);
    await page.keyboard.press("t");
    await expect(toast(page)).toContainText("see the equal ones");
    await tapOn(page, "Back to the last", "Resume");
    expect(await board(page)).toEqual(before);
    await tapOn(page, "Restart", "Start");
    await playPair(page);
    await expect(button(page, "Back to the last")).toHaveCount(0);
  });

  test("every unfinished game can be found, and looking at Together takes none over", async ({ page }) => {
    const boards = [];
    for (const Board of ["shisen-small", "full"]) {
      await freePlay(page, "link", { Board });
      await playPair(page, true);
      boards.push(await board(page));
    }
    await visit(page, "memory/together");
    await visit(page, "");
    await expect(link(page, "Continue")).toContainText("Link · Free play · 1 of 50 pairs");
    await link(page, "1 more unfinished").tap();
    await link(page, "14 × 6").tap();
    await press(page, "Resume");
    expect(await board(page)).toEqual(boards[0]);

    await page.goBack();
    await button(page, "Discard Link · Free play").first().tap();
    await tapOn(page, "Discard");
    await expect(page.getByRole("listitem")).toHaveCount(1);
  });

  test("a reload keeps the result and its offers, and opening the game afresh offers Start", async ({ page }) => {
    await start(page, "link");
    await page.clock.fastForward(61_000);
    await page.reload();
    await expect(result(page, "lost")).toBeVisible();
    await press(page, "Finish without the clock");
    await expect(faces(page)).toHaveCount(36);
    await winLink(page);
    await page.reload();
    await expect(button(page, "Challenge a friend")).toBeVisible();
    await tapOn(page, "Menu", "Close");
    await link(page, "Back").tap();
    await link(page, /^Link/).tap();
    await expect(button(page, "Start")).toBeVisible();
  });

  test("a reload after midnight keeps the Daily that was being played, and says so", async ({ page }) => {
    await start(page, "link/daily");
    await playPair(page, true);
    const before = await board(page);
    await tapOn(page, "Pause");
    await page.clock.fastForward("20:00");
    await page.reload();
    await expect(toast(page)).toContainText("still the Daily of Dec 25, 2026");
    await press(page, "Resume");
    expect(await board(page)).toEqual(before);
  });

  test("setting the device's clock changes no game, and the menu stops the countdown", async ({ page }) => {
    await start(page, "link");
    for (const time of ["2026-12-25T20:00:00", "2026-12-27T00:00:00"]) {
      await page.clock.setSystemTime(new Date(time));
      await page.clock.runFor(4500);
    }
    await button(page, "Menu").tap();
    await page.clock.runFor(100_000);
    await expect(faces(page)).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("timer")).toContainText("51");
    await winLink(page);
    await expect(result(page, "won")).toContainText("9.0 s");
  });

  test("a board whose solution was shown earns no unhelped best", async ({ page }) => {
    await start(page, "link");
    await fromMenu(page, "Show the solution");
    await tapOn(page, "Close", "Resume");
    await page.clock.fastForward(61_000);
    await tapOn(page, "Same board again");
    await winLink(page);
    await expect(result(page, "won")).toContainText("played with help");
  });

  test("against the computer, the player's miss stays up for as long as they chose", async ({ page }) => {
    await visit(page, "settings");
    await choose(page, { "A miss stays up for": "0" });
    await start(page, "memory/computer");
    const hidden = () => page.$$eval("[data-cell]:not([data-face])", (cells) => cells.map((cell) => cell.dataset.cell));
    while (!(await button(page, "Computer's turn").count())) await tapOn(page, (await hidden()).slice(0, 2));
    const before = await hidden();
    await page.clock.runFor(30_000);
    expect(await hidden()).toEqual(before);
    await tapOn(page, "Computer's turn");
    await page.clock.runFor(1000);
    expect(await hidden()).not.toEqual(before);
  });

  test("a reload keeps a hint, and does not show a miss again", async ({ page }) => {
    await start(page, "link/journey/1");
    await page.getByRole("button", { name: "Hint" }).tap();
    const hint = await pointed(page);
    await page.reload();
    await press(page, "Resume");
    expect([hint.length, await pointed(page)]).toEqual([2, hint]);

    await freePlay(page, "memory", { Preview: "ready" });
    const [a, b] = await memorise(page);
    await tapOn(page, a[0], b[0]);
    await page.clock.runFor(1100);
    await page.reload();
    await press(page, "Resume");
    await expect(faces(page)).toHaveCount(0);
  });
});
