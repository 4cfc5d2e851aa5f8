// Results for a lifetime of play, and backups that merge truthfully.
import { readFileSync } from "node:fs";
import { file, picture } from "../support/files.js";
import { button, choose, downloaded, press, result, start, toast, visit, winLink, winMemory } from "../support/play.js";
import { addResults, recordsIn, resultsInStorage } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const played = (page, ranking) => page.locator(`[data-ranking="${ranking}"] dd`).first();
const account = (page, kind) => page.getByRole("row", { name: kind }).getByRole("cell");
const add = (page, files) => page.locator("[type=file]").setInputFiles(files);
const backup = async (page) => {
  await visit(page, "records");
  return file("backup.json", readFileSync(await downloaded(page, "Export a backup")));
};

test("results move out of localStorage, through a reload and beside a tab that still writes there", async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await old.route("**/old", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await old.goto("old");
  await old.evaluate(addResults, { count: 4000 });
  await visit(page, "records");
  await page.reload();
  await old.evaluate(addResults, { from: 4000, count: 4 });
  await expect(played(page, "link/classic")).toHaveText("1,001");
  await expect.poll(() => page.evaluate(resultsInStorage)).toEqual([]);
  expect(await page.evaluate(recordsIn, "results")).toHaveLength(4004);
  await page.reload();
  await expect(played(page, "link/classic")).toHaveText("1,001");
});

test("with localStorage full a win is kept all the same; where nothing takes it, it is no best", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => Reflect.get(null)));
  await start(page, "link");
  await winLink(page);
  await expect(result(page, "won")).toContainText("Your first win!");
  await expect.poll(() => page.evaluate(recordsIn, "results")).toHaveLength(1);
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => Reflect.get(null)));
  await start(page, "memory");
  await winMemory(page);
  await expect(result(page, "won")).toContainText("This result was not saved");
  await expect(result(page, "won")).not.toContainText("first win");
  await visit(page, "records");
  await page.reload();
  await expect(page.locator("[data-ranking]")).toHaveAttribute("data-ranking", "link/classic");
});

test("one result, or all, can be deleted, and other tabs follow", async ({ page, context }) => {
  await visit(page, "records");
  await page.evaluate(addResults, { count: 100, archived: true });
  await page.reload();
  const other = await context.newPage();
  await visit(other, "records");
  await expect(played(other, "link/classic")).toHaveText("25");
  await page.bringToFront();
  await visit(page, "records/link/classic");
  await press(page, "Show more");
  await button(page, "Delete").nth(24).click();
  await press(page, "Delete for good");
  await page.getByRole("link", { name: "Back" }).click();
  for (const tab of [page, other]) await expect(played(tab, "link/classic")).toHaveText("24");
  await press(page, "Delete all results");
  await press(page, "Delete for good");
  await expect(other.locator("[data-ranking]")).toHaveCount(0);
  expect(await page.evaluate(recordsIn, "results")).toEqual([]);
});

test("a failed read is said, and makes no backup unasked", async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = (...args) => (window.isMended ? open.apply(indexedDB, args) : Reflect.get(null));
  });
  await visit(page, "themes");
  await expect(page.getByRole("alert")).toContainText("decks could not be read");
  await visit(page, "records");
  await expect(page.getByRole("alert")).toContainText("records could not be read");
  await press(page, "Export a backup");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export the rest")]);
  expect(download.suggestedFilename()).toContain("incomplete");
  await page.evaluate(() => (window.isMended = true));
  await press(page, "Try again");
  await expect(page.getByText("Finish a game")).toBeVisible();
});

test("a later backup updates a theme, keeps faces that look alike, and changes nothing the second time", async ({
  page,
  otherDevice,
}) => {
  await visit(page, "themes");
  const png = await picture(page, 1, "png");
  await add(page, [file("Ann.png", png), file("twin.png", png)]);
  await press(page, "Keep it");
  await choose(page, { Name: "First" });
  await press(page, "Save");
  await button(page, "Edit").waitFor();
  const early = await backup(page);
  await visit(page, "themes");
  await press(page, "Edit");
  await expect(page.locator(".faces .tile")).toHaveCount(2);
  await choose(page, { Name: "Second" });
  await press(page, "Save");
  await button(page, "Second").waitFor();
  const late = await backup(page);

  const other = await otherDevice();
  await visit(other, "records");
  for (const [saved, counts] of [
    [early, "100"],
    [late, "010"],
    [late, "001"],
    [early, "001"],
  ]) {
    await add(other, saved);
    await expect(account(other, "Decks")).toHaveText([...counts]);
  }
  await visit(other, "themes");
  await expect(button(other, "Second").locator("img")).toHaveCount(2);
  await expect(button(other, "Edit")).toHaveCount(1);
});

test("a backup that is dropped anywhere is imported, and its language is spoken at once", async ({ page }) => {
  await visit(page, "");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['\ufeff{"format":"lianlian-save","version":1,"settings":[["language","zh"]]}'], "a"),
    );
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(toast(page)).toContainText("导入完成");
  await expect(account(page, "设置")).toHaveText(["1", "0", "0"]);
});

test("only a button asks the browser to keep storage", async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => Boolean((window.wasAsked = true))));
  await start(page, "memory");
  await winMemory(page);
  await visit(page, "records");
  await expect(page.getByText("It may ask you to allow that")).toBeVisible();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await press(page, "Ask to keep my records");
  await expect(page.getByText("has promised to keep")).toBeVisible();
});
