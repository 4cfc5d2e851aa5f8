// Match and review, on a phone.
import { readFileSync } from "node:fs";
import { LIST, PAIRS, linkTo, tabbed, watchPaintedText } from "../support/decks.js";
import { file, picture } from "../support/files.js";
import { column, playMatch, tryFront } from "../support/match.js";
import { button, cell, choose, downloaded, pointed, press, result, spoken, start, visit } from "../support/play.js";
import { recordsIn } from "../support/storage.js";
import { expect, lianlian, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test.use({ ...PHONE, timezoneId: "Asia/Shanghai" });

const TWELVE = PAIRS.slice(0, 12);
const tap = (page, place) => cell(page, place).tap();
const due = (page) => page.locator("[data-due]");
const stage = (page, name) => page.locator(`.stages [data-stage="${name}"] dd`);

async function homeAt(page, time) {
  await page.clock.setSystemTime(new Date(time));
  await page.goto("about:blank");
  await visit(page, "");
}

/** Late in the evening in Shanghai, so that the player's day ends hours before the day of UTC does. */
async function missTwo(page, link = linkTo(TWELVE)) {
  await page.clock.setSystemTime(new Date("2026-12-25T23:30:00+08:00"));
  await page.goto(link);
  await press(page, "Play Match");
  await start(page);
  await playMatch(page, ["apple", "teacher"], tap);
  await press(page, "Keep this deck");
  await expect(button(page, "Keep this deck")).toBeHidden();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("lianlian.due.");
}

test("two missed words are offered the next day, although the deck was updated", async ({ page }) => {
  const first = linkTo(TWELVE);
  await missTwo(page, first);
  await expect(result(page, "won")).toContainText("10 / 12");
  await homeAt(page, "2026-12-25T23:50:00+08:00");
  await expect(due(page)).toHaveCount(0);

  const mended = [
    ...TWELVE.slice(0, 11).map(([front, back]) => [front.replace("teacher", "teachers"), back]),
    PAIRS[20],
  ];
  const update = ["deck", "-", "--json", "--base", "", "--separator", "tab", "--name", "Unit 3", "--updates", first];
  await page.goto(JSON.parse(lianlian(update, tabbed(mended.reverse()))).link);
  await press(page, "Update my deck");
  await expect(page.getByText("These cards are in your decks.")).toBeVisible();

  await homeAt(page, "2026-12-26T00:10:00+08:00");
  await expect(due(page)).toHaveAttribute("data-due", "2");
  await due(page).tap();
  await start(page);
  expect(await playMatch(page, [], tap)).toEqual(["apple", "teachers"]);
  await press(page, "Done");
  await expect(page.locator(".home")).toBeVisible();
  await expect(due(page)).toHaveCount(0);
  await page.goBack();
  await expect(page.getByText("Nothing is due.")).toBeVisible();
  await homeAt(page, "2026-12-27T08:00:00+08:00");
  await expect(due(page)).toHaveAttribute("data-due", "9");
});

test("it is played by keyboard, and a miss is shown and spoken", async ({ page }) => {
  const byKeys = async (page, place) => {
    const [row, col] = place.split(",").map(Number);
    for (const key of ["Control+Home", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Enter"])
      await page.keyboard.press(key);
  };
  await page.addInitScript(watchPaintedText);
  await page.goto(`${linkTo(PAIRS.slice(0, 8))}/match`);
  await button(page, "Start").press("Enter");
  await expect(page.locator("[data-cell][tabindex='0']")).toBeFocused();
  const name = await tryFront(page, false, byKeys);
  const [, back] = PAIRS.find(([front]) => front === name);
  await expect(spoken(page)).toHaveText(new RegExp(`^A miss. ${name} goes with ${back}, at row \\d, column 2`));
  expect(await pointed(page)).toHaveLength(2);
  for (let pair = 0; pair < 4; pair++) await tryFront(page, true, byKeys);
  await expect(spoken(page)).toContainText("Pairs left: 4. A new board is up.");
  await playMatch(page, [], byKeys);
  await expect(result(page, "won")).toBeFocused();
  expect((await page.evaluate(() => window.painted)).filter(({ size, fits }) => size < 14 || !fits)).toEqual([]);
});

test("pictures are matched with their names", async ({ page }) => {
  await visit(page, "themes");
  const photos = [];
  for (const [number, name] of ["cat", "dog", "hen", "owl"].entries())
    photos.push(file(`${name}.png`, await picture(page, number, "png")));
  await page.locator("[type=file]").setInputFiles(photos);
  await expect(page.locator(".faces .tile")).toHaveCount(4);
  await expect(button(page, "Play Match")).toBeHidden();
  await choose(page, { "Match each picture with its name": true });
  await press(page, "Play Match");
  await start(page);
  await tap(page, (await column(page, 0))[0].place);
  await expect(page.locator(".loupe img")).toBeVisible();
  await tap(page, (await column(page, 0))[0].place);
  expect(await playMatch(page, [], tap)).toEqual(["cat", "dog", "hen", "owl"]);
});

test("an answer outlasts a reload, reaches another tab, and can be reset and brought back", async ({
  page,
  context,
}) => {
  await visit(page, "themes/edit");
  await choose(page, { [LIST]: tabbed(TWELVE) });
  await press(page, "Play Match");
  await start(page);
  const other = await context.newPage();
  await other.goto(page.url().replace(/\/match$/, ""));
  await page.bringToFront();
  const missed = await tryFront(page, false);
  await tryFront(page, true);
  await tryFront(page, true);
  await page.reload();
  await expect(stage(other, "learning")).toHaveText("2");
  await expect(other.locator(".most-missed")).toContainText(missed);

  await button(other, "Reset progress").dblclick();
  await expect(stage(other, "new")).toHaveText("12");
  await other.reload();
  await press(other, "Undo");
  await expect(stage(other, "learning")).toHaveText("2");
  await press(page, "Resume");
  await playMatch(page);
  await expect(stage(other, "learning")).toHaveText("12");
  expect(await page.evaluate(recordsIn, "answers")).toHaveLength(1);
});

test("a backup carries the answers to another device, and only once", async ({ page, otherDevice }) => {
  await missTwo(page);
  await visit(page, "records");
  const backup = file("backup.json", readFileSync(await downloaded(page, "Export a backup")));
  const laptop = await otherDevice({ locale: "en-US", timezoneId: "Asia/Shanghai" });
  for (const counts of ["1200", "0012"]) {
    await visit(laptop, "");
    await visit(laptop, "records");
    await laptop.locator("[type=file]").setInputFiles(backup);
    await expect(laptop.getByRole("row", { name: "Answers" })).toHaveText(`Answers${counts}`);
  }
  await homeAt(laptop, "2026-12-26T08:00:00+08:00");
  await expect(due(laptop)).toHaveAttribute("data-due", "2");
});

test.describe("a damaged log", () => {
  test.use({ expectedFault: /lianlian-save/ });

  test("is named, loses no new answer, and can be reset", async ({ page }) => {
    await missTwo(page);
    await page.evaluate(async () => {
      const opening = indexedDB.open("lianlian");
      await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
      const transaction = opening.result.transaction("answers", "readwrite");
      const store = transaction.objectStore("answers");
      store.getAll().onsuccess = ({ target }) => store.put({ ...target.result[0], text: "{" });
      await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
    });
    await page.reload();
    await press(page, "Practise these");
    await playMatch(page);
    await visit(page, `deck/${(await page.evaluate(recordsIn, "answers"))[0].id}`);
    await expect(page.getByRole("alert")).toContainText("earlier answers could not be read");
    await press(page, "Reset progress");
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(stage(page, "learning")).toHaveText("2");
  });
});

test("a deck with no backs says what Match needs", async ({ page }) => {
  await visit(page, "deck/stickers/match");
  await expect(page.getByRole("alert")).toContainText("two sides");
  await expect(button(page, "Play Match")).toBeHidden();
  await visit(page, "match");
  await page.getByRole("link", { name: "Try a game of words" }).tap();
  await expect(button(page, "Start")).toBeVisible();
});
