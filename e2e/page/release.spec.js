// What each release stored opens whole. Its own page wrote the fixtures, with the boards that it showed.
import { unzipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { host } from "../support/host.js";
import {
  button,
  downloaded,
  faces,
  names,
  pick,
  press,
  result,
  rowsShown,
  solution,
  start,
  toast,
  visit,
  winLink,
} from "../support/play.js";
import { databases } from "../support/storage.js";
import { expect, lianlian, test } from "../support/test.js";

const path = (name) => `e2e/fixtures/release-1.0.0/${name}`;
const json = (file) => JSON.parse(readFileSync(file, "utf8"));
const [PROFILE, BACKUP, BOARDS] = ["profile.json", "backup.json", "boards.json"].map((name) => json(path(name)));

const unpacked = ([, zip]) => unzipSync(Buffer.from(zip, "base64"));
const pictures = (theme) => Object.entries(unpacked(theme)).filter(([name]) => name !== "theme.json");

/** Gives the backup that today's page then writes. */
async function expectEverything(page) {
  await visit(page, "records");
  await expect(page.locator('[data-ranking="link/classic"]')).toContainText("18.0");
  const exported = json(await downloaded(page, "Export a backup"));
  for (const part of ["results", "games", "settings"]) {
    expect(exported[part]).toEqual(expect.arrayContaining(BACKUP[part]));
  }
  expect(exported.results).toHaveLength(4);
  expect(exported.themes.map((theme) => [theme[0], pictures(theme).length])).toEqual([[BACKUP.themes[0][0], 3]]);

  await visit(page, "");
  await expect(page.getByRole("link", { name: "1 in a row" })).toBeVisible();
  for (const route of ["link/journey/2", "link/free", "memory/free", "link"]) {
    await visit(page, route);
    await press(page, "Resume");
    await expect.poll(() => page.evaluate(rowsShown)).toEqual(BOARDS[route]);
  }
  expect((await names(page)).some((name) => ["Kite", "Boat", "Drum"].includes(name))).toBe(true);
  await winLink(page);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".aside.")))).toEqual([]);
  return exported;
}

test.beforeEach(({ page }) => page.clock.install({ time: new Date("2026-12-25T18:00:00") }));

const fixturesOf = (release) =>
  ["profile", "backup", "board"].map((name) => json(`e2e/fixtures/release-${release}/${name}.json`));

const useProfile = (profile) =>
  test.use({
    storageState: ({ server }, use) =>
      use({ cookies: [], origins: [{ ...profile.origins[0], origin: new URL(server.url).origin }] }),
  });

test.describe("a whole profile of 1.2.0", () => {
  const [profile, backup, board] = fixturesOf("1.2.0");
  useProfile(profile);
  test("has its records, game, deck, answers and report", async ({ page }) => {
    await visit(page, "");
    await expect(page.locator("[data-due]")).toHaveAttribute("data-due", "1");
    await visit(page, "records");
    const exported = json(await downloaded(page, "Export a backup"));
    for (const part of ["results", "logs", "reports"]) {
      expect(backup[part].length).toBeGreaterThan(0);
      expect(exported[part]).toEqual(backup[part]);
    }
    expect(exported.themes.map(([id]) => id)).toEqual(backup.themes.map(([id]) => id));
    await visit(page, "link/free");
    await press(page, "Resume");
    await expect.poll(() => page.evaluate(rowsShown)).toEqual(board.rows);
  });
});

test.describe("a whole profile of 1.1.0", () => {
  const [profile, backup, board] = fixturesOf("1.1.0");
  useProfile(profile);
  test("has its records, game, deck and draft, in one database", async ({ page }) => {
    await visit(page, "records");
    await expect(page.locator("[data-ranking]")).toHaveCount(2);
    expect(json(await downloaded(page, "Export a backup")).results).toEqual(backup.results);
    await expect.poll(() => page.evaluate(databases)).toEqual(["lianlian"]);

    await visit(page, "link/free");
    await press(page, "Resume");
    await expect.poll(() => page.evaluate(rowsShown)).toEqual(board.rows);
    expect(await names(page)).toEqual(board.names);

    await visit(page, "themes");
    await press(page, "Continue");
    await expect(button(page, "Kite").locator("img")).toHaveJSProperty("naturalWidth", 256);
    await expect(page.getByRole("textbox").last()).toHaveValue("boat");
    await visit(page, "themes");
    await press(page, "Edit");
    await expect(page.locator(".pair")).toHaveText(["cat猫", "dog狗", "fish鱼"]);
  });
});

