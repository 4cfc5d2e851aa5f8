// A deck over a term: units, notes, updates, and the list of decks.
import { readFileSync } from "node:fs";
import { LIST, PAIRS, linkTo, tabbed, watchPaintedText } from "../support/decks.js";
import { file } from "../support/files.js";
import { button, choose, downloaded, names, openMore, press, start, toast, visit } from "../support/play.js";
import { expect, lianlian, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

const TERM = `Week,Word,Pinyin,Meaning
Week 1,猫,māo,cat
Week 1,狗,gǒu,dog
Week 2,=1+1,,007
Week 3,苹果,píngguǒ,aple
Week 3,香蕉,xiāngjiāo,banana
Week 3,西瓜,xīguā,watermelon`;

const add = (page, files) => page.locator(".drop [type=file]").setInputFiles(files);
const cards = (page) => page.locator(".pairs .pair");
const decks = (page) => page.locator(".themes li:has(.actions) b");
const deck = (page, name) => page.locator(".themes li", { has: button(page, name) });

async function saveTerm(page) {
  await visit(page, "themes");
  await add(page, file("Term 1.csv", TERM));
  await expect(page.getByRole("combobox", { name: "Column 1" })).toHaveValue("unit");
  await press(page, "Save");
  await button(page, "Edit").waitFor();
}

async function setBack(page, card, back) {
  await visit(page, "themes");
  await press(page, "Edit");
  await cards(page).filter({ hasText: card }).click();
  await choose(page, { Back: back });
  await press(page, "Done");
  await expect(cards(page).filter({ hasText: card })).toContainText(back);
  await press(page, "Save");
  await button(page, "Edit").waitFor();
}

async function shareWeek3(page) {
  await press(page, "Share");
  const week = page.getByRole("dialog").getByRole("button", { name: "Week 3" });
  await week.tap();
  await expect(week).toHaveAttribute("aria-pressed", "true");
  return page.getByLabel("Link to send").inputValue();
}

test("a spreadsheet becomes a deck, a week is sent, and a mended link updates the pupil's copy", async ({
  page,
  otherDevice,
}) => {
  await saveTerm(page);
  const first = await shareWeek3(page);
  const pupil = await otherDevice(PHONE);
  await pupil.addInitScript(watchPaintedText);
  await pupil.goto(first);
  await expect(cards(pupil)).toHaveText(["苹果píngguǒaple", "香蕉xiāngjiāobanana", "西瓜xīguāwatermelon"]);
  await button(pupil, "Keep this deck").dblclick();
  await expect(toast(pupil)).toContainText("Kept");
  await press(pupil, "Play Link");
  await start(pupil);
  expect((await names(pupil)).sort()).toEqual(["aple", "banana", "watermelon", "苹果", "西瓜", "香蕉"]);
  await expect
    .poll(() => pupil.evaluate(() => window.painted.find(({ text }) => text === "xiāngjiāo")?.size))
    .toBeGreaterThanOrEqual(14);

  await setBack(page, "苹果", "apple");
  const mended = await shareWeek3(page);
  await pupil.goto(mended);
  await pupil.reload();
  await expect(pupil.locator(".changes :is(del, ins)")).toHaveText([/aple/, /apple/]);
  await button(pupil, "Update my deck").dblclick();
  await expect(toast(pupil)).toContainText("Your deck is updated");
  await pupil.goto(first);
  await expect(pupil.locator(".offer")).toContainText("You have a later version");
  await pupil.getByRole("link", { name: "Open your copy" }).tap();
  await expect(cards(pupil).first()).toContainText("apple");

  await setBack(pupil, "香蕉", "my banana");
  await setBack(page, "西瓜", "melon");
  await press(page, "Share");
  await pupil.goto("#/themes");
  await add(pupil, file("Term 1.zip", readFileSync(await downloaded(page, "Export as a deck file"))));
  await expect(pupil.locator(".offer")).toContainText("You have changed these cards yourself");
  await press(pupil, "Keep both");
  await expect(cards(pupil)).toHaveCount(6);
  await visit(pupil, "themes");
  await expect(decks(pupil)).toHaveText(["Term 1", "Term 1 (2)"]);
});

test("a deck's CSV reads back the same, on the page and in the program", async ({ page }) => {
  await saveTerm(page);
  await openMore(page);
  const csv = readFileSync(await downloaded(page, "Export as CSV"));
  const read = (list, ...options) => JSON.parse(lianlian(["deck", "-", "--json", ...options], list)).cards;
  expect(read(csv)).toEqual(read(TERM, "--columns", "2,4,3", "--unit-column", "1"));
  await press(page, "Edit");
  await add(page, file("Term 1.csv", csv));
  await press(page, "Add to the deck");
  await expect(page.getByText("Repeats skipped: 6")).toBeVisible();
});

test("decks are searched, renamed and duplicated, and a deletion is undone after a reload", async ({ page }) => {
  await saveTerm(page);
  await openMore(page);
  await button(page, "Duplicate").dblclick();
  await expect(decks(page)).toHaveText(["Term 1", "Term 1 (2)"]);
  await press(page, "Rename");
  await page.getByRole("dialog").getByLabel("Name").fill("<b>Zoo");
  await page.keyboard.press("Enter");
  await expect(decks(page)).toHaveText(["<b>Zoo", "Term 1 (2)"]);
  for (const [query, found] of [
    ["zOO", 1],
    ["XĪGUĀ", 2],
    ["nothing", 0],
    ["", 2],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(decks(page)).toHaveCount(found);
  }

  await openMore(deck(page, "Term 1 (2)"));
  await deck(page, "Term 1 (2)").getByRole("button", { name: "Delete" }).dblclick();
  await expect(button(page, "Undo")).toBeFocused();
  await expect(decks(page)).toHaveText(["<b>Zoo"]);
  await page.reload();
  await press(page, "Undo");
  await expect(decks(page)).toHaveText(["<b>Zoo", "Term 1 (2)"]);

  await openMore(page);
  await press(page, "Delete");
  await button(page, "Undo").waitFor();
  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await page.reload();
  await expect(decks(page)).toHaveText(["Term 1 (2)"]);
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("a link that is too long for a chat or the wall offers a unit or a file", async ({ page }) => {
  const weeks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((week) => {
    const pairs = PAIRS.map(([front], place) => [
      `${front} ${(week * 7919 + place) ** 2}`,
      `${(week * 31 + place) ** 3}`,
    ]);
    return `# Week ${week}\n${tabbed(pairs.slice(0, 20))}`;
  });
  await visit(page, "themes/edit");
  await choose(page, { [LIST]: weeks.join("\n") });
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/a chat app may cut it.*Choose a unit above, or send a file/);
  for (const week of [1, 2, 3]) await button(dialog, `Week ${week}`).tap();
  await expect(dialog).toContainText("too dense to scan");
  for (const week of [1, 2]) await button(dialog, `Week ${week}`).tap();
  await expect(dialog).not.toContainText("Choose a unit");
  await page.goto(linkTo(PAIRS).slice(0, 300));
  await expect(page.getByRole("alert")).toContainText("This link was cut off");
});
