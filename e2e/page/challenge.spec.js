import { expect, test } from "../support/test.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { scanned } from "../support/qr.js";
import { button, choose, faces, freePlay, holdClock, pairsShown, pick, press, result, rowsShown, solution, start, toast, visit, winLink, winMemory } from "../support/play.js";

// At one pixel to a CSS pixel, a QR code has squares too uneven for the reader here.
test.use({ deviceScaleFactor: 2 });

async function shared(page, how = "Challenge a friend", name = "") {
  await press(page, how);
  await choose(page, { "Your name": name });
  return page.getByLabel(/(Link|Code) to send/).inputValue();
}

test("on plain http, a link gives the same board, a ghost, and then the replay", async ({ page, baseURL }) => {
  await holdClock(page);
  await page.goto(`${baseURL.replace("127.0.0.1", "lianlian.test")}#/link`);
  expect(await page.evaluate(() => [isSecureContext, typeof navigator.clipboard])).toEqual([false, "undefined"]);
  await start(page);
  const [board, moves] = [await page.evaluate(rowsShown), await solution(page)];
  for (const move of moves) {
    await page.clock.runFor(1000);
    await pick(page, move);
  }
  const link = await shared(page);
  await press(page, "Copy");
  await expect(toast(page)).toHaveText("Copied.");
  await press(page, "Play again");

  await page.goto(link);
  await expect(page.getByText("took 18.0 s and scored 18")).toBeVisible();
  await press(page, "Accept");
  await start(page);
  await page.clock.runFor(5500);
  expect(await page.evaluate(rowsShown)).toEqual(board);
  await expect(page.getByRole("progressbar", { name: "Friend" })).toHaveAttribute("value", "5");
  await expect(button(page, "Watch their game")).toHaveCount(0);
  await winLink(page);
  await expect(result(page, "won")).toContainText("You were faster");
  await press(page, "Watch their game");
  await press(page, "Next");
  await expect(faces(page)).toHaveCount(34);

  await page.goto(link.replace(/#.*/, "#/link"));
  await expect(button(page, "Resume")).toBeVisible();
  await page.goto(link.slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("cut off");
});

test("on plain http, themes and saves work too", async ({ page, baseURL }) => {
  await page.goto(`${baseURL.replace("127.0.0.1", "lianlian.test")}#/themes`);
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/theme-v1.zip");
  await press(page, "Play Link");
  await start(page);
  await page.reload();
  await press(page, "Resume");
  await expect(page.getByRole("gridcell", { name: /^(妈妈|Dad),/ })).toHaveCount(8);
  await expectPaintedAsTold(page);
});

test("a local address offers a code; the friend's own words come along; nothing is replaced unasked", async ({ page }) => {
  await visit(page, "themes/edit");
  await choose(page, { "Two columns from a spreadsheet, or just words": "a b c" });
  await press(page, "Save");
  await expect(button(page, "Edit")).toBeVisible();
  await freePlay(page, "memory", { Size: "3x2", Preview: "ready" });
  const pairs = await pairsShown(page);
  await winMemory(page);
  const code = await shared(page);
  expect(code).toMatch(/^deck\.[\w-]+\.[\w-]+$/);

  await visit(page, "c");
  await choose(page, { "Paste the code or link": ` “${code.slice(0, 20)}\n${code.slice(20)}”。` });
  await press(page, "Accept");
  await start(page);
  expect(await pairsShown(page)).toEqual(pairs);
  expect((await faces(page).allTextContents()).sort().join("")).toBe("aabbcc");
  await visit(page, `c/${code}`);
  await page.getByRole("link", { name: "Go on with that one" }).click();
  await winMemory(page);
  await press(page, "Watch their game");
  await expect(faces(page)).toHaveCount(6);
});

test("a reply shows both players who won, and both games", async ({ page, otherDevice, baseURL }) => {
  await holdClock(page);
  await page.goto(`${baseURL.replace("127.0.0.1", "lianlian.test")}#/link`);
  await start(page);
  await page.clock.runFor(30_000);
  await winLink(page);
  const link = await shared(page, "Challenge a friend", "<b>小明");
  await expect.poll(() => scanned(page)).toBe(link);

  const friend = await otherDevice();
  await holdClock(friend);
  await friend.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text)));
  await visit(friend, "c");
  await choose(friend, { "Paste the code or link": `${link.replace(/.{1,60}/g, "> $&\n")}> good luck` });
  await expect(friend.getByText("<b>小明 took 30.0 s")).toBeVisible();
  await press(friend, "Accept");
  await start(friend);
  await friend.clock.runFor(20_000);
  await winLink(friend);
  await press(friend, "Watch your game");
  await press(friend, "Close");
  const reply = await shared(friend, "Send your result back", "Jo");
  await press(friend, "Share…");
  expect(await friend.evaluate(() => window.sent)).toBe(reply);
  await friend.close();

  await page.goto(link.replace(/#.*/, `#/c/${reply}?from=singlemessage`));
  await expect(page.getByRole("heading", { name: "Jo wins!" })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([/<b>小明 took 30.0\ss/, /Jo took 20.0\ss/]);
  await expect(button(page, "Accept")).toHaveCount(0);
  for (const name of ["<b>小明", "Jo"]) {
    await press(page, `Watch ${name}`);
    await expect(faces(page)).toHaveCount(36);
    await press(page, "Next");
    await expect(faces(page)).toHaveCount(34);
    await press(page, "Close");
  }
});