test.describe("what 1.1.0 gave out", () => {
  const old = (name) => `e2e/fixtures/release-1.1.0/${name}`;
  const links = json(old("links.json"));

  test("its challenge and its deck link open", async ({ page }) => {
    await page.goto(links.challenge);
    await expect(page.getByText("小明 took")).toBeVisible();
    await press(page, "Accept");
    await start(page);
    expect(await page.evaluate(rowsShown)).toEqual(links.rows);
    await page.goto(links.deck);
    await expect(page.locator(".pair")).toHaveText(["cat猫", "dog狗", "fish鱼", "bird鸟"]);
  });

  test("its deck file and its backup open whole", async ({ page }) => {
    await visit(page, "themes");
    await page.locator("[type=file]").setInputFiles(old("deck.zip"));
    await expect(page.locator(".pair")).toHaveText(["cat猫", "dog狗", "fish鱼", "bird鸟", ""]);
    await expect(button(page, "Kite").locator("img")).toHaveJSProperty("naturalWidth", 256);
    await visit(page, "records");
    await page.locator("[type=file]").setInputFiles(old("backup.json"));
    await page.locator(".account").waitFor();
    const [before, after] = [json(old("backup.json")), json(await downloaded(page, "Export a backup"))];
    for (const part of ["results", "games", "settings"]) {
      expect(after[part]).toEqual(expect.arrayContaining(before[part]));
    }
    expect(after.themes.map(([id]) => id)).toEqual(before.themes.map(([id]) => id));
  });
});

test.describe("an installed 1.1.0", () => {
  test.use({ serviceWorkers: "allow" });

  test("updates itself, keeps the game in progress, and then works offline", async ({ page, hold }, info) => {
    const folder = info.outputPath("site");
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync("e2e/fixtures/release-1.1.0/site.zip")))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const site = hold(await host(folder));
    await page.goto(`${site.url}#/link/setup`);
    await press(page, "Deal");
    await start(page);
    await pick(page, ...(await solution(page, { ring: true })).slice(0, 2));
    const board = await page.evaluate(rowsShown);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    lianlian(["export", folder]);
    // The old page comes from its cache, and looks for a new one by itself.
    await page.reload();
    await expect(toast(page)).toContainText("new version", { timeout: 60_000 });
    site.stop();
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    await press(page, "Resume");
    await expect.poll(() => page.evaluate(rowsShown)).toEqual(board);
    await press(page, "Undo");
    await expect(faces(page)).toHaveCount(142);
    await visit(page, "help");
    await expect(page.getByRole("link", { name: "Player's manual" })).toBeVisible();
  });
});

test.describe("a whole profile of 1.0.0", () => {
  useProfile(PROFILE);
  test("has its records, streak, games, settings and pictures", async ({ page }) => {
    const exported = await expectEverything(page);
    expect(exported.themes.map(pictures)).toEqual(BACKUP.themes.map(pictures));
    expect(await page.evaluate(databases)).toEqual(["lianlian"]);
  });
});

test("a backup brings the same", async ({ page }) => {
  await visit(page, "records");
  await page.locator("[type=file]").setInputFiles(path("backup.json"));
  await page.locator(".account").waitFor();
  await expectEverything(page);
});

test("a challenge gives its board, and its replay", async ({ page }) => {
  await page.goto(new URL(readFileSync(path("challenge.txt"), "utf8")).hash);
  await expect(page.getByText("took 18.0 s and scored 18")).toBeVisible();
  await press(page, "Accept");
  await start(page);
  expect(await page.evaluate(rowsShown)).toEqual(BOARDS.challenge);
  await winLink(page);
  await expect(result(page, "won")).toBeVisible();
  await press(page, "Watch their game");
  await expect(faces(page)).toHaveCount(34);
});
