import { readFileSync } from "node:fs";
import { file } from "../support/files.js";
import { expect, test } from "../support/test.js";
import { button, downloaded, faces, freePlay, holdClock, pick, press, rowsShown, solution, start, toast, visit, winLink, winMemory } from "../support/play.js";

const FIXTURE = "web/formats/tests/fixtures/save-v1.json";
const played = (page, ranking) => page.locator(`[data-ranking="${ranking}"] dd`).first();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a closed tab resumes from Continue, with its undo history", async ({ page, context }) => {
  await freePlay(page, "link", { Board: "shisen-small", "After a move, tiles": "centre" });
  const first = await page.evaluate(rowsShown);
  await pick(page, (await solution(page, { ring: true, shift: "centre" }))[0]);
  await press(page, "Shuffle");
  const last = await page.evaluate(rowsShown);
  await page.close();
  const next = await context.newPage();
  await next.goto("/");
  await next.getByRole("link", { name: "Continue" }).click();
  await press(next, "Resume");
  expect(await next.evaluate(rowsShown)).toEqual(last);
  await press(next, "Undo");
  await press(next, "Undo");
  expect(await next.evaluate(rowsShown)).toEqual(first);
});

test("two tabs keep each other's records", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, "memory");
  await start(page, "memory");
  await start(other);
  for (const tab of [page, other]) {
    await tab.bringToFront();
    await winMemory(tab);
  }
  await visit(page, "records");
  await expect(played(page, "memory/classic")).toHaveText("2");
});

test.describe("one game in two tabs", () => {
  const score = (page) => page.locator("[data-score]");
  const games = async (page) => Object.keys(await stored(page)).filter((key) => key.includes(".game."));
  const playPair = async (page) => pick(page, (await solution(page))[0]);
  let other;
  test.beforeEach(async ({ page, context }) => {
    await holdClock(page);
    await start(page, "link");
    await playPair(page);
    await press(page, "Pause");
    other = await context.newPage();
    await visit(other, "link");
  });

  test("the waiting tab follows the one that plays, to the end", async ({ page }) => {
    await press(other, "Resume");
    await playPair(other);
    await expect(score(page)).toHaveAttribute("data-score", "2");
    await winLink(other);
    await expect(button(page, "Start")).toBeVisible();
    await expect.poll(() => games(other)).toEqual([]);
  });

  test("a restart in one leaves the game in the other, across a reload", async ({ page }) => {
    await press(other, "Restart");
    await start(other);
    await expect.poll(() => games(page)).toHaveLength(2);
    await page.reload();
    await expect(score(page)).toHaveAttribute("data-score", "1");
  });

  test("played in both, it becomes two games", async ({ page }) => {
    await press(page, "Resume");
    await press(other, "Resume");
    await playPair(other);
    await expect.poll(() => games(page)).toHaveLength(2);
    for (const [tab, pairs] of [[page, "1"], [other, "2"]]) {
      await tab.reload();
      await expect(score(tab)).toHaveAttribute("data-score", pairs);
    }
  });
});

test("a version 1 backup opens whole, merges once, and exports the same", async ({ page }) => {
  await start(page, "memory");
  await winMemory(page);
  await visit(page, "records");
  const fixture = JSON.parse(readFileSync(FIXTURE, "utf8"));
  for (const added of [fixture.results.length, 0]) {
    await page.locator("[type=file]").setInputFiles(FIXTURE);
    await expect(toast(page)).toContainText(`New results: ${added}.`);
  }
  await page.reload();
  const exported = JSON.parse(readFileSync(await downloaded(page, "Export a backup"), "utf8"));
  expect(exported.results).toHaveLength(fixture.results.length + 1);
  for (const part of ["results", "games", "settings"]) expect(exported[part]).toEqual(expect.arrayContaining(fixture[part]));
  expect(exported.themes.map(([id]) => id)).toEqual(fixture.themes.map(([id]) => id));
  await visit(page, "link/free");
  await expect(button(page, "Resume")).toBeVisible();
});

test("a backup with any bad part is refused whole", async ({ page }) => {
  await visit(page, "records");
  const good = JSON.parse(readFileSync(FIXTURE, "utf8"));
  const bad = [
    [{ ...good, games: [{ ...good.games[0], code: good.games[0].code.slice(0, -3) }] }, "damaged"],
    [{ ...good, version: 2 }, "newer version"],
    [{ ...good, themes: [["own-1", btoa("PK not a zip")]] }, "damaged"],
  ];
  for (const [save, why] of bad) {
    await page.locator("[type=file]").setInputFiles(file("backup.json", JSON.stringify(save)));
    await expect(toast(page)).toContainText(why);
    expect(await stored(page)).toEqual({});
  }
});

test("damaged and newer data is set aside, never overwritten", async ({ page }) => {
  const entries = { "lianlian.setting.sound": '{"format":"lianlian-save","version":9}', "lianlian.game.1": '{"format":"lian' };
  await page.goto("/");
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
  await page.reload();
  await expect(toast(page)).toContainText("set aside");
  await visit(page, "settings");
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await page.reload();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(Object.values(entries)));
  await visit(page, "records");
  await expect(page.getByText("Safari")).toBeVisible();
});

const breakages = {
  blocked: () => ["localStorage", "sessionStorage", "indexedDB"].forEach((name) => Object.defineProperty(window, name, { get: () => Reflect.get(null) })),
  full: () => (Storage.prototype.setItem = () => Reflect.get(null)),
};
for (const [name, breakage] of Object.entries(breakages)) {
  test(`with storage ${name}, play goes on, with a notice`, async ({ page }) => {
    await page.addInitScript(breakage);
    await start(page, "link");
    await expect(toast(page)).toContainText("blocked or full");
    await expect(faces(page)).toHaveCount(36);
    await winLink(page);
    await visit(page, "records");
    await expect(played(page, "link/classic")).toHaveText("1");
  });
}
