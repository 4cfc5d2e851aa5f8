// The databases of release 1.1.0 become one, and nothing is lost on the way.
import { readFileSync } from "node:fs";
import { visit } from "../support/play.js";
import { databases, recordsIn, writeAsRelease110 } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const FIXTURE = JSON.parse(readFileSync("web/formats/tests/fixtures/archive-v1.json", "utf8"));
const [RESULT, DRAFT] = [FIXTURE["lianlian-results"], FIXTURE["lianlian-drafts"]];
const COUNT = 2500;

function results(from, count) {
  const save = JSON.parse(RESULT.text);
  return Array.from({ length: count }, (_, index) => {
    const id = `${from + index}-end`;
    return { id: `lianlian.result.${id}`, text: JSON.stringify({ ...save, results: [{ ...save.results[0], id }] }) };
  });
}

/** A tab on the site's origin that runs none of today's code. */
async function oldTab(context) {
  const tab = await context.newPage();
  await tab.route("**/old", (route) => route.fulfill({ contentType: "text/html", body: "<title>1.1.0</title>" }));
  await tab.goto("old");
  return tab;
}

async function expectMoved(page, count) {
  await expect(page.locator("[data-ranking]")).toContainText(count.toLocaleString("en"));
  expect(await page.evaluate(recordsIn, "results")).toHaveLength(count);
  await expect.poll(() => page.evaluate(databases)).toEqual(["lianlian"]);
}

test("a version 1 archived result and draft open whole", async ({ page, context }) => {
  const old = await oldTab(context);
  await old.evaluate((entries) => Object.assign(localStorage, entries), FIXTURE.localStorage);
  await old.evaluate(writeAsRelease110, ["results", [RESULT]]);
  await old.evaluate(writeAsRelease110, ["drafts", [DRAFT]]);
  await visit(page, "themes/edit");
  await expect(page.locator(".faces .tile")).toHaveText(["猫", "狗"]);
  await expect(page.getByRole("textbox").last()).toHaveValue("鱼");
  await visit(page, "records");
  await expect(page.locator("[data-ranking]")).toContainText("31.4 s");
  await expectMoved(page, 1);
});

// Halfway through a copy, between a copy and the deletion of its originals, and before the database goes.
for (const [owner, method, call] of [
  ["IDBObjectStore", "put", 1500],
  ["IDBObjectStore", "delete", 2],
  ["IDBFactory", "deleteDatabase", 1],
]) {
  test(`a move that is cut off at ${method} goes on at the next start`, async ({ page, context }) => {
    const old = await oldTab(context);
    await old.evaluate(writeAsRelease110, ["results", results(0, COUNT)]);
    const cut = await context.newPage();
    await cut.addInitScript(
      ([owner, method, call]) => {
        const original = window[owner].prototype[method];
        let calls = 0;
        window[owner].prototype[method] = function (...args) {
          if (++calls < call) return original.apply(this, args);
          window.isCutOff = true;
          throw new DOMException("cut off", "QuotaExceededError");
        };
      },
      [owner, method, call],
    );
    await visit(cut, "records");
    await expect(cut.getByRole("alert")).toContainText("records could not be read");
    expect(await cut.evaluate(() => window.isCutOff)).toBe(true);
    await cut.close();
    // The old tab is told, and so keeps its result in localStorage.
    expect(await old.evaluate(writeAsRelease110, ["results", results(COUNT, 1)])).toBe("VersionError");
    await visit(page, "records");
    await expectMoved(page, COUNT);
  });
}

test("two tabs may move the same records at once", async ({ page, context }) => {
  await (await oldTab(context)).evaluate(writeAsRelease110, ["results", results(0, COUNT)]);
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => visit(tab, "records")));
  for (const tab of tabs) await expectMoved(tab, COUNT);
});

test("what a tab of release 1.1.0 writes afterwards is moved too, and the later draft wins", async ({
  page,
  context,
}) => {
  const old = await oldTab(context);
  const draft = (at, name) => ({ ...DRAFT, at, faces: [{ name }] });
  const startAfter = async (store, record) => {
    expect(await old.evaluate(writeAsRelease110, [store, [record]])).toBeUndefined();
    await page.reload();
    await expect.poll(() => old.evaluate(databases)).toEqual(["lianlian"]);
  };
  await visit(page, "records");
  for (const result of results(0, 2)) await startAfter("results", result);
  await expectMoved(page, 2);
  for (const record of [draft(20, "first"), draft(30, "latest"), draft(10, "stale")])
    await startAfter("drafts", record);
  expect(await page.evaluate(recordsIn, "drafts")).toEqual([draft(30, "latest")]);
});
