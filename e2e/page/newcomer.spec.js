// What a newcomer is told: the tips of a first game, and the manuals.
import { readFileSync } from "node:fs";
import { button, faces, pick, solution, start, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { PHONE, tap } from "../support/touch.js";

test.use(PHONE);

const tip = (page) => page.locator("[data-tip] span");

test("a first game has tips below its tiles, which a double tap on Skip ends for good", async ({ page }) => {
  await visit(page, "link");
  await expect(tip(page)).toHaveCount(0);
  await start(page);
  await expect(tip(page)).toHaveText(/^Pick two equal tiles/);
  const lowest = await faces(page).last().boundingBox();
  expect((await tip(page).boundingBox()).y).toBeGreaterThanOrEqual(lowest.y + lowest.height);
  await pick(page, (await solution(page))[0]);
  await expect(tip(page)).toHaveText(/^A pair!/);
  await tap(page, button(page, "Skip"), button(page, "Skip"));
  await expect(tip(page)).toHaveCount(0);
  await page.reload();
  await button(page, "Resume").click();
  await expect(faces(page)).toHaveCount(34);
  await expect(tip(page)).toHaveCount(0);
});

test("both manuals are reached from Settings, with all their pictures, and name only buttons that exist", async ({
  page,
}) => {
  const english = readFileSync("web/locales/en.ftl", "utf8");
  for (const name of ["Player's manual", "Teacher's manual"]) {
    await visit(page, "settings");
    await page.getByRole("link", { name: "How to play" }).tap();
    await page.getByRole("link", { name }).click();
    await page.reload();
    await expect(page.locator(".manual h2").first()).toBeVisible();
    const widths = () => page.$$eval(".manual img", (all) => all.map((image) => image.naturalWidth > 0));
    await expect.poll(async () => new Set(await widths())).toEqual(new Set([true]));
    // Other words in bold open a sentence, or bring in a term.
    const labels = (await page.locator(".manual strong").allTextContents()).filter((words) =>
      /^[A-Z].*[^.,]$/.test(words),
    );
    expect(labels.flatMap((label) => label.split(" → ")).filter((label) => !english.includes(`= ${label}`))).toEqual(
      [],
    );
  }
});

test("a double tap on More leaves it open", async ({ page }) => {
  await visit(page, "deck/animals");
  const more = page.locator(".rare > summary");
  await tap(page, more, more);
  await expect(button(page, "Print")).toBeVisible();
});
