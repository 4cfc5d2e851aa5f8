// Lists and pictures, on their way into a deck.
import { strToU8, zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { LIST, tabbed } from "../support/decks.js";
import { file, picture } from "../support/files.js";
import { button, choose, downloaded, names, openMore, press, start, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";

const add = (page, files) => page.locator(".drop [type=file]").setInputFiles(files);
const understood = (page) => page.locator(".understood td:not([data-left-out])");
const role = (page, column) => page.getByRole("combobox", { name: `Column ${column}` });
const cards = (page) => page.locator(".pairs .pair");
test.use({ viewport: { width: 360, height: 740 } });
test.beforeEach(({ page }) => visit(page, "themes/edit"));

function workbook(rows) {
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const related = (type, target) =>
    `<Relationships><Relationship Id="a" Type="${office}/${type}" Target="${target}"/></Relationships>`;
  const cells = (row) => row.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("");
  const parts = {
    "_rels/.rels": related("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": related("worksheet", "worksheets/1.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    "xl/worksheets/1.xml": `<worksheet><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

test("the table shows as it was understood, and its columns, header and separator can be changed", async ({ page }) => {
  await add(
    page,
    file(
      "HSK.xlsx",
      workbook([["Unit 1"], ["word", "pinyin", "meaning"], ["猫", "māo", "cat"], ["007", "líng", "1/2"]]),
    ),
  );
  await expect(understood(page)).toHaveText(["猫", "māo", "cat", "007", "líng", "1/2"]);
  await expect(page.getByText("Line 1 was taken as a title. Line 2 was taken as a header.")).toBeVisible();
  await expect(role(page, 2)).toHaveValue("note");
  await role(page, 3).selectOption("leftout");
  await role(page, 2).selectOption("back");
  await role(page, 2).selectOption("front");
  await expect(role(page, 1)).toHaveValue("back");
  await page.locator(".list summary").click();
  await choose(page, { "The first row is a header": false });
  await expect(understood(page)).toHaveText(["word", "pinyin", "猫", "māo", "007", "líng"]);
  await choose(page, { "Separated by": "words" });
  await expect(page.locator(".understood li")).toHaveCount(11);
  await press(page, "Add to the deck");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("HSK");
});

test("one tap makes a header, and a separator of one's own is typed", async ({ page }) => {
  await page.locator("textarea").fill("Element,Symbol\niron,Fe\ngold,Au");
  await expect(page.getByText("Line 1 is a card, but may be a header.")).toBeVisible();
  await press(page, "Make the first row the header");
  await expect(understood(page)).toHaveText(["iron", "Fe", "gold", "Au"]);
  await page.locator("textarea").fill("");
  await page.locator("textarea").fill("mar##sea\nsol##sun");
  await page.locator(".list summary").click();
  await choose(page, { "Separated by": "own" });
  await page.getByLabel("That text").pressSequentially("##");
  await expect(understood(page)).toHaveText(["mar", "sea", "sol", "sun"]);
});

test("a workbook's sheet can be chosen, a PDF is named, and a brace begins no backup", async ({ page }) => {
  const sheet = (name, front) =>
    `<table name="${name}"><table-row><table-cell><p>${front}</p></table-cell><table-cell><p>${name}</p></table-cell></table-row></table>`;
  const content = `<spreadsheet>${sheet("sea", "mar")}${sheet("sun", "sol")}</spreadsheet>`;
  await add(page, file("term.ods", zipSync({ "content.xml": strToU8(content) })));
  await expect(understood(page)).toHaveText(["mar", "sea", "sea", "sol", "sun", "sun"]);
  await choose(page, { Sheet: "sun" });
  await expect(understood(page)).toHaveText(["sol", "sun"]);
  await choose(page, { [LIST]: "" });
  await add(page, file("words.pdf", "%PDF-1.7"));
  await expect(page.getByRole("alert")).toContainText("words.pdf: This is a PDF.");
  await add(page, file("sets.txt", "{a}\tone\n{}\tnone"));
  await expect(understood(page)).toHaveText(["{a}", "one", "{}", "none"]);
});

test("a chosen column that the text loses gives way, in the menus as in the table", async ({ page }) => {
  await page.locator("textarea").fill("猫\tmāo\tcat\tpet\n狗\tgǒu\tdog\tfriend");
  await role(page, 3).selectOption("back");
  await role(page, 4).selectOption("leftout");
  await role(page, 2).selectOption("leftout");
  await expect(understood(page)).toHaveText(["猫", "cat", "狗", "dog"]);
  await page.locator("textarea").fill("猫\tmāo\n狗\tgǒu");
  await expect(understood(page)).toHaveText(["猫", "māo", "狗", "gǒu"]);
  await expect(role(page, 2)).toHaveValue("back");
});

test("a CSV from Chinese Excel names its encoding as the cause, and reads once that is chosen", async ({ page }) => {
  await add(page, file("words.csv", Buffer.from("apple,\xc6\xbb\xb9\xfb\r\ncat,\xc3\xa8\r\n", "latin1")));
  await expect(page.getByRole("alert")).toContainText("words.csv: It is not text in the UTF-8 encoding");
  await choose(page, { Encoding: "gbk" });
  await expect(understood(page)).toHaveText(["apple", "苹果", "cat", "猫"]);
});

test("5,000 cards go in, out to a file and back; one more gives one line", async ({ page }) => {
  const pairs = Array.from({ length: 5001 }, (_, number) => [`word ${number}`, `词${number}`]);
  await add(page, file("long.tsv", tabbed(pairs)));
  await expect(page.getByRole("alert")).toHaveText(/at most 5,000 cards/);
  await choose(page, { [LIST]: "" });
  await add(page, file("long.tsv", tabbed(pairs.slice(1))));
  await expect(understood(page).last()).toHaveText("词5000");
  await press(page, "Save");
  await openMore(page);
  const zip = readFileSync(await downloaded(page, "Export as a deck file"));
  await press(page, "Delete");
  await press(page, "Delete for good");
  await add(page, file("long.zip", zip));
  await expect(page.getByRole("heading", { name: /^5,?000 cards$/ })).toBeVisible();
  await press(page, "Show more");
  await expect(cards(page)).toHaveCount(120);
});

test("a picture's name or another picture is its back, and both outlast a file", async ({ page }) => {
  const png = async (name, number) => file(`${name}.png`, await picture(page, number, "png"));
  await add(page, [await png("cat", 1), await png("dog", 2), await png("owl", 3)]);
  await expect(button(page, "owl")).toBeVisible();
  await choose(page, { "Match each picture with its name": true });
  await cards(page).last().click();
  await page.getByLabel("Use a picture as the back").setInputFiles(await png("chick", 4));
  await press(page, "Done");
  await expect(cards(page).last().locator("img")).toHaveCount(2);
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("Pictures do not fit in a link");
  const zip = readFileSync(await downloaded(page, "Export as a deck file"));

  await visit(page, "themes");
  await openMore(page);
  await press(page, "Delete");
  await press(page, "Delete for good");
  await add(page, file("pets.zip", zip));
  await expect(cards(page)).toHaveText(["cat", "dog", ""]);
  await press(page, "Play Link");
  await start(page);
  expect((await names(page)).sort()).toEqual(["cat", "cat", "chick", "dog", "dog", "owl"]);
});

test("a dropped folder gives all its pictures in order, and its name; an empty one says so", async ({ page }, info) => {
  const [pets, bare] = [info.outputPath("pets"), info.outputPath("bare")];
  for (const folder of [`${pets}/older`, bare]) mkdirSync(folder, { recursive: true });
  // More entries than the browser lists at once.
  for (let number = 0; number < 150; number++) writeFileSync(`${pets}/._${number}.png`, "");
  for (const number of [10, 2, 1]) writeFileSync(`${pets}/cat ${number}.png`, await picture(page, number, "png"));
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [pets, bare], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await input.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  await expect(button(page, "cat 10")).toBeVisible();
  await choose(page, { "Match each picture with its name": true });
  await expect(cards(page)).toHaveText(["cat 1", "cat 2", "cat 10"]);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("pets");
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText(["Skipped bare: it is empty."]);
});

test("cells that are pasted on the home screen are a list, not the picture that comes with them", async ({ page }) => {
  await visit(page, "");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "cat\t猫\r\ndog\t狗\r\n");
    clipboardData.items.add(new File(["x"], "image.png"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(understood(page)).toHaveText(["cat", "猫", "dog", "狗"]);
});
