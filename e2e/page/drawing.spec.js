import { fingerStroke, mouseStroke, painted, spot } from "../support/drawing.js";
import { button, choose, faces, press, start, visit, winLink } from "../support/play.js";
import { scanned } from "../support/qr.js";
import { expect, test } from "../support/test.js";
import { PHONE, tap } from "../support/touch.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board is drawn by finger, kept, and played by a friend from its QR code", async ({
    page,
    otherDevice,
    baseURL,
  }) => {
    const site = baseURL.replace("127.0.0.1", "lianlian.test");
    await page.goto(`${site}#/draw`);
    await fingerStroke(page, "1,1", "6,1");
    await tap(page, spot(page, "8,3"));
    await expect(painted(page, "tile")).toHaveCount(14);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await press(page, "Undo");
    await press(page, "Keep");
    await page.reload();
    await expect(painted(page, "tile")).toHaveCount(12);
    await expect(page.locator(".drawings li")).toHaveCount(1);
    await press(page, "Share");
    const friend = await otherDevice();
    await friend.goto(await scanned(page));
    await start(friend);
    await expect(faces(friend)).toHaveCount(12);
    await winLink(friend, { ring: true });
  });
});

test("a board is drawn by mouse and keyboard, and says where it cannot be dealt", async ({ page }) => {
  await visit(page, "draw");
  await expect(button(page, "Play")).toBeDisabled();
  await mouseStroke(page, "0,0", "0,2");
  await spot(page, "0,2").press("Shift+ArrowDown");
  await expect(painted(page, "tile")).toHaveCount(8);
  await choose(page, { Brush: "ice" });
  await spot(page, "1,2").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".verdict")).toContainText("would never thaw");
  await expect(page.locator("[data-marked]")).toHaveCount(2);
  await expect(spot(page, "3,2")).toHaveAccessibleName(/marked/);
  await page.keyboard.press("Enter");
  await press(page, "Play");
  await start(page);
  await expect(faces(page)).toHaveCount(8);
  await page.goBack();
  await expect(painted(page, "tile")).toHaveCount(8);
});

test("a link that is cut off says so", async ({ page }) => {
  for (const route of ["draw/AQUICg", "play/link?drawing=AQUICg"]) {
    await visit(page, route);
    await expect(page.getByText("cut off or damaged")).toBeVisible();
  }
});
