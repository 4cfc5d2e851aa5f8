// The phones that people have.
import { SCRIPTED_SVG, asFromPhone, file, picture } from "../support/files.js";
import { button, choose, press, toast, visit } from "../support/play.js";
import { recordsIn } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.findLast);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("too old. Lianlian needs Safari 16, Chrome 97, Firefox 115");
});

test("pictures come in without OffscreenCanvas, and an opaque one is a JPEG", async ({ page }) => {
  await page.addInitScript(() => delete window.OffscreenCanvas);
  await page.route("**/worker.js", (route) => route.abort());
  await visit(page, "themes");
  await page
    .locator("[type=file]")
    .setInputFiles([file("a.jpg", asFromPhone(await picture(page, 1, "jpeg"))), file("b.svg", SCRIPTED_SVG)]);
  await press(page, "a");
  await choose(page, { Zoom: "200" });
  await press(page, "Done");
  await press(page, "Save");
  await button(page, "Edit").waitFor();
  const [{ faces }] = await page.evaluate(recordsIn, "themes");
  expect(faces.map(({ tile, source }) => `${tile.type} ${source.type}`)).toEqual([
    "image/jpeg image/jpeg",
    "image/webp image/webp",
  ]);
});

test("a theme's pictures are not read until they are needed", async ({ page }) => {
  await visit(page, "themes");
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/theme-v1.zip");
  await press(page, "Save");
  await button(page, "Edit").waitFor();
  await press(page, "Numbers");
  await visit(page, "link");
  await page.addInitScript(() => {
    window.read = [];
    for (const name of ["get", "getAll"]) {
      const read = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...args) {
        window.read.push(this.name);
        return read.apply(this, args);
      };
    }
  });
  await page.reload();
  await press(page, "Menu");
  await expect(button(page, "全家福")).toBeVisible();
  expect(await page.evaluate(() => window.read)).not.toContain("themes");
});

test("an iPhone's Home Screen app leads the player to their records", async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await visit(page, "");
  await page.getByRole("link", { name: "Played in Safari before?" }).tap();
  await expect(page.getByRole("listitem")).toHaveText([/In Safari.*Export/, /In the app.*Import/]);
});

test.describe(() => {
  test.use({
    userAgent: "Mozilla/5.0 (Linux; Android 13; wv) Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.49",
  });
  test("in WeChat, a download says to open a browser", async ({ page }) => {
    await visit(page, "records");
    await press(page, "Export a backup");
    await expect(toast(page)).toContainText("Open the page in a browser");
  });
});

test("every screen keeps out of the notch and the home bar", async ({ page, context }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 40 } });
  for (const route of ["", "settings", "link/journey", "link"]) {
    await visit(page, route);
    const outside = await page.$$eval("main :is(a, button, select)", (controls) => {
      scrollTo(0, 9999);
      const isOutside = ({ left, right, bottom }) => left < 37 || right > 740 - 47 || bottom > 360 - 40;
      return controls
        .filter((control) => isOutside(control.getBoundingClientRect()))
        .map((control) => control.outerHTML);
    });
    expect(outside).toEqual([]);
  }
});

test("each edition on a host is an app of its own", async ({ request }) => {
  expect(await (await request.get("manifest.webmanifest")).json()).not.toHaveProperty("id");
});
