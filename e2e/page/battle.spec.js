import { earnItem, items, takePair } from "../support/battle.js";
import { expectPaintedAsTold, expectTapToTakePaintedTile } from "../support/paint.js";
import { cell, choose, faces, holdClock, press, result, start, visit, winLink } from "../support/play.js";
import { create, join, line, startRound, test } from "../support/rooms.js";
import { expect } from "../support/test.js";
import { PHONE, tap } from "../support/touch.js";

const news = (page) => page.locator(".battle-news [aria-live]");
/** In each of these battles, it is the first attack on a player who does nothing. */
const SEEDS = { mirror: 1, fog: 6 };

async function attackedBy(page, item) {
  await holdClock(page);
  await start(page, `play/link?mode=battle&computers=1&strength=swift&seed=${SEEDS[item]}`);
  while (!(await page.locator(".stage[data-attack]").count())) await page.clock.runFor(500);
  await expect(page.locator(".stage")).toHaveAttribute("data-attack", item);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two computers are beaten with no network, with an item and through a reload", async ({ page, context }) => {
    await visit(page, "battle");
    await expect(page.locator("[data-player]")).toHaveCount(2);
    await press(page, "1 computer · Gentle");
    await choose(page, { Computers: "2" });
    await press(page, "Play");
    await start(page);
    await earnItem(page);
    await expect(news(page)).toContainText("New: ");
    await page.reload();
    await context.setOffline(true);
    await press(page, "Resume");
    await tap(page, items(page).first(), items(page).first());
    await expect(page.locator("[data-item]")).toHaveCount(0);
    await expect(page.locator(".mini").first()).toBeHidden();
    await winLink(page);
    await expect(line(page, "You")).toHaveAttribute("data-place", "1");
    await expect(line(page, "You")).toHaveAttribute("data-pairs", "24");
  });

  test("under a mirror a tap takes the tile that is painted there, and the arrows go as they point", async ({
    page,
  }) => {
    await attackedBy(page, "mirror");
    await page.clock.runFor(100);
    await expect(news(page)).toHaveText(/^From Robot 1: a mirror flips your board\. 6/);
    const [first, second] = await Promise.all(["0,0", "0,1"].map((place) => cell(page, place).boundingBox()));
    expect(first.x).toBeGreaterThan(second.x);
    await expectPaintedAsTold(page);
    await cell(page, "0,1").press("ArrowRight");
    await expect(cell(page, "0,0")).toBeFocused();
    await page.clock.runFor(6_000);
    await expect(news(page)).toHaveText("The attack is over.");
    await press(page, "Pause");
    await page.clock.resume();
    await press(page, "Resume");
    await expectTapToTakePaintedTile(page);
  });
});

test("fog stands still with reduced motion, and a computer's win is a loss", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await attackedBy(page, "fog");
  await expect(page.locator(".board canvas")).toHaveCSS("filter", /blur/);
  await expect(page.locator(".battle-news .attack b")).toHaveText("6");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(line(page, "Robot 1").locator(".mini")).toBeVisible();
  await expect(page.locator("[data-cell]")).toHaveCount(80);
  await page.clock.fastForward(200_000);
  await expect(result(page, "lost")).toContainText("Robot 1 wins");
});

test("friends and a computer battle in a room, with items by key", async ({ page, device }) => {
  const guest = await join(await device(), await create(page), "小明");
  await page.locator("summary").click();
  await choose(page, { Game: "battle", Computers: "1" });
  await expect(guest.getByText("1 computer · Gentle")).toBeVisible();
  await startRound(page, page, guest);
  await expect(guest.locator("[data-player]")).toHaveCount(3);
  await earnItem(page);
  await page.keyboard.press("1");
  await expect(guest.locator("[data-player] .mark").first()).toBeVisible();
  await takePair(page);
  const tiles = await faces(page).count();
  await page.reload();
  await expect(faces(page)).toHaveCount(tiles);
  await winLink(page);
  await expect(result(guest, "lost")).toContainText("Host wins");
  await expect(line(guest, "Robot 1")).toHaveAttribute("data-place", /2|3/);
});
