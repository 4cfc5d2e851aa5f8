// Simple mode, as a carer sets it up and as an unsteady hand plays it.
import { pathToFileURL } from "node:url";
import { PAIRS, linkTo } from "../support/decks.js";
import { asFromPhone, file, picture } from "../support/files.js";
import { button, cell, choose, faces, pairsShown, press, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { middle, tap, touch } from "../support/touch.js";

const FAMILY = ["Anna", "Ben", "Chen", "Dara", "Grandma", "IMG_0412"];

test.use({ hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } });

const held = (page) => page.locator("[data-cell][aria-selected=true]");

async function keepPhotos(page) {
  await visit(page, "themes");
  const photo = async (name, index) => file(`${name}.jpg`, asFromPhone(await picture(page, index, "jpeg")));
  await page.locator("[type=file]").setInputFiles(await Promise.all(FAMILY.map(photo)));
  await expect(page.locator(".faces .tile")).toHaveCount(6);
  await press(page, "Save");
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await press(page, "Simple mode");
}

/** Turns every card once, and then the pairs that are left. */
async function winMemory(page) {
  const places = await page.$$eval("[data-cell]", (cells) => cells.map((card) => card.dataset.cell));
  const seen = new Map();
  for (const place of places) {
    await cell(page, place).tap();
    const face = await cell(page, place).getAttribute("data-face");
    seen.set(face, [...(seen.get(face) ?? []), place]);
  }
  for (const pair of seen.values()) {
    await page.clock.runFor(2_500);
    for (const place of pair)
      if (!(await cell(page, place).getAttribute("data-face"))) await tap(page, cell(page, place));
  }
  await page.clock.runFor(2_000);
}

async function leave(page) {
  await tap(page, button(page, "Leave simple mode"));
  const [first, second] = (await page.locator(".gate label").innerText()).match(/\d/g);
  await page.locator(".gate input").pressSequentially(String(first * second));
  await page.keyboard.press("Enter");
}

test("six photos are played game after game, across a restart, until the carer leaves", async ({ page, context }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    SpeechSynthesis.prototype.getVoices = () => [{ name: "Ann", lang: "en-US", localService: true, default: true }];
    SpeechSynthesis.prototype.speak = ({ text }) => window.said.push(text);
  });
  await keepPhotos(page);
  await expect(page.locator("dialog")).toContainText("Photos without a name: 1.");
  const lock = await middle(button(page, "Start simple mode"));
  await tap(page, lock, lock);
  await expect(page.locator("[data-cell]")).toHaveCount(12);
  await expect(faces(page)).toHaveCount(0);
  await winMemory(page);
  expect((await page.evaluate(() => window.said)).sort()).toEqual(FAMILY.slice(0, 5));
  await expect(page.getByRole("button")).toHaveCount(2);
  const again = await middle(button(page, "Play again"));
  await tap(page, again, again);
  await expect(button(page, "Play again")).toBeHidden();
  await expect(faces(page)).toHaveCount(0);

  await page.goBack();
  await expect(page.locator("[data-cell]")).toHaveCount(12);
  const restarted = await context.newPage();
  await page.close();
  await visit(restarted, "");
  await expect(restarted.locator("[data-cell]")).toHaveCount(12);
  await leave(restarted);
  await expect(button(restarted, "Play Memory")).toBeVisible();
  await restarted.reload();
  await expect(button(restarted, "Play Memory")).toBeVisible();
});

test("a double tap, a slow sliding press and a resting hand do no harm", async ({ page }) => {
  await visit(page, "simple/link/3/stickers");
  await expect(faces(page)).toHaveCount(6);
  const first = await middle(cell(page, "0,0"));
  await tap(page, first, first);
  await expect(held(page)).toHaveAttribute("data-cell", "0,0");
  await page.reload();
  await expect(faces(page)).toHaveCount(6);

  const device = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = { id: 1, ...first };
  await send("touchStart", finger);
  await page.waitForTimeout(1_200);
  await send("touchMove", { ...finger, y: finger.y + 200 });
  await send("touchEnd");
  await expect(held(page)).toHaveAttribute("data-cell", "0,0");

  await page.reload();
  await expect(faces(page)).toHaveCount(6);
  const hand = { id: 0, ...(await middle(cell(page, "1,2"))) };
  await send("touchStart", hand);
  await page.waitForTimeout(800);
  await send("touchStart", hand, finger);
  await send("touchMove", { ...hand, x: hand.x - 40 }, finger);
  await send("touchEnd", finger);
  await expect(held(page)).toHaveAttribute("data-cell", "0,0");
  await send("touchEnd");
  await expect(held(page)).toHaveAttribute("data-cell", "0,0");
});

test("the big button answers while a hand rests on the screen", async ({ page }) => {
  await visit(page, "simple/link/3/stickers");
  await expect(faces(page)).toHaveCount(6);
  await expect(async () => {
    for (const pair of await pairsShown(page)) await tap(page, ...pair.map((place) => cell(page, place)));
    await expect(faces(page)).toHaveCount(0, { timeout: 200 });
  }).toPass();
  const [hand, finger] = [{ x: 60, y: 900 }, await middle(button(page, "Play again"))];
  await touch(page, [
    ["touchStart", hand],
    ["touchStart", hand, finger],
    ["touchEnd", { id: 1, ...finger }],
  ]);
  await expect(faces(page)).toHaveCount(6);
});

test("Settings leads to each deck of pictures, and each can be locked", async ({ page }) => {
  for (const name of ["Stickers", "Fruit and animals", "Mahjong"]) {
    await visit(page, "settings");
    await page.getByRole("link", { name: "Decks" }).click();
    await page.getByRole("link", { name: `Open: ${name}` }).click();
    await press(page, "Simple mode");
    await choose(page, { Game: "link", Pairs: "10" });
    await press(page, "Start simple mode");
    await expect(faces(page)).toHaveCount(20);
    await leave(page);
    await expect(button(page, "Play Link")).toBeVisible();
  }
});

test("a file opens straight into the game", async ({ page }) => {
  await keepPhotos(page);
  await choose(page, { Game: "link", Pairs: "4" });
  await page.getByText("Give it to someone").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page.locator("dialog"), "Download as a game").click(),
  ]);
  const path = test.info().outputPath("family.html");
  await download.saveAs(path);
  await page.goto(pathToFileURL(path).href);
  await expect(faces(page)).toHaveCount(8);
  await leave(page);
  await expect(button(page, "Play Link")).toBeVisible();
});

test("a link opens straight into the game on another device", async ({ page, baseURL, otherDevice }) => {
  await page.goto(baseURL.replace("127.0.0.1", "lianlian.test") + linkTo(PAIRS.slice(0, 8)));
  await press(page, "Simple mode");
  await page.getByText("Give it to someone").click();
  const other = await otherDevice();
  await other.goto(await page.getByLabel("Link to send").inputValue());
  await expect(other.locator(".simple [data-cell]")).toHaveCount(12);
});
