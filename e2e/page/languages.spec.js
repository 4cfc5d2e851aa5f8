// Choosing a language, and what follows from it.
import { linkTo, watchPaintedText } from "../support/decks.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { button, cell, faces, names, pick, press, spoken, start, toast, visit, winLink } from "../support/play.js";
import { addResults } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

const speaks = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const chooser = (page) => page.locator(".language select");

for (const [list, tag] of [
  [["fi-FI", "ko-KR", "en"], "ko"],
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh"], "zh-Hans"],
  [["es-419"], "es"],
  [["pt-PT"], "pt-BR"],
  [["ar-EG"], "ar"],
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

test("Arabic runs right to left, and its board, keys and codes do not", async ({ page }) => {
  const left = async (locator) => (await locator.boundingBox()).x;
  await page.goto("?lang=ar#/play/link?size=4x6&faces=12&seed=1");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await left(page.getByRole("link", { name: "رجوع" }))).toBeGreaterThan(await left(button(page, "القائمة")));
  await button(page, "ابدأ").click();
  await expect(faces(page)).toHaveCount(24);
  expect(await left(cell(page, "0,0"))).toBeLessThan(await left(cell(page, "0,1")));
  await expectPaintedAsTold(page);
  await cell(page, "0,0").press("ArrowRight");
  await expect(cell(page, "0,1")).toBeFocused();
  await winLink(page, { ring: true });

  await page.goto("?lang=ar#/r/123456");
  const halves = await page.locator("h1").evaluate(({ firstChild: text }) =>
    ["123", "456"].map((half) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(half));
      range.setEnd(text, text.data.indexOf(half) + 3);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(halves[0]).toBeLessThan(halves[1]);
  await visit(page, "");
  await chooser(page).selectOption("fr");
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
});

test("on an English page, Thai breaks between its words and Arabic and Hebrew run right to left", async ({ page }) => {
  const thai = ["ฉัน", "ชอบ", "กิน", "ข้าว", "กับ", "เพื่อน", "ที่", "โรงเรียน", "ทุก", "วัน"];
  const sides = [thai.join(""), "كيف حالك اليوم يا صديقي العزيز؟", "מה שלומך היום חבר יקר?", "आज मौसम बहुत अच्छा है"];
  await page.addInitScript(watchPaintedText);
  await page.goto(`${linkTo(sides.map((side, place) => [side, `word ${place}`]))}/match`);
  await start(page);
  const lines = async (script) => {
    const painted = await page.evaluate(() => window.painted);
    return painted.filter(({ text }) => new RegExp(`\\p{sc=${script}}`, "u").test(text));
  };
  await expect.poll(async () => (await lines("Thai")).length).toBeGreaterThan(1);
  for (const { text, size } of await lines("Thai")) {
    expect(text).toMatch(new RegExp(`^(${thai.join("|")})+$`));
    expect(size).toBeGreaterThanOrEqual(14);
  }
  for (const [script, side, direction] of [
    ["Arabic", sides[1], "rtl"],
    ["Hebrew", sides[2], "rtl"],
    ["Devanagari", sides[3], "ltr"],
  ]) {
    const painted = await lines(script);
    expect([...new Set(painted.map(({ text }) => text))].join(" ")).toBe(side);
    expect(new Set(painted.map((line) => line.direction))).toEqual(new Set([direction]));
  }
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
