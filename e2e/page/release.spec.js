// What each release stored opens whole. Its own page wrote the fixtures, with the boards that it showed.
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { button, downloaded, faces, names, press, result, rowsShown, start, visit, winLink } from "../support/play.js";
import { databases } from "../support/storage.js";
import { expect, test } from "../support/test.js";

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

const useProfile = (profile) =>
  test.use({
    storageState: ({ server }, use) =>
      use({ cookies: [], origins: [{ ...profile.origins[0], origin: new URL(server.url).origin }] }),
  });

test.describe("a whole profile of 1.1.0", () => {
  const [profile, backup, board] = ["profile", "backup", "board"].map((name) =>
    json(`e2e/fixtures/release-1.1.0/${name}.json`),
  );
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
