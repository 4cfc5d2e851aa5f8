// Work on a deck is never lost: not to another tab, a backup or an import.
import { readFileSync } from "node:fs";
import { LIST, PAIRS, tabbed } from "../support/decks.js";
import { file, picture } from "../support/files.js";
import { button, choose, downloaded, openMore, press, toast, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";

const add = (page, files) => page.locator("[type=file]").setInputFiles(files);
const cards = (page) => page.locator(":is(.faces, .pairs) > *");

async function saveDeck(page, pairs) {
  await visit(page, "themes/edit");
  await choose(page, { Name: "Unit 3", [LIST]: tabbed(pairs) });
  await press(page, "Save");
  await button(page, "Edit").waitFor();
}

async function addWords(page, pairs) {
  await visit(page, "themes");
  await press(page, "Edit");
  await choose(page, { [LIST]: tabbed(pairs) });
}

async function backup(page) {
  await visit(page, "records");
  return file("backup.json", readFileSync(await downloaded(page, "Export a backup")));
}

test("two tabs that edit one deck keep each other's pictures", async ({ page, context }) => {
  await saveDeck(page, PAIRS.slice(0, 3));
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await visit(tab, "themes");
    await press(tab, "Edit");
    await expect(cards(tab)).toHaveCount(3);
  }
  for (const [number, tab] of [page, other].entries()) {
    await add(tab, file(`photo ${number}.png`, await picture(tab, 21 * (number + 1), "png")));
    await expect(button(tab, `photo ${number}`)).toBeVisible();
  }
  for (const tab of [page, other]) await expect(cards(tab)).toHaveCount(5);
  await press(page, "Save");
  await press(page, "Edit");
  await expect(cards(page)).toHaveCount(5);
});

test("Share gives the deck as it was last edited", async ({ page }) => {
  await saveDeck(page, PAIRS.slice(0, 3));
  const links = [];
  for (const pair of PAIRS.slice(3, 5)) {
    await addWords(page, [pair]);
    await press(page, "Share");
    links.push(await page.getByLabel("Link to send").inputValue());
    await press(page, "Close");
  }
  await page.goto(links[1]);
  await expect(page.getByRole("heading", { name: "5 cards" })).toBeVisible();
});

test("a draft is counted, and travels in a backup with its pictures", async ({ page, otherDevice }) => {
  await visit(page, "themes");
  await add(page, file("photo.png", await picture(page, 1, "png")));
  await expect(cards(page)).toHaveCount(1);
  await choose(page, { [LIST]: tabbed(PAIRS.slice(0, 3)) });
  await page.locator(".understood").waitFor();
  await visit(page, "themes");
  await expect(page.getByText("My deck · 4 cards")).toBeVisible();
  const other = await otherDevice();
  await visit(other, "records");
  await add(other, await backup(page));
  await expect(toast(other)).toContainText("Imported");
  await visit(other, "themes");
  await press(other, "Continue");
  await expect(button(other, "photo")).toBeVisible();
  await expect(other.getByLabel(LIST)).toHaveValue(tabbed(PAIRS.slice(0, 3)));
});

test("a backup names each deck that it cannot hold", async ({ page }) => {
  await saveDeck(page, PAIRS.slice(0, 3));
  await page.evaluate(async () => {
    const opening = indexedDB.open("lianlian");
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const transaction = opening.result.transaction("themes", "readwrite");
    transaction.objectStore("themes").put({ id: "own-later", version: 99, name: "From later", faces: [] });
    transaction.objectStore("themes").put({ id: "own-torn", version: 1, name: "Torn", faces: 7 });
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
  });
  await visit(page, "records");
  await press(page, "Export a backup");
  await expect(page.getByRole("dialog")).toContainText(/From later.*newer version.*Torn.*damaged/s);
  const saved = JSON.parse(readFileSync(await downloaded(page, "Export the rest"), "utf8"));
  expect(saved.themes).toHaveLength(1);
});

test("an import keeps both copies of a deck that was changed on two devices", async ({ page, otherDevice }) => {
  await saveDeck(page, PAIRS.slice(0, 3));
  const other = await otherDevice();
  await visit(other, "records");
  await add(other, await backup(page));
  await expect(toast(other)).toContainText("Imported");
  for (const [index, device] of [page, other].entries()) {
    await addWords(device, [PAIRS[3 + index]]);
    await press(device, "Save");
    await button(device, "Edit").waitFor();
  }
  const theirs = await backup(other);
  for (const counts of ["100", "001"]) {
    await visit(page, "records");
    await add(page, theirs);
    await expect(page.getByRole("row", { name: "Decks" }).getByRole("cell")).toHaveText([...counts]);
    await visit(page, "themes");
    await expect(button(page, "Edit")).toHaveCount(2);
  }
  await expect(button(page, "Unit 3 (2)")).toBeVisible();
});

test("the pictures of a discarded draft and a deleted deck are released", async ({ page }) => {
  await page.addInitScript(() => {
    const { createObjectURL, revokeObjectURL } = URL;
    window.held = new Set();
    URL.createObjectURL = (blob) => {
      const url = createObjectURL(blob);
      if (blob.type !== "image/svg+xml" && blob.type.startsWith("image/")) window.held.add(url);
      return url;
    };
    URL.revokeObjectURL = (url) => {
      window.held.delete(url);
      revokeObjectURL(url);
    };
  });
  await visit(page, "themes");
  const held = () => page.evaluate(() => window.held.size);
  await add(page, file("photo.png", await picture(page, 1, "png")));
  await expect(cards(page)).toHaveCount(1);
  expect(await held()).toBeGreaterThan(0);
  await press(page, "Save");
  await press(page, "Edit");
  await add(page, file("second.png", await picture(page, 62, "png")));
  await expect(cards(page)).toHaveCount(2);
  await press(page, "Discard the draft");
  await press(page, "Discard");
  await openMore(page);
  await press(page, "Delete");
  await expect.poll(held).toBe(0);
});
