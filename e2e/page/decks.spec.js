// Playing and sharing a deck, on a phone.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { LIST, PAIRS, clear, linkTo, tabbed, watchPaintedText } from "../support/decks.js";
import { button, cell, choose, faces, names, openMore, press, result, start, toast, visit } from "../support/play.js";
import { scanned } from "../support/qr.js";
import { expect, serve, test } from "../support/test.js";
import { tap } from "../support/touch.js";

test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true });
const tile = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
const sizes = (page) =>
  page.$$eval("[data-face] .words", (all) => all.map((words) => parseFloat(getComputedStyle(words).fontSize)));

test("two pasted columns are a QR code in three taps, and a phone that scans it plays both games", async ({
  page,
  otherDevice,
}) => {
  await visit(page, "");
  await button(page, "Your words").tap();
  await page.getByLabel(LIST).tap();
  await page.keyboard.insertText(tabbed(PAIRS));
  await button(page, "Share").tap();
  await expect(page.getByRole("alert")).toContainText("Only this device can open this link");
  await page.getByRole("img", { name: "QR code" }).tap();
  await expect.poll(async () => (await page.getByRole("img", { name: "QR code" }).boundingBox()).width).toBe(360);
  const link = await scanned(page);
  expect(link.length).toBeLessThan(1000);

  const phone = await otherDevice({ viewport: { width: 360, height: 740 }, locale: "en-US" });
  await phone.addInitScript(watchPaintedText);
  await phone.goto(link);
  await press(phone, "Play Link");
  await start(phone);
  const shown = await names(phone);
  const pairs = PAIRS.filter(([front]) => shown.includes(front));
  expect(shown.toSorted()).toEqual(pairs.flat().sort());
  for (const [front, back] of pairs)
    expect(await names(phone, `[data-face="${await tile(phone, front).getAttribute("data-face")}"]`)).toContain(back);
  const painted = await phone.evaluate(() => window.painted);
  expect(new Set(painted.map(({ text }) => text))).toEqual(new Set(shown));
  expect(painted.filter(({ size, fits }) => size < 14 || !fits)).toEqual([]);
  await clear(phone);
  await expect(result(phone, "won")).toContainText(`${pairs.length} of 30 cards done`);

  await phone.goBack();
  await press(phone, "Keep this deck");
  await expect(toast(phone)).toContainText("Kept");
  await press(phone, "Play Memory");
  await start(phone);
  await cell(phone, "0,0").click();
  expect(PAIRS.flat()).toContain(await faces(phone).textContent());
  expect((await sizes(phone))[0]).toBeGreaterThanOrEqual(14);
});

test("the end lists what was mixed up, and practises it, across a reload", async ({ page }) => {
  await page.goto(`${linkTo(PAIRS.slice(0, 8))}/link`);
  await start(page);
  for (const name of ["apple", "香蕉"]) await tile(page, name).tap();
  await clear(page);
  await expect(result(page, "won")).toBeVisible();
  await page.reload();
  await expect(page.locator(".confused .pair")).toHaveText(["apple苹果"]);
  await button(page, "Practise these").dblclick();
  await expect(faces(page)).toHaveCount(2);
  expect((await names(page)).toSorted()).toEqual(["apple", "苹果"]);
});

