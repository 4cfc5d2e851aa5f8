// Choosing a language, and what follows from it.
import { button, cell, names, pick, press, spoken, toast, visit } from "../support/play.js";
import { addResults } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

const speaks = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const chooser = (page) => page.locator(".language select");

for (const [list, tag] of [
  [["fr-FR", "ko-KR", "en"], "ko"],
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh"], "zh-Hans"],
  [["es-419"], "es"],
  [["no such tag", "kok-IN"], "en"],
]) {
  test(`a browser that lists ${list} gets ${tag}, and loads no other`, async ({ page }) => {
    const loaded = [];
    page.on("request", (request) => loaded.push(...(request.url().match(/[\w-]+(?=\.ftl$)/) ?? [])));
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), list);
    await visit(page, "");
    await speaks(page, tag);
    expect(loaded).toEqual(tag === "en" ? [] : [tag]);
  });
}

test("a choice outlasts a reload and reaches the other tab; the address overrides it", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, "link");
  await page.goto("?lang=de");
  await chooser(page).selectOption({ label: "日本語" });
  await speaks(page, "ja");
  await expect(button(other, "スタート")).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle(/四川省/);
  await page.goto("?lang=vi#/link");
  await expect(button(page, "Bắt đầu")).toBeVisible();
});

test("tiles, announcements, numbers and dates are in the language", async ({ page }) => {
  await page.goto("?lang=de#/play/link?size=2x1&faces=1&theme=mahjong&seed=1");
  await press(page, "Start");
  const [name] = await names(page);
  expect(name).toMatch(/^(Kreis|Bambus|Zeichen) \d|wind|Drache/);
  await expect(cell(page, "0,0")).toHaveAccessibleName(/Zeile 1, Spalte 1$/);
  await pick(page, "0,0");
  await expect(spoken(page)).toHaveText(`${name} gewählt`);

  await page.evaluate(addResults, { count: 4004, archived: true });
  await page.goto("?lang=de&again#/records/link/classic");
  await expect(page.locator("main")).toContainText(/1\.001[^]*100\s%[^]*30,0\ss[^]*1[45]\.11\.2023/);
});

test.describe("on a bad connection", () => {
  test.use({ expectedFault: /Failed to load resource/ });

  test("a language that fails to load is named, and can be chosen again", async ({ page }) => {
    await page.route("**/*.ftl", (route) => route.abort());
    await page.goto("?lang=ko");
    await expect(toast(page)).toContainText("한국어 could not be loaded");
    await chooser(page).selectOption("es");
    await expect(toast(page)).toContainText("Español could not be loaded");
    await expect(chooser(page)).toHaveValue("en");
    await page.unrouteAll();
    await chooser(page).selectOption("es");
    await speaks(page, "es");
  });

  test("a slow one does not hold up the game, nor overtake a later choice", async ({ page }) => {
    const held = [];
    await page.route("**/ko.ftl", (route) => held.push(route));
    await page.goto("?lang=ko");
    await chooser(page).selectOption("de");
    await speaks(page, "de");
    await Promise.all([page.waitForEvent("requestfinished"), held[0].continue()]);
    await visit(page, "memory");
    await expect(button(page, "Start")).toBeVisible();
    await speaks(page, "de");
  });
});
