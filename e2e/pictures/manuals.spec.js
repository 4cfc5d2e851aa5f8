// Takes the pictures of the manuals and the README from the real page. `cargo xtask pictures` runs it.
import { mkdirSync, writeFileSync } from "node:fs";
import { LIST, PAIRS, linkTo, tabbed } from "../support/decks.js";
import { winLevels } from "../support/journey.js";
import { answer, joinAt, openClass } from "../support/lesson.js";
import { tryFront } from "../support/match.js";
import { choose, faces, holdClock, memorise, pick, press, solution, start, visit } from "../support/play.js";
import { test } from "../support/test.js";

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 1.5, hasTouch: true };
const DECK = linkTo(PAIRS.slice(0, 12), "Week 3");
const PUPILS = ["Panda", "Fox", "Owl", "Whale", "Frog", "Lion"];

// A name that is no one machine's, and that the page takes for a public site.
test.use({
  ...PHONE,
  reducedMotion: "reduce",
  baseURL: ({ server }, use) => use(server.url.replace("127.0.0.1", "lianlian.test")),
});

/** In base64. Playwright's own screenshots cannot be WebP. */
async function asWebp(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", 0.5).split(",")[1];
}

async function take(page, name, folder = "site/manual") {
  await page.evaluate(() => document.activeElement.blur());
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  const data = await page.evaluate(asWebp, [...(await page.screenshot())]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}.webp`, Buffer.from(data, "base64"));
}

const scrollTo = (locator) => locator.evaluate((element) => element.scrollIntoView());

/** The clock stands still, so the last pair's line stays. */
async function playLink(page, route, pairs, rules) {
  await holdClock(page);
  await start(page, route);
  const moves = await solution(page, rules);
  await pick(page, ...moves.slice(0, pairs - 1));
  await page.clock.runFor(8000);
  await pick(page, moves[pairs - 1]);
  await page.clock.runFor(50);
}

test("home and the Journey", async ({ page }) => {
  await visit(page, "");
  await take(page, "home");
  await winLevels(page, 5);
  await visit(page, "link/journey");
  await page.reload();
  await page.locator(".chapters").waitFor();
  await take(page, "journey");
});

test("Link", async ({ page }) => {
  await playLink(page, "play/link?seed=4", 2);
  await take(page, "link");
});

test.describe(() => {
  test.use({ viewport: { width: 1100, height: 720 }, deviceScaleFactor: 1.25 });
  test("Link on a computer", async ({ page }) => {
    await playLink(page, "play/link?preset=shisen-small&theme=nature&seed=2", 9, { ring: true });
    await take(page, "link", "docs/images");
  });
});

test("Memory and Match", async ({ page }) => {
  await start(page, "play/memory?preset=classic&seed=1");
  const pairs = await memorise(page);
  await pick(page, ...pairs.slice(0, 2), pairs[2][0]);
  await take(page, "memory");
  await start(page, "deck/first-words/match");
  await tryFront(page, false);
  await take(page, "match");
});

test("simple mode", async ({ page }) => {
  await visit(page, "deck/nature");
  await press(page, "Simple mode");
  await take(page, "simple-setup");
  await choose(page, { Game: "link", Pairs: "3" });
  await press(page, "Start simple mode");
  await faces(page).first().waitFor();
  await take(page, "simple");
});

test("a deck, and homework", async ({ page }) => {
  await visit(page, "");
  await press(page, "Your words");
  await choose(page, { Name: "Week 3", [LIST]: tabbed(PAIRS.slice(0, 4)) });
  await page.locator(".understood").waitFor();
  await take(page, "list");
  await press(page, "Share");
  await page.locator("svg.qr").waitFor();
  await take(page, "share");
  await press(page, "Close");
  await take(page, "deck");
  await press(page, "Set homework");
  await press(page, "Make the link");
  await page.locator("textarea").waitFor();
  await take(page, "homework");
});

test("a room", async ({ page }) => {
  await visit(page, "room");
  await choose(page, { "Your name": PUPILS[0] });
  await press(page, "Create room");
  await page.locator("svg.qr").waitFor();
  await take(page, "room");
});

test("a class game", async ({ page, browser, baseURL }) => {
  const code = await openClass(page, DECK);
  await press(page, "3 teams");
  const join = async (name) => joinAt(await browser.newPage(PHONE), `${baseURL}#/r/${code}`, name);
  const pupils = await Promise.all(PUPILS.map(join));
  await page.getByRole("link", { name: "Show on the big screen" }).click();
  await page.setViewportSize({ width: 960, height: 540 });
  await press(page, "Start round");
  const knows = (word) => !["Wednesday", "hospital", "library"].includes(word);
  const play = async (pupil, place) => {
    for (let count = 0; count < 16 - 2 * place; count++) await answer(pupil, knows);
  };
  await Promise.all(pupils.map(play));
  await take(page, "wall");
  await press(page, "End round");
  await press(page, "End it now");
  await page.goBack();
  await page.setViewportSize(PHONE.viewport);
  await scrollTo(page.locator(".card", { hasText: "Cards to teach again" }));
  await take(page, "report");
});