test("a long text shows whole while it is held, Arabic runs from the right, and markup stays text", async ({
  page,
}) => {
  const long = `<img src=x onerror=console.error(1)> ${"and so on ".repeat(15)}end`;
  await page.addInitScript(watchPaintedText);
  await page.goto(linkTo([["long", long], ["hello", "مرحبا!"], ...PAIRS.slice(0, 4)], "<b>x</b>"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>x</b>");
  await press(page, "Play Link");
  await start(page);
  await page.getByRole("gridcell", { name: /^<img/ }).tap();
  await expect(page.locator(".caption")).toHaveText(long);
  await expect(page.locator(".caption")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => window.painted.find(({ text }) => text === "مرحبا!").direction)).toBe("rtl");
});

test("sums are legible on the largest board", async ({ page }) => {
  await start(page, "play/memory?size=10x6&cards=sums-4&preview=ready");
  expect(Math.min(...(await sizes(page)))).toBeGreaterThanOrEqual(14);
  expect(await sizes(page)).toHaveLength(30);
});

test("the voice reads each side with a local voice of its language, and says when there is none", async ({ page }) => {
  await page.addInitScript(() => {
    const voices = [
      ["en-GB", false],
      ["en-US", true],
      ["zh-CN", false],
    ].map(([lang, localService]) => ({ lang, localService }));
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    SpeechSynthesis.prototype.getVoices = () => voices;
    SpeechSynthesis.prototype.speak = ({ text, voice }) => window.said.push([text, voice.lang]);
  });
  await page.goto(linkTo(PAIRS.slice(0, 6)));
  await choose(page, { "Read picked cards aloud": true });
  await press(page, "Play Link");
  await start(page);
  for (const name of ["apple", "香蕉"]) await tile(page, name).tap();
  await expect(toast(page)).toContainText("no voice of its own");
  expect(await page.evaluate(() => window.said)).toEqual([["apple", "en-US"]]);
});

test("a maker names each side's language, and a voice that fails is reported", async ({ page }) => {
  await page.addInitScript(() => {
    const voices = [
      ["Bells", "en-GB"],
      ["Samantha", "en-US"],
      ["Daniel", "en-GB"],
      ["Tingting", "zh-CN"],
      ["Kyoko", "ja-JP"],
    ].map(([name, lang]) => ({ name, lang, localService: true }));
    window.said = [];
    window.SpeechSynthesisUtterance = function () {};
    SpeechSynthesis.prototype.getVoices = () => voices;
    SpeechSynthesis.prototype.speak = ({ voice, onerror }) => {
      window.said.push(voice.name);
      if (voice.name === "Kyoko") setTimeout(() => onerror({ error: "voice-unavailable" }));
    };
  });
  await visit(page, "themes/edit");
  await choose(page, { [LIST]: "mountain\t山\nriver\t川", Fronts: "en-GB", Backs: "ja" });
  await press(page, "Share");
  await press(page, "Close");
  await choose(page, { "Read picked cards aloud": true });
  await press(page, "Play Link");
  await start(page);
  for (const name of ["mountain", "川"]) await tap(page, tile(page, name));
  await expect(toast(page)).toContainText("no voice of its own");
  expect(await page.evaluate(() => window.said)).toEqual(["Daniel", "Kyoko"]);
});

test("a cut-off or oversized link says so, and so does a deck too long for a QR code", async ({ page }) => {
  await page.goto(linkTo(PAIRS).slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.goto(`#/d/${"A".repeat(1_000_004)}`);
  await expect(page.getByRole("alert")).toContainText("more than a deck can");
  await visit(page, "themes/edit");
  await choose(page, { [LIST]: tabbed(Array.from({ length: 900 }, (_, number) => [`w${number ** 3}`, `m${number}`])) });
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
  await page.goto(await page.getByLabel("Link to send").inputValue());
  await expect(page.getByRole("heading", { name: "900 cards" })).toBeVisible();
});

test("Print gives both sides of each card, and nothing else", async ({ page }) => {
  await page.addInitScript(
    () => (window.print = () => (window.printed = document.querySelectorAll(".cut-outs li").length)),
  );
  await page.goto(linkTo(PAIRS));
  await openMore(page);
  await press(page, "Print");
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(60);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("listitem")).toHaveText(PAIRS.flat());
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("--theme takes a list, and the edition opens on it", async ({ page, hold }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("Unit 3.txt"), tabbed(PAIRS.slice(0, 6)));
  const server = hold(await serve("--theme", info.outputPath("Unit 3.txt")));
  await page.goto(server.url);
  await page.locator(".hero").first().tap();
  await start(page);
  expect((await names(page)).sort()).toEqual(PAIRS.slice(0, 6).flat().sort());
});

test.describe("in another site's frame", () => {
  // Playwright's own script, which blocks service workers, fails in a frame that has no origin.
  test.use({ serviceWorkers: "allow" });
  // A sandbox without `allow-same-origin` blocks all storage.
  for (const sandbox of ["", 'sandbox="allow-scripts"']) {
    test(`the snippet plays, and nothing leads away ${sandbox}`, async ({ page, baseURL, hold }) => {
      await page.goto(linkTo(PAIRS.slice(0, 6)));
      await press(page, "Share");
      await page.getByText("Put it in a web page").tap();
      const snippet = (await page.getByLabel("HTML").inputValue()).replace("<iframe", `<iframe ${sandbox}`);
      expect(snippet).toContain(`${baseURL}?embed=1#/d/`);
      const school = createServer((_, response) =>
        response.writeHead(200, { "content-type": "text/html" }).end(`<body style="margin:0">${snippet}`),
      );
      await once(school.listen(0, "127.0.0.1"), "listening");
      hold({ stop: () => school.close().closeAllConnections() });
      await page.goto(`http://localhost:${school.address().port}/`);
      const frame = page.frames()[1];
      await start(frame);
      const isBlocked = await frame.evaluate(() => new Promise((resolve) => resolve(!localStorage)).catch(() => true));
      expect(isBlocked || !sandbox).toBe(true);
      await press(frame, "Hint");
      await expect(frame.locator("[data-pointed]")).toHaveCount(2);
      await clear(frame);
      await expect(result(frame, "won").getByRole("button")).toHaveText(["Play again"]);
      await expect(frame.locator("a, [role=alert], .notice")).toHaveCount(0);
    });
  }
});
